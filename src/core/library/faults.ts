import { Refusal } from '../refusal'

/** Why something is refused, if it is, for a builder that warns where a fight would refuse. */
export function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt()
    return undefined
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
}
