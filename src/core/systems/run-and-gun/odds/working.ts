import { rollText } from '../../../dice/notation'
import { partsText, type Part } from '../../../fight/parts'
import { at } from '../../../lookup'
import type { Answer } from '../../../odds/odds'
import { plain } from '../../../words'
import { BAND_NAMES } from '../bands'
import { shotDice } from '../fight/attack/arithmetic'
import { armorAgainst, attackBonus, defenceAgainst } from '../fight/attack/plan'
import { rangeTo } from '../fight/movement/range'
import type { Attack, Fight } from '../fight/schema'
import { currentHp, unitAt } from '../fight/units'
import { unrolledDie } from './strike'

/** A number, and its parts where they say more than it does. */
function explained(work: (parts: Part[]) => string, always = false): string {
  const parts: Part[] = []
  const text = work(parts)
  return parts.length > (always ? 0 : 1) ? `${text} (${partsText(parts)})` : text
}

/** The numbers behind the first strike of an attack. */
export function showWorking(fight: Fight, attack: Attack): Answer['working'] {
  const shot = at(attack.shots, 0)
  const strike = at(attack.strikes, 0)
  const target = unitAt(fight, strike.target)
  const sides = unrolledDie(fight, target)

  const roll = explained(
    (parts) =>
      rollText({ ...shotDice(fight, shot), bonus: attackBonus(fight, shot, target, parts) }),
    true,
  )
  const defence = explained((parts) => {
    const lowest = defenceAgainst(fight, shot, target, parts, Math.min(1, sides))
    const highest = defenceAgainst(fight, shot, target, undefined, sides)
    if (lowest === highest) return plain(lowest)
    for (const part of parts) if (part.label === 'die') part.label = `d${sides} at its lowest`
    return `${plain(lowest)} to ${plain(highest)}`
  }, true)
  const volley = `${attack.shots.length} shots, ${attack.concentrated ? 'concentrated' : 'each against armor'}`
  const later = `${strike.delays ? ', landing next round' : ''}${strike.burns ? ', not counting later Fire' : ''}`

  return [
    { label: 'Range', text: BAND_NAMES[rangeTo(fight, unitAt(fight, shot.attacker), target)] },
    ...(attack.shots.length > 1 ? [{ label: 'Volley', text: volley }] : []),
    { label: 'Attack', text: roll },
    { label: 'Defence', text: defence },
    { label: 'Payload', text: `d${strike.die} for each hit${later}` },
    { label: 'Armor', text: explained((parts) => `${armorAgainst(fight, strike, target, parts)}`) },
    { label: 'HP', text: `${currentHp(fight, target)}` },
  ]
}
