/** What the GM does in a tab, without waiting for it to be saved. Each gives false if it cannot. */
import { newEntry } from '@core/campaign/create'
import { recordEdit } from '@core/campaign/edit'
import { setPortrait } from '@core/campaign/portraits'
import type { Campaign } from '@core/campaign/schema'
import { standing } from '@core/campaign/wear'
import { perform } from '@core/fight/engine'
import type { Fight } from '@core/fight/schema'
import { redone } from '@core/history/patches'
import type { Edit, Step } from '@core/history/schema'
import type { Ref } from '@main/storage/layout'
import { BULK, CAMPAIGN, keyFor } from './disk'
import type { Mark } from './oracle'
import type { Tab } from './tab'
import type { World } from './world'

export const stateIn = <State>(tab: Tab, ref: Ref) =>
  tab.open.get(keyFor(ref))?.doc.value.state as State | undefined

/** As the tracker does, it passes the results on whenever an edit ends or reopens a fight. */
function commit(world: World, tab: Tab, ref: Ref, edit: Edit) {
  const before = stateIn<Partial<Fight>>(tab, ref)
  tab.open.get(keyFor(ref))?.commit(edit)
  const after = stateIn<Partial<Fight>>(tab, ref)
  const marks = world.oracle.moved(ref, before, after)
  world.unsaved.get(tab)?.push(...marks)
  if (ref !== CAMPAIGN) world.note(`in ${ref.id},`)
  if (before?.ended !== after?.ended) void tab.begin(tab.page.settleFight(ref.id))
  return true
}

function editCampaign(world: World, tab: Tab, recipe: (draft: Campaign, word: string) => unknown) {
  const campaign = stateIn<Campaign>(tab, CAMPAIGN)
  if (!campaign) return false
  const { word } = world.oracle.newMark(CAMPAIGN)
  const step = recordEdit(campaign, word, (draft) => recipe(draft, word))?.step
  return step !== undefined && commit(world, tab, CAMPAIGN, { kind: 'do', step })
}

/** Makes a command and a mark in the fight's name one step, so that they are undone together. */
function play(world: World, tab: Tab, ref: Ref, step: Step, hit?: Mark['hit']) {
  const { word } = world.oracle.newMark(ref, hit)
  const after = redone(stateIn<Fight>(tab, ref) as Fight, [step])
  const mark = recordEdit(after, word, (draft) => (draft.name += ` ${word}`))?.step as Step
  const patches = [...step.patches, ...mark.patches]
  const inverse = [...mark.inverse, ...step.inverse]
  return commit(world, tab, ref, { kind: 'do', step: { ...step, patches, inverse } })
}

/** One of the fights that this tab has open, and most often the latest. */
function someFight(world: World, tab: Tab, isWanted: (fight: Fight, ref: Ref) => boolean) {
  const fights = world.refs.slice(1).flatMap((ref) => {
    const fight = stateIn<Fight>(tab, ref)
    return fight && isWanted(fight, ref) ? { ref, fight } : []
  })
  return fights.length > 0 ? world.chance.pick([...fights, ...fights.slice(-1)]) : undefined
}

const historyIn = (tab: Tab, ref: Ref) => tab.open.get(keyFor(ref))?.doc.value
const endsFight = ({ patches }: Step) => patches.some(({ path }) => path[0] === 'ended')

function undo(world: World, tab: Tab, ref?: Ref) {
  if (!ref || !historyIn(tab, ref)?.past.length) return false
  return commit(world, tab, ref, { kind: 'undo', count: 1 })
}

function redo(world: World, tab: Tab, ref?: Ref) {
  if (!ref || !historyIn(tab, ref)?.future.length) return false
  return commit(world, tab, ref, { kind: 'redo' })
}

