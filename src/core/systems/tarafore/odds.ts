import { distanceBetween } from '../../fight/battlefield/battlefield'
import { distanceText } from '../../fight/battlefield/scale'
import { partsText } from '../../fight/parts'
import { at } from '../../lookup'
import { percent } from '../../odds/format'
import { houseRulesFlag } from '../../odds/flags'
import { findMatchups } from '../../odds/matchups'
import type { Flag, Odds, Threat } from '../../odds/odds'
import { plain } from '../../words'
import { planOdds } from './chances'
import { duel } from './duel'
import { shotWarnings } from './fight/attack'
import { zoneText } from './fight/cover-fire'
import { isGunfighting, newWorking, planClub, planShot, type Plan } from './fight/plan'
import { fireModes, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { chosenTier } from './tiers'
import { GRADES } from './words'

function threats(fight: Fight, attacker: Unit, target: Unit): Threat[] {
  const tier = chosenTier(fight.rules)
  const range = distanceText(tier.scale, distanceBetween(fight, attacker, target))
  const threat = (label: string, plan: Plan, special: boolean): Threat => {
    const { hitChance, harmChance, dropChance } = planOdds(fight, plan, target)
    return { label, hitChance, harmChance, dropChance, special }
  }
  const shots = attacker.sheet.weapons.flatMap((gun, held) => {
    const bursts = tier.burstBonus > 0 && fireModes(fight, attacker, gun).includes('burst')
    const plan = planShot(fight, { ...attacker, held, mode: bursts ? 'burst' : null }, gun, target)
    return threat(`${gun.name}${bursts ? ', a burst' : ''} at ${range}`, plan, false)
  })
  return [
    ...shots,
    threat('A blow at arm’s length', planClub(fight, attacker, target), shots.length > 0),
  ]
}

const FLAGS: Flag[] = [
  { name: 'tier', value: 'tier', text: 'lowest, low (the default), moderate or heavier' },
  { name: 'burst', text: 'a 3-round burst' },
  { name: 'full-auto', text: 'full-auto, which adds nothing' },
  { name: 'cover-fire', value: 'shots', text: 'one attack by cover fire of this many shots' },
  { name: 'width', value: 'feet', text: 'the width of the covered area, 5 unless given' },
  { name: 'aimed', text: 'the attacker has aimed for one turn' },
  { name: 'aim', value: 'turns', text: 'the attacker has aimed for 1 or 2 turns' },
  { name: 'gunfighting', text: 'Gunfighting, the default within 30 yards' },
  { name: 'marksmanship', text: 'Marksmanship, the default past 30 yards' },
  { name: 'wrestling', text: 'at Grappling range, the target uses Wrestling and not Prowess' },
  { name: 'ammo', value: 'kind', text: 'cheap, premium, surplus, slugs, buckshot or birdshot' },
  { name: 'folded', text: 'the stock is folded' },
  { name: 'cover-kind', value: 'kind', text: 'flimsy, light, medium or solid (the default)' },
  { name: 'concealment', value: 'number', text: '1 to 4, as for cover' },
  { name: 'visibility', value: 'penalty', text: '1 to 8, or 9 for firing blind' },
  { name: 'glare', value: 'penalty', text: '1 to 6. From Moderate up, sunglasses halve it' },
  { name: 'dim', value: 'penalty', text: '1 to 6. From Moderate up, night sights halve it' },
  { name: 'fog', value: 'penalty', text: '1 to 6' },
  houseRulesFlag('specialFrom=3,grazeLoss=4'),
]

export const odds: Odds<Fight> = {
  example: { attacker: 'Guns 12', weapon: 'Assault Rifle', target: 'Strength 11', range: '80' },
  words: { range: 'yards', cover: '1 for slight, 2 for partial, 3 for full, 4 for total' },
  flags: FLAGS,
  standIns: {
    attackers: [12, 8, 10, 14, 16].map((guns) => ({ label: `Guns ${guns}`, text: `Guns ${guns}` })),
    targets: [
      { label: 'Unarmored', text: 'Strength 10' },
      { label: 'In soft armor', text: 'Strength 11, Armor Soft' },
      { label: 'In hard armor', text: 'Strength 12, Armor Hard' },
    ],
    ranges: [3, 10, 30, 100, 300].map((yards) => `${yards} yd`),
  },
  ask(question) {
    const { fight, attacker, gun, target, zone } = duel(question)
    const tier = chosenTier(fight.rules)
    const working = newWorking()
    const plan = planShot(fight, attacker, gun, target, zone, working)
    const { hitChance, dropChance, outcomes, grades } = planOdds(fight, plan, target)
    const close = isGunfighting(tier, attacker, distanceBetween(fight, attacker, target))
    const stance = tier.gunfighting ? (close ? ', Gunfighting' : ', Marksmanship') : ''
    return {
      hitChance,
      dropChance,
      outcomes,
      working: [
        { label: 'Tier', text: tier.name + stance },
        ...(zone ? [{ label: 'Cover fire', text: zoneText(fight, zone) }] : []),
        { label: 'To hit', text: `${plain(plan.total)} + d10 − d10 (${partsText(working.total)})` },
        { label: 'Difficulty', text: partsText(working.difficulty) || '0' },
        {
          label: 'Grades',
          text: grades.map((chance, grade) => `${at(GRADES, grade)} ${percent(chance)}`).join(', '),
        },
        {
          label: 'Stun/Wound',
          text: `${plain(plan.stun)} (${partsText(working.stun)}), against Strength ${target.sheet.strength}`,
        },
        ...shotWarnings(fight, attacker, gun, target).map((text) => ({ label: 'Warning', text })),
      ],
    }
  },
  matchups: (fight) => findMatchups(game, fight, { threats, likeness: ({ sheet }) => sheet }),
}
