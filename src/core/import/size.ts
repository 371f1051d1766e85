import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { withCommas } from '../words'

export function checkSize(bytes: number): void {
  if (bytes <= LIMITS.importBytes) return
  throw new Refusal(
    `This is larger than the limit of ${LIMITS.importBytes / 2 ** 20} MB for an import.`,
  )
}

export function checkLines(count: number): void {
  if (count <= LIMITS.importLines) return
  throw new Refusal(
    `This has more than ${withCommas(LIMITS.importLines)} lines, which is the limit for one import.`,
  )
}
