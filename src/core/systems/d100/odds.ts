import { distanceBetween, setDistances } from '../../fight/battlefield/battlefield'
import { partsText, type Part } from '../../fight/parts'
import { unitGroup } from '../../fight/units'
import { at } from '../../lookup'
import { readDuel } from '../../odds/duel'
import { houseRulesFlag, wordFlag } from '../../odds/flags'
import { findMatchups } from '../../odds/matchups'
import type { Odds, Question, Threat } from '../../odds/odds'
import { Refusal } from '../../refusal'
import { signed } from '../../words'
import { attackOdds } from './chances'
import { REACTIONS } from './fight/blast'
import { obstacleTo, planAttack, hitsStopped } from './fight/plan'
import { meleeWeapon, type Fight, type Order, type Reaction, type Unit } from './fight/state'
import { game, SCALE } from './game'
import { settings } from './rulings'
import { CLASSES, explodes, longestRange, normalRange } from './weapons'

/** The question as a fight, with the order that the attacker is about to give. */
export function duel(question: Question) {
  const { fight, attacker, target } = readDuel(game, question)
  const weapon = at(attacker.sheet.weapons, 0)
  const { cover = 0, flags = {} } = question
  const auto = flags['full-auto'] === true
  const reaction = wordFlag(question, 'reaction', Object.keys(REACTIONS) as Reaction[])
  const { reach } = settings(fight.rules)
  if (cover > 2) throw new Refusal('Cover is 1 for partial, or 2 for full.')
  if (auto && (weapon.auto === 'none' || weapon.type !== 'gun'))
    throw new Refusal(`The ${weapon.name} has no full-auto.`)
  if (reaction && weapon.type !== 'thrown')
    throw new Refusal('Only a thrown explosive can be reacted to.')
  if (cover === 2) target.cover = 'full'
  if (question.range === undefined)
    setDistances(fight, unitGroup(fight, target), () =>
      weapon.type === 'melee' ? reach : Math.min(SCALE.usual, normalRange(weapon)),
    )
  const bar = obstacleTo(fight, attacker, target, weapon)
  if (bar === 'cover') throw new Refusal('A target behind full cover cannot be shot at.')
  if (bar === 'range')
    throw new Refusal(
      `The target is out of range. The ${weapon.name} reaches ${weapon.type === 'melee' ? reach : longestRange(weapon)} feet.`,
    )
  const act = weapon.type === 'melee' ? 'melee' : 'attack'
  const order: Order = { act, target: target.id, slot: 0, auto }
  return { fight, attacker, target, order, reaction }
}

function threats(fight: Fight, attacker: Unit, target: Unit): Threat[] {
  function threat(label: string, order: Omit<Order, 'target'>, special: boolean): Threat {
    const plan = planAttack(fight, attacker, target, order)
    const { hitChance, dropChance, harmChance } = attackOdds(fight, plan, target)
    return { label, hitChance, dropChance, harmChance, special }
  }
  const feet = `at ${distanceBetween(fight, attacker, target)} ft`
  const hasGun = attacker.sheet.weapons.some(({ type }) => type === 'gun' || type === 'launched')
  const shots = attacker.sheet.weapons.flatMap((weapon, slot) => {
    if (weapon.type === 'melee' || obstacleTo(fight, attacker, target, weapon)) return []
    return (weapon.auto === 'none' ? [false] : [false, true]).map((auto) => {
      const label = `${weapon.name} ${auto ? 'on full-auto ' : ''}${feet}`
      return threat(label, { act: 'attack', slot, auto }, !auto && weapon.type === 'thrown')
    })
  })
  const melee = { act: 'melee', slot: attacker.held, auto: false } as const
  return [...shots, threat(`${meleeWeapon(attacker).name}, in melee`, melee, hasGun)]
}

export const odds: Odds<Fight> = {
  example: {
    attacker: 'Firearms 45',
    weapon: 'Light Rifle',
    target: 'Strength 60, Armor Light',
    range: '80',
  },
  words: { range: 'feet', cover: '1 for partial cover' },
  flags: [
    { name: 'full-auto', text: 'a burst' },
    { name: 'reaction', value: 'kind', text: 'to a thrown explosive: kick, return, jump or cover' },
    houseRulesFlag('under=strictly,halving=each'),
  ],
  standIns: {
    attackers: [50, 30, 70, 90].map((skill) => ({
      label: `Skill ${skill}`,
      text: `Firearms ${skill}, Explosives ${skill}, Melee ${skill}`,
    })),
    targets: CLASSES.slice(0, -1).map((armor) => ({
      label: armor === 'none' ? 'Unarmored' : `In ${armor} armor`,
      text: `Strength 50, Armor ${armor}`,
    })),
    ranges: SCALE.bands.map((band) => `${band.at} ft`),
  },
  ask(question) {
    const { fight, attacker, target, order, reaction } = duel(question)
    const parts: Part[] = []
    const plan = planAttack(fight, attacker, target, order, parts)
    const { hitChance, dropChance, outcomes } = attackOdds(fight, plan, target, reaction)
    const { blow, weapon } = plan
    const stops = hitsStopped(fight, target, blow)
    const bullets = plan.sides > 1 ? `1d${plan.sides}` : '1'
    const gunHits = plan.buckshot ? `${bullets}, then 1d4 for each shell` : bullets
    const blastHits = weapon.stuns ? '1' : '2d4'
    const armor = `${target.sheet.armor} against penetration ${CLASSES[blow.penetration]}`
    const wound = `1d6${blow.mod === 0 ? '' : signed(blow.mod)} against Strength ${target.strength}`
    const assumed = explodes(weapon)
      ? `the target is in the close area, ${reaction ? `tries to ${REACTIONS[reaction].toLowerCase()}` : 'does not react'}, and is still caught on a scatter of 1`
      : `a critical is put in the head${weapon.type === 'melee' ? ', and the target does not block' : ''}`
    return {
      hitChance,
      dropChance,
      outcomes,
      working: [
        { label: 'Skill', text: `${plan.skill} (${partsText(parts) || 'none'})` },
        { label: 'Hits', text: explodes(weapon) ? blastHits : gunHits },
        { label: 'Armor', text: `${armor}: it stops ${stops === Infinity ? 'all' : stops}` },
        { label: 'Each hit', text: blow.stuns ? 'a roll against stun' : wound },
        { label: 'Assumed', text: assumed },
      ],
    }
  },
  matchups: (fight) => findMatchups(game, fight, { threats, likeness: ({ sheet }) => sheet }),
}
