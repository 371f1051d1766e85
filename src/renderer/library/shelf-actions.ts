import { deleteEntries, findUses } from '@core/campaign/uses'
import { copying, type ShelfId } from '@core/library/entries'
import type { Shelf } from '@core/library/shelf'
import { quoted, withCommas } from '@core/words'
import { shallowRef } from 'vue'
import { notify } from '../api/notices'
import { useCampaign } from '../campaigns/store'
import type { Browsing } from './browsing'
import type { ShelfRow } from './rows'
import { newId } from './workbench'

/** `“Conscript”`, or `12 entries`. */
export function wordsFor(rows: readonly ShelfRow[]): string {
  const [only] = rows
  return only && rows.length === 1 ? quoted(only.name) : `${withCommas(rows.length)} entries`
}

/** Where a shelf's entries can be copied to. */
const DESTINATIONS: Partial<Record<ShelfId, ShelfId>> = { roster: 'party', garage: 'party' }

export function useShelfActions(shelf: Shelf, browsing: Browsing) {
  const store = useCampaign()
  const asking = shallowRef<{ rows: readonly ShelfRow[]; uses: string[] }>()

  function create({ noun, make }: Shelf['makes'][number], name = `New ${noun}`) {
    const id = newId()
    store.edit(`Add ${quoted(name)}`, make(id, name))
    browsing.query.value = browsing.filter.value = ''
    browsing.show(id)
  }

  function copy(rows: readonly ShelfRow[], to: ShelfId, label: string): string[] {
    const copies = new Map(rows.map(({ id }) => [id, newId()]))
    store.edit(label, copying(shelf.id, to, copies))
    return [...copies.values()]
  }

  function duplicate(rows: readonly ShelfRow[]) {
    const ids = copy(rows, shelf.id, `Duplicate ${wordsFor(rows)}`)
    browsing.show(ids[0] ?? '')
    if (ids.length > 1) browsing.ticked.value = new Set(ids)
  }

  const destination = DESTINATIONS[shelf.id]
  function send(rows: readonly ShelfRow[]) {
    if (!destination) return
    copy(rows, destination, `Copy ${wordsFor(rows)} to the ${destination}`)
    notify(`Copied ${wordsFor(rows)} to the ${destination}.`)
  }

  function remove(rows: readonly ShelfRow[]) {
    const gone = new Set(rows.map(({ id }) => id))
    const { shown, cursor, open } = browsing
    const stays = ({ id }: ShelfRow) => !gone.has(id)
    const next =
      open.value && stays(open.value)
        ? open.value
        : (shown.value.slice(cursor.value + 1).find(stays) ?? shown.value.findLast(stays))
    asking.value = undefined
    store.edit(`Delete ${wordsFor(rows)}`, (draft) => deleteEntries(draft, gone))
    browsing.show(next?.id ?? '')
  }

  /** What is not in use goes at once, since undo brings it back. */
  function askToRemove(rows: readonly ShelfRow[]) {
    const names = new Map(rows.map(({ id, name }) => [id, name]))
    const uses = findUses(store.campaign, names.keys()).map(({ id, where }) =>
      rows.length === 1 ? `in ${where}` : `${quoted(names.get(id) ?? '')}, in ${where}`,
    )
    if (uses.length > 0) asking.value = { rows, uses }
    else if (rows.length > 0) remove(rows)
  }

  return { asking, destination, create, duplicate, send, remove, askToRemove }
}

export type ShelfActions = ReturnType<typeof useShelfActions>
