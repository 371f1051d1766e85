import { LIMITS } from '../limits'
import { Refusal } from '../refusal'

export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.importBytes) return
  throw new Refusal(
    `This is larger than the limit of ${LIMITS.importBytes / 2 ** 20} MB for an import.`,
  )
}
