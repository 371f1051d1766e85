/** A combatant's final figures: its numbers with all that changes them, as labelled parts. */
import type { Part } from '../fight/parts'
import type { Combatant, Fight } from '../fight/schema'

export interface FigureName {
  /** What it is for, whatever the game calls it. A system has each kind once at most. */
  kind: 'health' | 'attack' | 'damage' | 'defence' | 'armor'
  label: string
  /** It holds for a whole fight as a rule, so the builder and printouts show it. */
  printed?: boolean
}

/** Written as a method, which lets one system's figures stand for any system's. */
type Reading<F extends Fight, U extends Combatant> = {
  read(fight: F, unit: U, parts?: Part[]): number
}['read']

/**
 * The one function that gives a figure, to the rules and to every screen. It adds the figure's
 * terms to `parts`. Any further argument, such as the weapon in question, must have a default.
 */
export type FinalFigure<F extends Fight = Fight> = FigureName & Reading<F, F['units'][number]>

/** Every final figure is made here, so a term that all systems share has one place to be added. */
export function finalFigure<Read extends Reading<never, never>>(
  name: FigureName,
  read: Read,
): Read & FigureName {
  return Object.assign(read, name)
}

/** A figure as it stands for one combatant. */
export type FigureValue = ReturnType<typeof readFigure>

export function readFigure<F extends Fight>(
  figure: FinalFigure<F>,
  fight: F,
  unit: F['units'][number],
) {
  const parts: Part[] = []
  return { kind: figure.kind, label: figure.label, value: figure(fight, unit, parts), parts }
}
