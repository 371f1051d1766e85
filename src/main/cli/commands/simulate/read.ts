import { Refusal } from '@core/refusal'
import type { Named } from './simulate'

export async function readSubject(file: string, encounter: string | undefined): Promise<Named> {
  throw new Refusal(`${file} ${encounter ?? ''}cannot be read as an encounter.`)
}
