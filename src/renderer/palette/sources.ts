/** All that the palette finds beyond the screen's own actions. */
import type { Campaign } from '@core/campaign/schema'
import { keptName, keptTags, type ShelfId } from '@core/library/entries'
import { articlePath } from '@core/reference/articles'
import { knownSystems, systemById } from '@core/systems/registry'
import { listCampaigns, listFights } from '../api/client'
import { router } from '../app/router'
import type { NavLink } from '../campaigns/routes'
import { SHELF_TITLES } from '../library/titles'
import { loadReference } from '../reference/load'
import { addFromRoster } from '../tracker/commands'
import { useFight } from '../tracker/fight-store'
import { startTour } from '../tutorial/start'
import type { PaletteCommand } from '../ui/UiPalette.vue'
import { openOverlay } from './overlay'
import { campaignAt, whereabouts } from './whereabouts'

const place = (label: string, group: string, path: string): PaletteCommand => ({
  label,
  group,
  run: () => router.push(path),
})

/** The screens of the campaign that the GM is in, of those that `unitLabel` names. */
function screens(unitLabel: (link: NavLink) => string | undefined): PaletteCommand[] {
  const { campaign } = whereabouts()
  const routes = router.options.routes.find(({ name }) => name === 'campaign')?.children ?? []
  return routes.flatMap(({ path, meta }) => {
    const label = campaign && meta?.nav && unitLabel(meta.nav)
    return label ? place(label, 'Go to', `/campaign/${campaign}/${path.split('/:')[0]}`) : []
  })
}

/** Help, and the screens that every rule system has. */
export function standingCommands(): PaletteCommand[] {
  return [
    {
      label: 'Rules reference',
      group: 'Help',
      key: 'F1',
      run: () => openOverlay({ name: 'reference' }),
    },
    {
      label: 'Dice tray',
      group: 'Help',
      key: 'Ctrl+Shift+D',
      words: 'roll table',
      run: () => openOverlay({ name: 'dice' }),
    },
    { label: 'Keys', group: 'Help', key: '?', run: () => openOverlay({ name: 'keys' }) },
    { label: 'Take the tour', group: 'Help', words: 'tutorial first run', run: startTour },
    ...screens(({ label }) => label),
    place('First screen', 'Go to', '/'),
  ]
}

function entryCommands(id: string, campaign: Campaign, inFight: boolean): PaletteCommand[] {
  const root = `/campaign/${id}`
  const shelved = (Object.keys(SHELF_TITLES) as ShelfId[]).flatMap((shelf) => {
    const joins = inFight && (shelf === 'roster' || shelf === 'garage')
    const group = joins ? `Add from the ${shelf}` : SHELF_TITLES[shelf]
    return campaign[shelf].map((kept) => ({
      label: keptName(kept),
      group,
      words: keptTags(kept).join(' '),
      run: () =>
        joins
          ? addFromRoster(keptName(kept))
          : router.push(`${root}/${shelf}/${encodeURIComponent(kept.id)}`),
    }))
  })
  return [
    ...campaign.missions.flatMap(({ name, encounters }) => [
      place(name, 'Mission', `${root}/missions`),
      ...encounters.map((one) => place(one.name, 'Encounter', `${root}/encounter/${one.id}`)),
    ]),
    ...shelved,
    ...campaign.recaps.map((one) => place(one.name, 'Recap', `${root}/recaps/${one.id}`)),
  ]
}

async function ruleCommands(campaign: Campaign | undefined): Promise<PaletteCommand[]> {
  const systems = knownSystems().filter(({ id }) => !campaign || id === campaign.system)
  const lists = systems.map(async (system) =>
    (await loadReference(system, campaign)).map((one) => ({
      label: one.title,
      group: `${system.name}: ${one.topic}`,
      background: true,
      words: `rule ${one.text} ${one.ours ?? ''}`,
      detail: one.mark ? `★ ${one.mark}. ${one.text}` : one.text,
      run: () => openOverlay({ name: 'reference', system: system.id, article: articlePath(one) }),
    })),
  )
  return (await Promise.all(lists)).flat()
}

/** Saves, entries and rules. Outside a campaign, the entries are those of the latest one. */
export async function storedCommands(): Promise<PaletteCommand[]> {
  const here = whereabouts()
  const [campaigns, fights] = await Promise.all([listCampaigns(), listFights()])
  const id = here.campaign ?? campaigns.find(({ archived }) => !archived)?.id
  const campaign = id === undefined ? undefined : await campaignAt(id)
  const shown = router.currentRoute.value.params.fight
  const builders = here.campaign && campaign && (await systemById(campaign.system).builders())
  const fromFight = () => import('../campaigns/from-fight')
  return [
    ...(shown ? await (await fromFight()).joinCommands(String(shown), useFight().run) : []),
    ...(builders ? screens((link) => link.labelIn?.(builders)) : []),
    ...fights
      .filter((fight) => fight.ended === null && fight.id !== shown)
      .map((fight) => place(fight.name, `Paused in round ${fight.round}`, `/fight/${fight.id}`)),
    ...campaigns.map((one) => place(one.name, 'Campaign', `/campaign/${one.id}`)),
    ...(id && campaign ? entryCommands(id, campaign, here.fight !== undefined) : []),
    ...(await ruleCommands(here.campaign ? campaign : undefined)),
  ]
}
