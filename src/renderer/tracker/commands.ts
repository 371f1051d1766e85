/** What the palette offers in a fight. */
import { compact } from '@core/fight/view/flows'
import type { Flow, MenuItem, RowRef } from '@core/fight/view/view'
import { at } from '@core/lookup'
import { router } from '../app/router'
import { portraitActions } from '../portraits/actions'
import type { PaletteCommand } from '../ui/UiPalette.vue'
import { dialog, type DialogName } from './dialogs/dialog'
import { useFight } from './fight-store'
import { useFlow } from './flow-store'
import { REOPEN_KEY, useBindings } from './keys/bindings'
import { openPlayerScreen } from './player-link'
import { portraitFor } from './portraits'
import { useView } from './view-store'

const fromFight = () => import('../campaigns/from-fight')

const ADDING_WORDS = 'reinforcements enemies new'

const toPaletteCommand =
  (group: string) =>
  (menuItem: MenuItem & { reopens?: boolean }): PaletteCommand => ({
    label: menuItem.label,
    group: menuItem.reopens ? 'Last attack' : group,
    words: menuItem.role === 'add' ? ADDING_WORDS : '',
    key: useBindings().boundKey(menuItem.key),
    run: () => useFlow().take(menuItem),
  })

export function selectedName(): string {
  const { tracker, fight } = useFight()
  const { selected } = useView()
  return selected === undefined ? '' : tracker.name(fight, selected)
}

/** All that a double click changes on a row, for the keyboard and for chips that do not fit. */
function overwriteCommands(ref: RowRef, group: string): PaletteCommand[] {
  const { fight, tracker } = useFight()
  const { name, figures, health, gear, counters, chips } = tracker.row(fight, ref)
  const command = (label: string, edit?: () => Flow) =>
    edit ? { label, group, run: () => useFlow().overwrite(name, edit) } : []
  return [
    ...compact([...figures, health, gear?.ammo, ...counters]).flatMap(({ label, edit }) =>
      command(`Overwrite ${label}`, edit),
    ),
    ...chips.flatMap(({ label, edit }) => command(`Change or end “${label}”`, edit)),
  ]
}

export function rowCommands(group: string): PaletteCommand[] {
  const { selected, rowMenu } = useView()
  if (selected === undefined) return []
  const save = async () => (await fromFight()).saveToRoster(useFight().fight, selected)
  const { fight, tracker } = useFight()
  const { rows, findRow } = useView()
  const row = findRow(selected)
  // A boss's sections stand under a row of its own, which is the one with a face.
  const head = row?.nested && rows.find((one) => one.group === row.group && one.units.length === 0)
  const name = head ? tracker.row(fight, head).name : at(fight.units, selected).name
  return [
    ...rowMenu.map(toPaletteCommand(group)),
    ...(row && fight.ended === null ? overwriteCommands(row, group) : []),
    { label: 'Save to the roster', group, run: save },
    ...portraitActions(fight.campaign, name, portraitFor(name)).map((one) => ({ ...one, group })),
  ]
}

export async function addFromRoster(name = ''): Promise<void> {
  const form = await (await fromFight()).rosterFlow(useFight().fight, name)
  useFlow().start(() => form)
}

/** A row out of view has no badge in a large fight, so each can be found by name too. */
function rowPicks(): PaletteCommand[] {
  const { tracker, fight } = useFight()
  return useView().rows.flatMap((row) => {
    const lead = tracker.lead(fight, row)
    if (lead === undefined) return []
    const run = () => useFlow().pickRow(lead, row.units)
    return { label: tracker.name(fight, lead), group: 'Select or aim', run }
  })
}

function pendingCommands(): PaletteCommand[] {
  const { tracker, fight } = useFight()
  return tracker
    .tray(fight)
    .flatMap(({ label, text, flow }) =>
      flow ? { label: text, group: `Pending: ${label}`, run: () => useFlow().start(flow) } : [],
    )
}

export function fightCommands(): PaletteCommand[] {
  const store = useFight()
  const open = (name: DialogName) => () => (dialog.value = name)
  const shared = [
    { label: 'Add from the roster', words: ADDING_WORDS, run: () => addFromRoster() },
    store.undoLabel && { label: `Undo: ${store.undoLabel}`, key: 'Ctrl+Z', run: store.undo },
    store.redoLabel && { label: `Redo: ${store.redoLabel}`, key: 'Ctrl+Shift+Z', run: store.redo },
    store.reopened && {
      label: 'Reopen the last attack',
      key: useBindings().boundKey(REOPEN_KEY),
      run: store.reopen,
    },
    { label: 'Forecast from here', run: open('forecast') },
    { label: 'Player screen', run: openPlayerScreen },
    'outset' in store.fight && { label: 'Encounter notes', run: open('notes') },
    { label: 'Whole log', run: open('log') },
    {
      label: 'Pause, and go to the campaign',
      run: () => router.push(`/campaign/${store.fight.campaign}`),
    },
  ]
  return [
    ...useView().menu.map(toPaletteCommand('')),
    ...rowCommands(selectedName()),
    ...shared.flatMap((command) => (command ? { ...command, group: '' } : [])),
    ...pendingCommands(),
    ...rowPicks(),
  ]
}
