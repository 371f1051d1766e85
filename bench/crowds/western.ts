import { createFight } from '@core/fight/spawn'
import { writtenCharacter } from '@core/import/sample'
import { game } from '@core/systems/western/game'

/** Four of the party, against gunmen who each have a row and a group. */
export function crowd(size: number, campaign: string) {
  const stats = 'Gunplay 3, Revolver 2, Health 9000, Revolver'
  const forces = Array.from({ length: size }, (_, n) => ({
    sheet: writtenCharacter(game.sheets, { name: n < 4 ? 'Ranger' : 'Gunman', stats }),
    side: n < 4 ? ('party' as const) : ('enemy' as const),
    range: String(5 + (n % 90)),
    terrain: { name: '', cover: n % 2 },
  }))
  return createFight(game, { name: 'Crowd', campaign, seed: 1, forces })
}
