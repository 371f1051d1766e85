import { distanceBetween, setDistances } from '../../fight/battlefield/battlefield'
import { distanceText } from '../../fight/battlefield/scale'
import { partsText } from '../../fight/parts'
import { unitGroup } from '../../fight/units'
import { at } from '../../lookup'
import { damageThreat } from '../../odds/damage'
import { readDuel } from '../../odds/duel'
import { houseRulesFlag, numberFlag } from '../../odds/flags'
import { findMatchups } from '../../odds/matchups'
import type { Odds, Question, Threat } from '../../odds/odds'
import { Refusal } from '../../refusal'
import { grappleOdds, shotOdds } from './chances'
import { outOfRange, planShot, reaches, type Working } from './fight/shot'
import { COVER_DICE, PRONE_DICE, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { weaponReach } from './guns'
import { SCALE } from './ranges'

const MOST_AIM = 100

/** The question as a fight in which the attacker is about to shoot. */
export function duel(question: Question) {
  const { fight, attacker, target } = readDuel(game, question)
  const gun = at(attacker.sheet.weapons, 0)
  const { cover = 0, flags = {} } = question
  if (cover > COVER_DICE + PRONE_DICE)
    throw new Refusal(
      `Cover gives at most ${COVER_DICE} dice, or ${COVER_DICE + PRONE_DICE} when prone.`,
    )
  if (question.range === undefined)
    setDistances(fight, unitGroup(fight, target), () => at(SCALE.bands, weaponReach(gun)).at)
  if (!reaches(fight, attacker, gun, target))
    throw new Refusal(`The target is out of range. ${outOfRange(gun)}`)
  target.exposed = COVER_DICE - cover
  attacker.aim = numberFlag(question, 'aim', MOST_AIM) || Number(flags.aimed === true)
  attacker.called = flags.called === true
  return { fight, attacker, gun, target }
}

/** Each gun as the fight starts, and again at a target who has spent their whole turn exposed. */
function threats(fight: Fight, attacker: Unit, target: Unit): Threat[] {
  const range = distanceText(SCALE, distanceBetween(fight, attacker, target))
  const stances = [{ foe: target, how: target.inCover ? ', into full cover' : '' }]
  if (target.inCover)
    stances.push({ foe: { ...target, exposed: COVER_DICE }, how: ', once exposed' })
  const shots = attacker.sheet.weapons
    .filter((gun) => reaches(fight, attacker, gun, target))
    .flatMap((gun) =>
      stances.map(({ foe, how }) => ({
        label: `${gun.name} at ${range}${how}`,
        ...damageThreat(shotOdds(planShot(fight, attacker, gun, foe), foe)),
        special: false,
      })),
    )
  const grapple = {
    label: 'Grapple at close quarters',
    ...damageThreat(grappleOdds(fight, attacker, target)),
    special: attacker.sheet.weapons.length > 0,
  }
  return [...shots, grapple]
}

export const odds: Odds<Fight> = {
  example: {
    attacker: 'Gunplay 2, Shotgun 1',
    weapon: 'Shotgun',
    target: 'Health 3',
    range: 'short',
  },
  words: {
    range: 'close-quarters, short, medium, long, extreme, or metres',
    cover: 'the target’s cover dice',
  },
  flags: [
    { name: 'aimed', text: 'the attacker has aimed once' },
    { name: 'aim', value: 'number', text: 'the attacker has aimed this many times' },
    { name: 'called', text: 'a called shot' },
    houseRulesFlag('cover=successes,rifleDamage=1/2/3'),
  ],
  standIns: {
    attackers: [2, 1, 3, 4].map((level) => ({
      label: `${level * 2} dice`,
      text: `Gunplay ${level}, Revolver ${level}, Shotgun ${level}, Rifle ${level}`,
    })),
    targets: [
      { label: 'Unhurt', text: 'Health 3' },
      { label: 'Badly hurt', text: 'Health 1' },
      { label: 'As tough as they come', text: 'Health 5' },
    ],
    ranges: SCALE.bands.map(({ label }) => label),
  },
  ask(question) {
    const { fight, attacker, gun, target } = duel(question)
    const working: Working = { pool: [], lost: [] }
    const shot = planShot(fight, attacker, gun, target, working)
    return {
      ...shotOdds(shot, target),
      working: [
        { label: 'Pool', text: `${shot.count}d10 at ${shot.target}+ (${partsText(working.pool)})` },
        ...(shot.lost > 0 ? [{ label: 'Successes lost', text: partsText(working.lost) }] : []),
        {
          label: 'Damage',
          text: shot.called ? '1, for a called shot' : `${shot.map.join('/')} by successes`,
        },
      ],
    }
  },
  matchups: (fight) => findMatchups(game, fight, { threats, likeness: ({ sheet }) => sheet }),
}
