/** Input that cannot be used. The message names the cause and is written for the GM. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** Why something is refused, if it is, for code that warns rather than stops. */
export function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt()
    return undefined
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
}
