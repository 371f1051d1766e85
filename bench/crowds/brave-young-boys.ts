import { createFight } from '@core/fight/spawn'
import { writtenCharacter } from '@core/import/sample'
import { game } from '@core/systems/brave-young-boys/game'

/** All are named, so each has AP to keep. None breaks, which would put a question on the card. */
export function crowd(size: number, campaign: string) {
  const stats = 'Combat 6, Power 1000, Appeal 4, Assault Rifle'
  const sheetOf = (name: string) => writtenCharacter(game.sheets, { name, stats })
  const forces = Array.from({ length: size }, (_, n) =>
    n < 4
      ? { sheet: sheetOf('Soldier'), side: 'party' as const }
      : { sheet: sheetOf('Rebel'), side: 'enemy' as const, range: String(1 + (n % 3)) },
  )
  return createFight(game, { name: 'Crowd', campaign, seed: 1, forces })
}
