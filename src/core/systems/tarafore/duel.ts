/** A question about odds, as a fight in which the attacker is about to shoot. */
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { at } from '../../lookup'
import { readDuel } from '../../odds/duel'
import { numberFlag, wordFlag } from '../../odds/flags'
import type { Question } from '../../odds/odds'
import { Refusal } from '../../refusal'
import { listed } from '../../words'
import { coverFireWarnings, SHOTS_STEP } from './fight/cover-fire'
import { coverAgainst, WORST_SOURCE } from './fight/sight'
import { loaded, fireModes, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { gunFigures, type Gun } from './guns'
import { chosenTier, TIERS, type Tier } from './tiers'
import { AMMO, BLIND, MATERIALS, MODES, TOTAL } from './words'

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
