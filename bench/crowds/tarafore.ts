import type { Force } from '@core/definition/spawning'
import { createFight } from '@core/fight/spawn'
import { writtenCharacter } from '@core/import/sample'
import { game } from '@core/systems/tarafore/game'

/** Four of the party, against riflemen who each have a row and a group. No hit can hurt them. */
export function crowd(size: number, campaign: string) {
  const sheet = (name: string) =>
    writtenCharacter(game.sheets, { name, stats: 'Guns 12, Strength 9000, Assault Rifle' })
  const party: Force<ReturnType<typeof sheet>> = { sheet: sheet('Escort'), side: 'party', count: 4 }
  const enemies = Array.from({ length: size - 4 }, (_, n) => ({
    sheet: sheet('Rifleman'),
    side: 'enemy' as const,
    range: String(10 + (n % 200)),
    terrain: { name: '', cover: n % 3 },
  }))
  return createFight(game, { name: 'Crowd', campaign, seed: 1, forces: [party, ...enemies] })
}
