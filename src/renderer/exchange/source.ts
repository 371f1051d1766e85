import type { Campaign } from '@core/campaign/schema'
import { destinationFor, emptied, type Destination } from '@core/import/context'
import type { ImportResult } from '@core/import/reading'
import { listContents } from '@core/import/shelves'
import { Refusal } from '@core/refusal'
import { systemById } from '@core/systems/registry'
import { watchDebounced } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import { whileBusy } from '../api/busy'
import { inSlices } from '../ui/in-slices'
import { arriving } from './host'
import { assembled } from './pieces'
import { useWorker } from './use-worker'
import type { Read, Work } from './work'

export interface Source {
  reading: ImportResult
  destination: Destination
}

/** A text box is slow with more than this, so longer text is held like a file. */
export const EDITABLE_LENGTH = 200_000

/** The text to import, from wherever it came, and what it reads as for a campaign, if any. */
export function useSource(into?: () => Campaign) {
  // Reading needs the campaign's options, and its armory for gear that is given by name.
  const options = () => into && { ...emptied(into()), armory: into().armory }
  const worker = useWorker((remote) => remote.rehearse(options()))
  const text = shallowRef('')
  const file = shallowRef<{ name: string; remarks: string[] }>()
  const asList = ref(false)
  const read = shallowRef<Source>()
  const unsaved = shallowRef<ReturnType<Work['unsaved']>>()
  const refusal = ref('')
  /** What is on show is of older text, and must not be imported. */
  const stale = ref(false)
  let changes = 0
  let readFor = 0

  function refuse(error: unknown) {
    if (!(error instanceof Refusal)) throw error
    read.value = undefined
    refusal.value = error.message
  }

  async function reread() {
    const mine = (readFor = changes)
    try {
      // Only JSON can be such work, and long text of any other kind is spared the journey.
      const work = /^\s*\{/.test(text.value.slice(0, 200))
        ? await worker.ask(async (remote) => remote.unsaved(text.value))
        : undefined
      if (mine !== changes) return
      unsaved.value = work
      if (!work && text.value.trim() !== '') {
        const pieces = await worker.ask((remote) =>
          remote.read(text.value, asList.value, options()),
        )
        const whole = await inSlices(assembled<Read>(pieces), () => mine === changes)
        if (!whole) return
        const { reading, campaign } = whole
        if (reading.parcel) reading.found = listContents(reading.parcel.campaign)
        const destination = await destinationFor(systemById(campaign.system), campaign)
        if (mine !== changes) return
        reading.remarks.unshift(...(file.value?.remarks ?? []))
        read.value = { reading, destination }
        refusal.value = ''
      } else read.value = undefined
    } catch (error) {
      if (mine === changes) refuse(error)
    } finally {
      if (mine === changes) stale.value = false
    }
  }

  function clear() {
    changes++
    worker.abandon()
    text.value = ''
    file.value = undefined
    read.value = undefined
    unsaved.value = undefined
    refusal.value = ''
    asList.value = false
  }

  async function load(chosen: File, mine: number) {
    try {
      const decoded = await worker.ask((remote) => remote.decode(chosen))
      if (mine !== changes) return
      file.value = { name: chosen.name, remarks: decoded.remarks }
      text.value = decoded.text
      await reread()
    } catch (error) {
      if (mine === changes) refuse(error)
    }
  }

  function open(chosen: File) {
    clear()
    const mine = changes
    return whileBusy(() => load(chosen, mine))
  }

  watch(
    [text, asList, file],
    () => {
      changes++
      stale.value = true
    },
    { flush: 'sync' },
  )
  // A file is read at once, so only typing is left to be read after a pause.
  watchDebounced([text, asList, file], () => readFor !== changes && whileBusy(reread), {
    debounce: 120,
  })
  watch(
    arriving,
    async (dropped) => {
      arriving.value = undefined
      if (dropped) await open(dropped)
    },
    { immediate: true },
  )

  return { text, file, asList, read, unsaved, refusal, stale, open, clear }
}
