/** Reads imports, so that no size of file holds up the page. */
import type { Campaign } from '@core/campaign/schema'
import { contextFor } from '@core/import/context'
import { decode } from '@core/import/decode'
import { readImport } from '@core/import/read'
import type { ImportResult } from '@core/import/reading'
import { systemOfText } from '@core/import/read-export'
import { checkSize } from '@core/import/size'
import { describeUnsaved, readUnsavedWork } from '@core/import/unsaved'
import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { transfer } from 'comlink'
import { splitIntoPieces, type Piece } from './pieces'

/** Entries are larger than their stat lines, and a save takes four times the largest file. */
const MOST_JSON = 3 * LIMITS.importBytes

export interface Read {
  /** An export's `found` is left empty, since it only repeats the parcel. */
  reading: ImportResult
  campaign: Campaign
}

/** A file that was dropped is already on its way, and must not wait behind a rehearsal. */
const IDLE_MS = 20
let hasWorked = false

export const work = {
  async decode(file: File) {
    hasWorked = true
    checkSize(file.size)
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal(`Cannot read ${file.name}. Is it a folder, or has it been moved?`)
    })
    const decoded = decode(new Uint8Array(bytes))
    if (decoded.text.trim() === '') throw new Refusal(`${file.name} is empty.`)
    return decoded
  },

  /** If the text is the work of a page that could not save, that work and a line on each part. */
  unsaved(text: string) {
    const documents = readUnsavedWork(text)
    return documents && { documents, lines: describeUnsaved(documents) }
  },

  /**
   * Without a campaign, it reads for an empty one, of the system that the text asks for. It gives
   * a `Read` in pieces of JSON, which the page takes in several times as fast as a cloned object.
   */
  async read(text: string, asList: boolean, into?: Campaign): Promise<Piece[]> {
    hasWorked = true
    const context = await contextFor(into ? systemById(into.system) : systemOfText(text), into)
    const reading = await readImport(text, context, asList)
    if (reading.parcel) reading.found = []
    const pieces = splitIntoPieces({ reading, campaign: context.campaign } satisfies Read)
    const buffers = pieces.map(({ buffer }) => buffer)
    if (pieces.reduce((sum, { length }) => sum + length, 0) <= MOST_JSON)
      return transfer(pieces, buffers)
    throw new Refusal('This holds more than can be saved at once. Import it in parts.')
  },

  /** Most of a first reading is the readers setting themselves up, so that is done while they wait. */
  async rehearse(into?: Campaign) {
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS))
    if (hasWorked) return
    const { example } = await (into ? systemById(into.system) : DEFAULT_SYSTEM).reader()
    await work.read((await work.decode(new File([example], ''))).text, false, into)
  },
}

export type Work = typeof work
