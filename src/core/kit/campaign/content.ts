/** Sample fights, which are written as stat lines. */
import { createFight, type Force } from '../fight/spawn'
import type { Fight, Game, Rules, Unit } from '../game'
import type { Character, Sheets } from '../../definition/sheets'
import { readCharacter } from '../../text/sheet-lines'
import { strictly } from '../../text/problems'
import { readTerrain } from './terrain'

interface Written {
  name: string
  stats: string
}

interface Placed {
  name: string
  count?: number
  range?: string
  /** Such as `Water trough, +3 cover`. */
  terrain?: string
  arrives?: number
}

/** `resources/<system>/sample-fight.json`. */
export interface Sample {
  name: string
  party: (Written & Placed)[]
  enemies: (Written & Placed)[]
}

export function characterOf<C extends Character>(sheets: Sheets<C>, { name, stats }: Written): C {
  return strictly(readCharacter(sheets, stats, name))
}

export function sampleOf<U extends Unit, F extends Fight<U>>(game: Game<U, F>, sample: Sample) {
  const forceOf = (side: Force['side']) => (line: Written & Placed) => {
    const { count, range, arrives, terrain } = line
    return {
      sheet: characterOf(game.sheets, line),
      side,
      count,
      range,
      arrives,
      terrain: terrain ? readTerrain(terrain) : null,
    }
  }
  return (campaign: string, seed: number, rules: Rules = {}): F => {
    const forces = [...sample.party.map(forceOf('party')), ...sample.enemies.map(forceOf('enemy'))]
    return createFight(game, { name: sample.name, campaign, seed, rules, forces })
  }
}
