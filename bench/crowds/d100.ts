import type { Force } from '@core/definition/spawning'
import { createFight } from '@core/fight/spawn'
import { writtenCharacter } from '@core/import/sample'
import { game } from '@core/systems/d100/game'
import type { Sheet } from '@core/systems/d100/sheet'

/** Any wound can kill, so everyone is in armor that an SMG never penetrates. */
export function crowd(size: number, campaign: string) {
  const stats = 'Firearms 50, Strength 9000, Armor Vehicle, SMG'
  const force = (n: number): Force<Sheet> =>
    n < 4
      ? { sheet: writtenCharacter(game.sheets, { name: 'Runner', stats }), side: 'party' }
      : {
          sheet: writtenCharacter(game.sheets, { name: 'Guard', stats }),
          side: 'enemy',
          range: String(10 + (n % 130)),
        }
  return createFight(game, {
    name: 'Crowd',
    campaign,
    seed: 1,
    forces: Array.from({ length: size }, (_, n) => force(n)),
  })
}
