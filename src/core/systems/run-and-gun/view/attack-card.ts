/** The card of an attack that is open, or about to be rolled. */
import { unitLabel } from '../../../fight/combatants'
import { listed } from '../../../words'
import { weaponOfShot } from '../fight/attack/plan'
import type { Attack, Fight } from '../fight/schema'
import { rowName, unitAt } from '../fight/units'
import { attackLines } from './attack-lines'
import { attackQuestion } from './attack-questions'
import { weaponSummary } from './row'
import { type Card } from './types'

export function attackCard(fight: Fight, attack: Attack): Card {
  const [shot] = attack.shots
  const targets = [...new Set(attack.strikes.map(({ target }) => target))]
  const common = {
    targets,
    lines: attackLines(fight, attack),
    warnings: [],
    ask: attackQuestion(fight, attack),
  }
  if (!shot) {
    const weapons = listed([...new Set(attack.strikes.map(({ weapon }) => weapon))])
    return {
      ...common,
      actor: undefined,
      title: attack.cause === 'fire' ? 'Fire burns' : 'Waiting dice land',
      subtitle: weapons,
    }
  }
  const weapon = weaponOfShot(fight, shot)
  const attacker = unitAt(fight, shot.attacker)
  return {
    ...common,
    actor: attacker.id,
    title:
      attack.cause === 'free'
        ? `${unitLabel(attacker)}: free attack`
        : `${rowName(fight, attacker)} attacks`,
    subtitle: `${weapon.name}, ${weaponSummary(weapon)}${attack.concentrated ? ', concentrated' : ''}`,
  }
}
