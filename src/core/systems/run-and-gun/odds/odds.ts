import { rollText } from '../../../dice/notation'
import { partsText, type Part } from '../../../fight/parts'
import { at } from '../../../lookup'
import { houseRulesFlag } from '../../../odds/flags'
import type { Answer, Odds } from '../../../odds/odds'
import { plain } from '../../../words'
import { BAND_NAMES } from '../bands'
import { shotDice } from '../fight/attack/arithmetic'
import { armorAgainst, attackBonus, defenceAgainst } from '../fight/attack/plan'
import { rangeTo } from '../fight/movement/range'
import type { Attack, Fight } from '../fight/schema'
import { currentHp, unitAt } from '../fight/units'
import { attackOdds } from './attack-odds'
import { duel } from './duel'
import { matchups } from './matchups'
import { unrolledDie } from './strike'

/** A number, and its parts where they say more than it does. */
function explained(work: (parts: Part[]) => string, always = false): string {
  const parts: Part[] = []
  const text = work(parts)
  return parts.length > (always ? 0 : 1) ? `${text} (${partsText(parts)})` : text
}

/** The numbers behind the first strike of an attack. */
function showWorking(fight: Fight, attack: Attack): Answer['working'] {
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

export const odds: Odds<Fight> = {
  example: {
    attacker: 'Gd d10, Accurate strike 2, Weapon Lover (Long Arm)',
    weapon: 'Long Arm, Medium 8R/*/6A',
    target: 'Dodge 3+d6, Armor 5, HP 60',
    range: 'medium',
  },
  words: { range: 'intimate, close, medium or long', cover: 'the bonus of the target’s cover' },
  flags: [
    { name: 'moving', text: 'the attacker moves this turn, which hinders a large weapon' },
    { name: 'fired-before', text: 'a Surprise weapon has been used already' },
    { name: 'volley', value: 'number', text: 'this many of the attacker fire at the target' },
    { name: 'concentrate', text: 'the volley meets armor once' },
    { name: 'section', value: 'name', text: 'the section of a boss to aim at' },
    houseRulesFlag('closing=score-and-die,halving=score'),
  ],
  standIns: {
    attackers: [
      { label: 'Trained', text: 'Gd d8, Bd d8' },
      { label: 'Untrained', text: 'Gd d4, Bd d4' },
      { label: 'Expert', text: 'Gd d12, Bd d12' },
      { label: 'Peerless', text: 'Gd d20, Bd d20' },
    ],
    targets: [
      { label: 'A soldier', text: 'Dodge 2+d4, Armor 5, HP 40' },
      { label: 'A mook', text: 'Dodge 1, HP 1' },
      { label: 'A nimble veteran', text: 'Dodge 5+d8, Armor 5, HP 60' },
      { label: 'An armored veteran', text: 'Dodge 2, Armor 15, HP 80' },
      { label: 'A tank', text: 'Drive 3, Mobile, Large, Armor 20, HP 120' },
      { label: 'A bunker', text: 'Mobility None, Massive, Armor 30, HP 150' },
    ],
    ranges: BAND_NAMES,
  },

  ask(question, budget) {
    const { fight, attack } = duel(question)
    const { target, harmChance: _, ...chances } = at(attackOdds(fight, attack, budget), 0)
    const dropsAt = currentHp(fight, unitAt(fight, target))
    return { ...chances, dropsAt, working: showWorking(fight, attack) }
  },

  matchups,
}
