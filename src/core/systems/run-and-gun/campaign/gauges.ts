/** What a party member has left between fights, to show and to set by hand. */
import type { Standing } from '../../../campaign/catalog'
import { at } from '../../../lookup'
import { ammoOf, bodiesOf, figuresOf, hpOf, kitOf, statsOf, weaponsOf, wearOf } from './kit'
import type { Figures } from './kit'
import type { Campaign, Kit } from './schema'

interface Dial {
  label: string
  value: number
  max: number
  /** Records how much is missing. */
  set(figures: Figures, missing: number): void
}

function dialsOf(campaign: Campaign, kit: Kit): Dial[] {
  const { sheet } = kit
  const { damages, dead, ...points } = figuresOf(kit)
  const dials = bodiesOf(sheet).map((body, index): Dial => {
    const max = hpOf(campaign, body)
    return {
      label: sheet.kind === 'boss' ? `${body.name} HP` : 'HP',
      value: dead ? 0 : Math.max(sheet.kind === 'vehicle' ? 1 : 0, max - at(damages, index)),
      max,
      set(figures, missing) {
        figures.damages[index] = Math.max(0, missing)
        figures.dead = missing >= max && (figures.dead || sheet.kind === 'vehicle')
      },
    }
  })
  for (const kind of sheet.kind === 'character' ? (['bp', 'fp'] as const) : []) {
    const max = statsOf(campaign, at(bodiesOf(sheet), 0))[kind]
    const value = Math.max(0, max - points[`${kind}Spent`])
    const set: Dial['set'] = (figures, missing) => (figures[`${kind}Spent`] = missing)
    dials.push({ label: kind.toUpperCase(), value, max, set })
  }
  const ammo = ammoOf(kit)
  weaponsOf(sheet).forEach(({ name, ammo: max }, slot) => {
    const set: Dial['set'] = (figures, missing) => (figures.spent[slot] = missing)
    if (max !== 'infinite')
      dials.push({ label: `${name} ammo`, value: Number(ammo[slot]), max, set })
  })
  return dials
}

export function standing(campaign: Campaign, kit: Kit): Standing {
  const gauges = dialsOf(campaign, kit).map(({ label, value, max }) => ({ label, value, max }))
  const isPerson = kit.sheet.kind === 'character'
  if (wearOf(kit).dead) return { state: isPerson ? 'Dead' : 'Wrecked', gauges }
  return { state: isPerson && gauges[0]?.value === 0 ? 'Down' : '', gauges }
}

export function withGauge(campaign: Campaign, kit: Kit, gauge: number, value: number): Kit {
  const dial = at(dialsOf(campaign, kit), gauge)
  const figures = figuresOf(kit)
  dial.set(figures, dial.max - Math.max(0, value))
  return kitOf(kit.sheet, figures)
}
