import { partsText } from '../../fight/parts'
import { at } from '../../lookup'
import { damageThreat } from '../../odds/damage'
import { readDuel } from '../../odds/duel'
import { houseRulesFlag, numberFlag } from '../../odds/flags'
import { findMatchups } from '../../odds/matchups'
import type { Odds, Question, Threat } from '../../odds/odds'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import { attackOdds } from './chances'
import {
  newWorking,
  outOfRange,
  planAttack,
  planSwing,
  reaches,
  saveDiceFor,
  newSwing,
} from './fight/attack'
import { bracketTo, carriedKnife, MOST_COVER, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { bracketName, CLOSE } from './ranges'
import { BRACKET_NAMES } from './rulings'
import { isGun, weaponReach, type Weapon } from './weapons'

/** The question as a fight in which the attacker is about to attack. */
export function duel(question: Question) {
  if ((question.cover ?? 0) > MOST_COVER) throw new Refusal(`Cover gives at most +${MOST_COVER}.`)
  const range = question.range ?? String(CLOSE)
  const { fight, attacker, target } = readDuel(game, { ...question, range })
  const arm = at(attacker.sheet.weapons, 0)
  if (!reaches(fight, attacker, arm, target))
    throw new Refusal(`The target is out of range. ${outOfRange(fight, arm)}`)
  attacker.aiming = question.flags?.aimed === true
  attacker.cover = numberFlag(question, 'own-cover', MOST_COVER)
  return { fight, attacker, arm, target }
}

/** Each gun from the hip and aimed, and the knife. What needs a move first is special. */
function threats(fight: Fight, attacker: Unit, target: Unit): Threat[] {
  const bracket = bracketTo(fight, attacker, target)
  const arms = [...attacker.sheet.weapons.filter(isGun), carriedKnife(attacker)]
  const farthest = Math.min(bracket, Math.max(...arms.map(weaponReach)))
  function threat(arm: Weapon, aiming: boolean): Threat {
    const stance = { aiming, cover: attacker.cover }
    const plan = planSwing(fight, newSwing(fight, attacker, arm, stance), target)
    return {
      label: `${arm.name} at ${bracketName(Math.min(bracket, weaponReach(arm)), fight.rules)}${aiming ? ', aimed' : ''}`,
      ...damageThreat(attackOdds(fight, plan, target)),
      special: weaponReach(arm) < farthest,
    }
  }
  return arms.flatMap((arm) =>
    (isGun(arm) && arm.aimed !== arm.unaimed ? [false, true] : [false]).map((aiming) =>
      threat(arm, aiming),
    ),
  )
}

export const odds: Odds<Fight> = {
  example: {
    attacker: 'Combat 6',
    weapon: 'Unaimed 1, Aimed 3, Damage 2',
    target: 'Power 5, Appeal 4',
    range: '1',
  },
  words: { range: 'the bracket, from 1', cover: 'the target’s chosen bonus, up to 3' },
  flags: [
    { name: 'aimed', text: 'the attacker is aiming' },
    { name: 'own-cover', value: 'number', text: 'the attacker’s own cover bonus' },
    houseRulesFlag('die=d6,armor=successes'),
  ],
  standIns: {
    attackers: [6, 4, 8].map((combat) => ({ label: `Combat ${combat}`, text: `Combat ${combat}` })),
    targets: [
      { label: 'Named foe', text: 'Power 5, Appeal 4' },
      { label: 'Elite mook', text: 'Appeal 3, Type Elite mook' },
      { label: 'Mook', text: 'Appeal 2, Type Mook' },
    ],
    ranges: BRACKET_NAMES,
  },
  ask(question) {
    const { fight, attacker, arm, target } = duel(question)
    const working = newWorking()
    const plan = planAttack(fight, attacker, arm, target, working)
    const save = saveDiceFor(fight, target)
    const pool = `${plan.count}d${plan.sides} at ${plan.target}+ (${partsText(working.pool)})`
    return {
      ...attackOdds(fight, plan, target),
      working: [
        { label: 'Pool', text: pool },
        plan.lost > 0 && { label: 'Successes lost', text: partsText(working.lost) },
        plan.second !== null && {
          label: 'Damage dice',
          text: `the attack’s successes, ${partsText(working.second)}`,
        },
        { label: 'Damage', text: `×${plan.multiplier} (${partsText(working.multiplier)})` },
        save > 0 && { label: 'Save', text: `${counted(save, 'die', 'dice')} at ${plan.target}+` },
      ].filter((line) => line !== false),
    }
  },
  matchups: (fight) => findMatchups(game, fight, { threats, likeness: ({ sheet }) => sheet }),
}
