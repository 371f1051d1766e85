import type { Portrait } from '@core/campaign/schema'

const load = () => import('./choose')

/** What a menu offers for someone's portrait, given the one that they show now. */
export function portraitActions(campaign: string, name: string, shown: Portrait | undefined) {
  const choose = {
    label: shown ? 'Change the portrait…' : 'Choose a portrait…',
    run: async () => (await load()).choosePortrait(campaign, name),
  }
  if (!shown) return [choose]
  const run = async () => (await load()).removePortrait(campaign, shown.name)
  return [choose, { label: 'Remove the portrait', run }]
}
