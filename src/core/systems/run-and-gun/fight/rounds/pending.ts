import { Refusal } from '../../../../refusal'
import type { Fight, Pending, Step } from '../schema'

const NAMES: Record<Pending['kind'], string> = {
  attack: 'attack',
  round: 'change of round',
  dodge: 'roll of dodge dice',
  move: 'move',
  land: 'landing',
  wreck: 'wreck',
  table: 'table roll',
}

export function topStep({ pending }: Fight): Pending | undefined {
  return pending.length > 0 ? pending[pending.length - 1] : undefined
}

/** The open step, which a command needs to be of this kind. */
export function openStep<Kind extends Pending['kind']>(fight: Fight, kind: Kind): Step<Kind> {
  const step = topStep(fight)
  if (step?.kind !== kind) throw new Refusal(`No ${NAMES[kind]} is open.`)
  return step as Step<Kind>
}

export function checkNothingOpen(fight: Fight): void {
  const step = topStep(fight)
  if (step) throw new Refusal(`Finish the open ${NAMES[step.kind]} first.`)
}
