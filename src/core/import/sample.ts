/** A system's sample fight, whose combatants are written as stat lines. */
import type { Game, Rules } from '../definition/game'
import type { Character, Sheets } from '../definition/sheets'
import type { Force, NamedSheet } from '../definition/spawning'
import type { Combatant, Fight, Side } from '../fight/schema'
import { createFight } from '../fight/spawn'
import type { RollTable } from '../tables/schema'
import { strictly } from '../text/problems'
import { readCharacter } from '../text/sheet-lines'

interface Written {
  name: string
  stats: string
}

type WrittenForce = Written &
  Pick<Force, 'count' | 'range' | 'terrain' | 'arrives'> & { driver?: Written }

/** `resources/<system>/sample-fight.json`. */
export interface Sample {
  name: string
  party: WrittenForce[]
  enemies: WrittenForce[]
  tables?: RollTable[]
  armory?: Written[]
}

export function sampleForces<Sheet>(sample: Sample, read: (written: Written) => Sheet) {
  const onSide =
    (side: Side) =>
    (written: WrittenForce): Force<Sheet> => {
      const { count, range, terrain, arrives, driver } = written
      const crew = driver && [{ sheet: read(driver), seat: 'driver' as const }]
      return { sheet: read(written), side, count, range, terrain, arrives, crew }
    }
  return [...sample.party.map(onSide('party')), ...sample.enemies.map(onSide('enemy'))]
}

export function writtenCharacter<C extends Character>(
  sheets: Sheets<C>,
  { name, stats }: Written,
): C {
  return strictly(readCharacter(sheets, stats, name))
}

/** What starts a game's sample fight. */
export function createSample<F extends Fight, U extends Combatant, Sheet extends NamedSheet>(
  game: Game<F, U, Sheet>,
  sample: Sample,
) {
  return (campaign: string, seed: number, rules: Rules = {}): F => {
    const forces = sampleForces(sample, ({ name, stats }) => game.readSheet(stats, name))
    const armory = (sample.armory ?? []).map(({ name, stats }) => game.readGear(stats, name))
    const own = game.fromTables?.(sample.tables ?? [], armory)
    return createFight(game, { name: sample.name, campaign, seed, rules, forces }, own)
  }
}
