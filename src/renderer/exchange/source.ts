import type { Context } from '@core/import/context'
import { readImport, type Reading } from '@core/import/read'
import { checkSize } from '@core/import/size'
import { Refusal } from '@core/refusal'
import { watchDebounced } from '@vueuse/core'
import { ref, shallowRef, watch } from 'vue'
import { whileBusy } from '../api/busy'
import { arriving } from './host'

/** A text box is slow with more than this, so longer text is held like a file. */
export const EDITABLE_LENGTH = 200_000

/** The text to import, from wherever it came, and what it reads as. */
export function useSource(contextOf: (text: string) => Promise<Context>) {
  const text = shallowRef('')
  const file = shallowRef<{ name: string; remarks: string[] }>()
  const asList = ref(false)
  const read = shallowRef<{ reading: Reading; context: Context }>()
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
      if (text.value.trim() !== '') {
        const context = await contextOf(text.value)
        const reading = await readImport(text.value, context, asList.value)
        if (mine !== changes) return
        reading.remarks.unshift(...(file.value?.remarks ?? []))
        read.value = { reading, context }
        refusal.value = ''
      } else read.value = undefined
    } catch (error) {
      if (mine === changes) refuse(error)
    } finally {
      if (mine === changes) stale.value = false
    }
  }

  function clear() {
    text.value = ''
    file.value = undefined
    read.value = undefined
    refusal.value = ''
    asList.value = false
  }

  async function load(chosen: File) {
    try {
      checkSize(chosen.size)
      const bytes = await chosen.arrayBuffer().catch(() => {
        throw new Refusal(`Cannot read ${chosen.name}. Is it a folder, or has it been moved?`)
      })
      const { decode } = await import('@core/import/decode')
      const decoded = decode(new Uint8Array(bytes))
      if (decoded.text.trim() === '') throw new Refusal(`${chosen.name} is empty.`)
      file.value = { name: chosen.name, remarks: decoded.remarks }
      text.value = decoded.text
      await reread()
    } catch (error) {
      refuse(error)
    }
  }

  function open(chosen: File) {
    clear()
    return whileBusy(() => load(chosen))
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

  return { text, file, asList, read, refusal, stale, open, clear }
}
