import { plain, signed } from '../words'

/** One labelled term of a number. A number's parts sum to it. */
export interface Part {
  label: string
  value: number
  /** The id of our ruling that it rests on. */
  ruling?: string | undefined
}

/** Records a term where someone wants the parts, and gives its value back for the sum. */
export function part(
  parts: Part[] | undefined,
  label: string,
  value: number,
  ruling?: string,
): number {
  if (parts !== undefined && value !== 0) parts.push({ label, value, ruling })
  return value
}

export function sumParts(parts: readonly Part[]): number {
  return parts.reduce((sum, { value }) => sum + value, 0)
}

/** `Dodge 3, die +2, closing in −2`. A part of 0 is only a remark. */
export function partsText(parts: readonly Part[]): string {
  return parts
    .map(({ label, value }, index) =>
      value === 0 ? label : `${label} ${index === 0 ? plain(value) : signed(value)}`,
    )
    .join(', ')
}

export function citedRulings(parts: readonly Part[]): string[] {
  return parts.flatMap(({ ruling }) => ruling ?? [])
}
