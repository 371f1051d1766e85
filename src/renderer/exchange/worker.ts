/** Reads imports, so that no size of file holds up the page. */
import type { Campaign } from '@core/campaign/schema'
import { contextFor } from '@core/import/context'
import { decode } from '@core/import/decode'
import { readImport, type Reading } from '@core/import/read'
import { systemOfText } from '@core/import/read-export'
import { checkSize } from '@core/import/size'
import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { DEFAULT_SYSTEM, systemById } from '@core/systems/registry'
import { expose } from 'comlink'

/** Entries are larger than their stat lines, and a save takes four times the largest file. */
const MOST_JSON = 3 * LIMITS.importBytes

export interface Read {
  reading: Reading
  campaign: Campaign
}

const work = {
  async decode(file: File) {
    checkSize(file.size)
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal(`Cannot read ${file.name}. Is it a folder, or has it been moved?`)
    })
    const decoded = decode(new Uint8Array(bytes))
    if (decoded.text.trim() === '') throw new Refusal(`${file.name} is empty.`)
    return decoded
  },

  /**
   * Without a campaign, it reads for an empty one, of the system that the text asks for. It gives
   * a `Read` as JSON, which the page takes in several times as fast as a cloned object.
   */
  async read(text: string, asList: boolean, into?: Campaign): Promise<string> {
    const context = await contextFor(into ? systemById(into.system) : systemOfText(text), into)
    const reading = await readImport(text, context, asList)
    const json = JSON.stringify({ reading, campaign: context.campaign } satisfies Read)
    if (json.length <= MOST_JSON) return json
    throw new Refusal('This holds more than can be saved at once. Import it in parts.')
  },

  /** Most of a first reading is the readers setting themselves up, so that is done beforehand. */
  async rehearse(into?: Campaign) {
    const { example } = await (into ? systemById(into.system) : DEFAULT_SYSTEM).reader()
    await work.read((await work.decode(new File([example], ''))).text, false, into)
  },
}

export type Work = typeof work

expose(work)
