import type { Destination } from './context'
import { isTable } from './findings'
import type { ImportResult } from './reading'
import type { PlainRecord } from './reader'

/** What was read, without ids, so that the same content always gives the same records. */
export function toRecords(
  { found, parcel }: ImportResult,
  { reader, campaign }: Destination,
): PlainRecord[] {
  return found.map(({ thing, notes, tags }) =>
    isTable(thing) ? thing : { ...reader.record(thing, parcel?.campaign ?? campaign), notes, tags },
  )
}
