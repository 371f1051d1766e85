/** Reads imports, so that no size of file holds up the page. */
import type { Campaign } from '@core/campaign/schema'
import { contextFor } from '@core/import/context'
import { decode } from '@core/import/decode'
import { readImport } from '@core/import/read'
import { systemOfText } from '@core/import/read-export'
import { checkSize } from '@core/import/size'
import { Refusal } from '@core/refusal'
import { systemById } from '@core/systems/registry'
import { expose } from 'comlink'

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

  /** Without a campaign, it reads for an empty one, of the system that the text asks for. */
  async read(text: string, asList: boolean, into?: Campaign) {
    const context = await contextFor(into ? systemById(into.system) : systemOfText(text), into)
    return { reading: await readImport(text, context, asList), campaign: context.campaign }
  },
}

export type Work = typeof work

expose(work)