export const EDITS = {
  'type a note': (world, tab) =>
    editCampaign(world, tab, (draft, word) => (draft.notes += ` ${word}`)),

  'add an entry': (world, tab) =>
    editCampaign(world, tab, ({ roster }, word) =>
      roster.push(newEntry(`entry-${word.slice(1)}`, { ...roster[0]?.sheet, name: word })),
    ),

  'add a portrait': (world, tab) =>
    editCampaign(world, tab, (draft, word) =>
      setPortrait(draft, word, `data:image/png;base64,${BULK}`),
    ),

  'write on a recap': (world, tab) =>
    Boolean(stateIn<Campaign>(tab, CAMPAIGN)?.recaps.length) &&
    editCampaign(world, tab, ({ recaps }, word) => {
      const recap = world.chance.pick(recaps)
      recap.notes += `${recap.notes ? '' : BULK} ${word}`
    }),

  'refresh the party'(world, tab) {
    const campaign = stateIn<Campaign>(tab, CAMPAIGN)
    if (!campaign?.recaps.length) return false
    return editCampaign(world, tab, (draft, word) => {
      world.oracle.refreshed(word, campaign)
      tab.page.refreshParty(world.catalog, draft)
      draft.notes += ` ${word}`
    })
  },

  'undo in the campaign': (world, tab) => undo(world, tab, CAMPAIGN),
  'redo in the campaign': (world, tab) => redo(world, tab, CAMPAIGN),

  /** No one is ever dealt all that they have, so no sum is cut off at 0. */
  'deal damage'(world, tab) {
    const { chance, catalog, gm, oracle } = world
    const campaign = stateIn<Campaign>(tab, CAMPAIGN)
    const running = someFight(world, tab, ({ ended }) => ended === null)
    if (!campaign || !running) return false
    const { ref, fight } = running
    const member = chance.pick(campaign.party.filter(({ sheet }) => catalog.canRide(sheet)))
    const [{ max = 0 } = {}] = standing(catalog, campaign, member).gauges
    const damage = Math.min(1 + chance.below(2), max - 1 - oracle.dealtTo(member.id))
    const unit = fight.units.findIndex((one) => Object(one).origin === member.id)
    if (damage === 0 || unit < 0) return false
    const flow = gm.tracker.adjust(fight, unit).next(-damage)
    if (flow.kind !== 'run') throw new Error('Typed damage asks for something more')
    const { step } = perform(gm.tracker.engine, fight, flow.command)
    return play(world, tab, ref, step, { member: member.id, damage })
  },

  'end a fight'(world, tab) {
    const running = someFight(world, tab, ({ ended }) => ended === null)
    const [step] = running ? world.gm.end(running.fight) : []
    return running !== undefined && step !== undefined && play(world, tab, running.ref, step)
  },

  'undo damage': (world, tab) =>
    undo(world, tab, someFight(world, tab, ({ ended }) => ended === null)?.ref),

  'undo an ending': (world, tab) =>
    undo(world, tab, someFight(world, tab, ({ ended }) => ended !== null)?.ref),

  'redo an ending'(world, tab) {
    const canRedo = (_: Fight, ref: Ref) => !!historyIn(tab, ref)?.future.at(-1)?.some(endsFight)
    return redo(world, tab, someFight(world, tab, canRedo)?.ref)
  },

  'ask for a recap'(world, tab) {
    const ended = someFight(world, tab, ({ ended }) => ended !== null)
    return ended !== undefined && Boolean(tab.begin(tab.page.settleFight(ended.ref.id)))
  },

  'open the campaign': (_, tab) => Boolean(tab.begin(tab.page.loadCaughtUp(CAMPAIGN.id))),
} satisfies Record<string, (world: World, tab: Tab) => boolean>

const OFTEN = [
  'type a note',
  'add a portrait',
  'deal damage',
  'deal damage',
  'end a fight',
] as const
const DECK = [...Object.keys(EDITS), ...OFTEN] as (keyof typeof EDITS)[]

export function makeEdit(world: World, tab: Tab, name: keyof typeof EDITS): boolean {
  const made = world.oracle.marks.length
  if (!EDITS[name](world, tab)) return false
  world.count(name)
  world.note(`${world.nameTab(tab)}: ${name} ${world.oracle.marks[made]?.word ?? ''}`)
  return true
}

/** One to three edits, of any kinds that are possible in this tab. Those not yet made come first. */
export function editAtRandom(world: World, tab: Tab) {
  for (let left = world.chance.below(3); left >= 0; left--) {
    world.chance
      .shuffled(DECK)
      .sort((a, b) => Number(world.counts.has(a)) - Number(world.counts.has(b)))
      .some((name) => makeEdit(world, tab, name))
  }
}
