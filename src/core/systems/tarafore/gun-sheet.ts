/** How a weapon is read, built and shown. */
import type { Rules } from '../../definition/game'
import type { Derived, SheetKind } from '../../definition/sheets'
import { titledOptions, titled, type Stat, type Values } from '../../definition/stats'
import { at } from '../../lookup'
import { wholeNumber } from '../../text/values'
import { signed } from '../../words'
import { gunFigures, newGun, PENETRATIONS, ratingAt, SURPLUS_YARDS, USUAL } from './guns'
import type { Figures, Gun } from './guns'
import { costText, reloadCost } from './handling'
import { inTiers, chosenTier } from './tiers'
import { ACTIONS, AMMO, ARMORS, FEEDS, MATERIALS, MODES, SPEEDS } from './words'
import { MODELS } from './write-ups'

const FIGURES = 'Figures, where they differ from the write-up'
/** The game prints two ratings as `14 (17 with Premium ammo)`. */
const WITH_PREMIUM = /\((\d+) with premium ammo\)\*?/i
const aboveLowest = inTiers((tier) => !tier.opposed)
const withAccessories = inTiers((tier) => tier.accessories)

const figure = (key: keyof Gun, name: string, min: number, max: number) =>
  ({ key, name, kind: 'number', min, max, blank: 'usual', section: FIGURES }) as const
const word = (key: keyof Gun, name: string, options: { id: string; label: string }[]) =>
  ({ key, name, kind: 'word', options, section: 'Write-up and gear' }) as const
const override = (key: keyof Gun, name: string, options: { id: string; label: string }[]) => ({
  ...word(key, name, [...titledOptions([USUAL]), ...options]),
  section: FIGURES,
})
const flag = (key: keyof Gun, name: string, hint: string) =>
  ({ key, name, hint, kind: 'flag', section: 'Write-up and gear' }) as const

const stats: Stat[] = [
  word(
    'model',
    'Model',
    Object.entries(MODELS).map(([id, { name }]) => ({ id, label: name })),
  ),
  { ...word('ammo', 'Ammo', titledOptions(AMMO)), aliases: ['Ammunition'] },
  word('stock', 'Stock', titledOptions(['fixed', 'folding', 'folded'])),
  {
    ...word('holster', 'Holster', titledOptions(['quality', 'basic', 'concealed', 'sheath'])),
    ...inTiers((tier) => tier.holsterGrades),
  },
  {
    ...flag('sights', 'Night sights', 'Or a laser or red dot. They halve dim light'),
    ...inTiers((tier) => tier.sightSources),
  },
  { ...flag('coupler', 'Coupler', 'A magazine change costs 3 less'), ...withAccessories },
  {
    ...figure('rating', 'Stun/Wound', 0, 1000),
    aliases: ['Damage'],
    around: WITH_PREMIUM,
    implies(text): Values {
      const [, premium] = WITH_PREMIUM.exec(text) ?? []
      return premium ? { premium: wholeNumber(premium, 0, 1000) } : {}
    },
  },
  figure('premium', 'Premium damage', 0, 1000),
  { ...figure('capacity', 'Capacity', 1, 10_000), around: /\+1$/ },
  { ...figure('range', 'Range', 1, 100_000), around: / ?(?:yd|yards?)$/i, ...aboveLowest },
  {
    ...figure('accuracy', 'Accuracy', -100, 100),
    aliases: ['Weapon Accuracy', 'Marksmanship Accuracy', 'Marksmanship'],
    ...aboveLowest,
  },
  {
    ...figure('gunfighting', 'Gunfighting', -100, 100),
    aliases: ['Gunfighting Accuracy'],
    ...inTiers((tier) => tier.gunfighting),
  },
  {
    ...override('action', 'Modes', titledOptions(Object.keys(ACTIONS))),
    hint: 'Semi, for a civilian model',
  },
  override(
    'feed',
    'Feed',
    Object.entries(FEEDS).map(([id, label]) => ({ id, label })),
  ),
  {
    ...override('speed', 'Magazine speed', titledOptions(Object.keys(SPEEDS))),
    aliases: ['Magazine change speed'],
    ...withAccessories,
  },
  {
    ...override('ignores', 'Ignores armor', titledOptions(ARMORS)),
    hint: 'And any that is weaker',
  },
  {
    ...override('penetration', 'Cover penetration', titledOptions(PENETRATIONS)),
    hint: 'The weakest cover that stops it. Heavy is stopped only by solid cover',
    ...aboveLowest,
  },
]

const capacityText = ({ capacity, holds }: Figures) => `${capacity}${holds > capacity ? '+1' : ''}`

function ratingText(figures: Figures): string {
  const near = ratingAt(figures, 0)
  return figures.ammo === 'surplus'
    ? `${near} (${figures.rating} past ${SURPLUS_YARDS} yd)`
    : `${near}`
}

function derived(gun: Gun, rules: Rules): Derived[] {
  const tier = chosenTier(rules)
  const figures = gunFigures(gun, rules)
  const { ammo, club, ignores, hides } = figures
  const unmade = ammo === gun.ammo ? '' : `, as it has no ${gun.ammo} here`
  const rows: [string, string | false | null][] = [
    ['Source', figures.ours ? 'Ours' : `${tier.name} tier`],
    ['Caliber', figures.caliber],
    ['Stun/Wound', ratingText(figures)],
    ['Ammo', titled(ammo) + unmade],
    ['Capacity', capacityText(figures)],
    ['Range', !tier.opposed && `${figures.range} yd`],
    ['Gunfighting', tier.gunfighting && signed(figures.gunfighting)],
    [tier.gunfighting ? 'Marksmanship' : 'Accuracy', !tier.opposed && signed(figures.accuracy)],
    ['Modes', figures.modes.map((mode) => MODES[mode]).join(', ')],
    ['Ignores armor', ignores === 'none' ? 'None' : `Up to ${ignores}`],
    ['Stopped by', !tier.opposed && `${at(MATERIALS, figures.pierces).label} cover`],
    ['Magazine speed', tier.holsterGrades && figures.feed === 'magazine' && titled(figures.speed)],
    ['Reloading', titled(costText(reloadCost(gun, rules)))],
    ['Concealability', gun.stock === 'fixed' ? hides : `${hides}, or a backpack when folded`],
    ['Weight', figures.weight],
    ['As a club', `${signed(club[0])} Stun, ${signed(club[1])} Wound`],
    ['Cost', figures.cost],
  ]
  return rows.flatMap(([label, value]) => (value ? { label, value } : []))
}

export const gunSheet: SheetKind<Gun> = {
  stats,
  blank: (name) => newGun(name),
  example: 'Assault Rifle, Ammo Premium, Stock Folding',
  summary(gun, rules) {
    const figures = gunFigures(gun, rules)
    return `S/W ${ratingText(figures)}, ${figures.ammo}${figures.ours ? ', ours' : ''}`
  },
  derived,
}
