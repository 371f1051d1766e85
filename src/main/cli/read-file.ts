import { decode } from '@core/import/decode'
import { checkSize } from '@core/import/size'
import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
  EPERM: 'you may not read it',
  EBUSY: 'another program has it open',
}

/** A file named on the command line, as text. */
export async function readTextFile(path: string): Promise<ReturnType<typeof decode>> {
  const refuse = ({ code = '', message }: NodeJS.ErrnoException): never => {
    throw new Refusal(`Cannot read ${path}: ${CAUSES[code] ?? message}.`)
  }
  checkSize((await stat(path).catch(refuse)).size)
  // A pipe has no size, so reading stops just past the limit.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.importBytes })).catch(refuse)
  checkSize(bytes.length)
  return decode(bytes)
}
