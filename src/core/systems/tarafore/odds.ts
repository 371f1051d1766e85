import { distanceBetween } from '../../fight/battlefield/battlefield'
import { distanceText } from '../../fight/battlefield/scale'
import { partsText } from '../../fight/parts'
import { at } from '../../lookup'
import { readDuel } from '../../odds/duel'
import { percent } from '../../odds/format'
import { houseRulesFlag, numberFlag, wordFlag } from '../../odds/flags'
import { findMatchups } from '../../odds/matchups'
import type { Flag, Odds, Question, Threat } from '../../odds/odds'
import { Refusal } from '../../refusal'
import { listed, plain } from '../../words'
import { planOdds } from './chances'
import { shotWarnings } from './fight/attack'
import { coverFireWarnings, SHOTS_STEP, zoneText } from './fight/cover-fire'
import { isGunfighting, newWorking, planClub, planShot, type Plan } from './fight/plan'
import { coverAgainst, WORST_SOURCE } from './fight/sight'
import { fireModes, loaded, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { gunFigures, type Gun } from './guns'
import { chosenTier, TIERS, type Tier } from './tiers'
import { AMMO, BLIND, GRADES, MATERIALS, MODES, TOTAL } from './words'

const MOST = 10_000

/** The flags that only some tiers have a rule for. */
const NEEDS: Record<string, (tier: Tier) => unknown> = {
  aimed: (tier) => tier.mostAim,
  aim: (tier) => tier.mostAim,
  'full-auto': (tier) => tier.coverFire,
  'cover-fire': (tier) => tier.coverFire,
  concealment: (tier) => !tier.opposed,
  'cover-kind': (tier) => !tier.opposed,
  gunfighting: (tier) => tier.gunfighting,
  marksmanship: (tier) => tier.gunfighting,
  wrestling: (tier) => tier.gunfighting,
}
const RIVALS = [
  ['burst', 'full-auto', 'cover-fire'],
  ['gunfighting', 'marksmanship'],
]

function checkFlags({ flags = {}, cover = 0 }: Question, tier: Tier): void {
  for (const name of Object.keys(flags)) {
    if (NEEDS[name] && !NEEDS[name](tier))
      throw new Refusal(
        `The ${tier.name} tier has no rule for --${name}. Choose another with --tier.`,
      )
  }
  for (const names of RIVALS) {
    const given = names.filter((name) => name in flags).map((name) => `--${name}`)
    if (given.length > 1) throw new Refusal(`Give only one of ${listed(given)}.`)
  }
  if ('width' in flags && !('cover-fire' in flags))
    throw new Refusal('--width goes with --cover-fire.')
  if (cover > TOTAL)
    throw new Refusal('Cover is 1 for slight, 2 for partial, 3 for full or 4 for total.')
}

/** The attacker's weapon, with the ammunition and the stock that the flags give it. */
function armed(question: Question, fight: Fight, attacker: Unit): Gun {
  const own = at(attacker.sheet.weapons, 0)
  const ammo = wordFlag(question, 'ammo', AMMO)
  const stock = question.flags?.folded ? 'folded' : own.stock
  const gun: Gun = { ...own, ammo: ammo ?? own.ammo, stock }
  const { kinds } = gunFigures(gun, fight.rules)
  if (ammo && !kinds.includes(ammo))
    throw new Refusal(`In this tier the ${gun.name} takes ${listed(kinds, 'or')}, not ${ammo}.`)
  attacker.sheet = { ...attacker.sheet, weapons: [gun] }
  attacker.held = 0
  return gun
}

function coverFireZone(question: Question, fight: Fight, attacker: Unit, target: Unit) {
  if (question.flags?.['cover-fire'] === undefined) return undefined
  const shots = numberFlag(question, 'cover-fire', MOST)
  const feet = numberFlag(question, 'width', MOST) || 5
  const fired = Math.min(shots, loaded(fight, attacker))
  if (shots < SHOTS_STEP) throw new Refusal(`--cover-fire takes at least ${SHOTS_STEP} shots.`)
  const [fault] = coverFireWarnings(fight, attacker, feet, fired)
  if (fault) throw new Refusal(`${fault}${attacker.sheet.trained ? '' : ' Add “Auto training”.'}`)
  const yards = distanceBetween(fight, attacker, target)
  const [inside, faced, owed] = [[target.id], [target.id], [target.id]]
  return { unit: attacker.id, yards, feet, shots, fired, inside, faced, owed }
}

/** The question as a fight in which the attacker is about to shoot. */
export function duel(question: Question) {
  const { flags = {} } = question
  const tiers = TIERS.map(({ id }) => id)
  const chosen = wordFlag(question, 'tier', tiers)
  const { fight, attacker, target } = readDuel(game, {
    ...question,
    range: question.range?.replace(/yards?$/i, 'yd'),
    rules: { ...question.rules, ...(chosen && { tier: chosen }) },
  })
  const tier = chosenTier(fight.rules)
  checkFlags(question, tier)
  const gun = armed(question, fight, attacker)

  const materials = MATERIALS.map(({ id }) => id)
  target.material = materials.indexOf(wordFlag(question, 'cover-kind', materials) ?? 'solid')
  target.concealment = numberFlag(question, 'concealment', TOTAL)
  target.resists = flags.wrestling ? 'wrestling' : 'prowess'
  if (coverAgainst(fight, gun, target) === TOTAL)
    throw new Refusal('A target in total cover cannot be shot at.')
  fight.sight = {
    poor: numberFlag(question, 'visibility', BLIND),
    glare: numberFlag(question, 'glare', WORST_SOURCE),
    dim: numberFlag(question, 'dim', WORST_SOURCE),
    fog: numberFlag(question, 'fog', WORST_SOURCE),
  }
  attacker.aim = numberFlag(question, 'aim', tier.mostAim) || Number(flags.aimed === true)
  attacker.stance = flags.gunfighting ? 'gunfighting' : flags.marksmanship ? 'marksmanship' : null
  attacker.mode = flags.burst ? 'burst' : flags['full-auto'] ? 'auto' : null
  if (attacker.mode && !fireModes(fight, attacker, gun).includes(attacker.mode))
    throw new Refusal(
      `The ${gun.name} has no ${MODES[attacker.mode].toLowerCase()} setting in the ${tier.name} tier.`,
    )
  return { fight, attacker, gun, target, zone: coverFireZone(question, fight, attacker, target) }
}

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
