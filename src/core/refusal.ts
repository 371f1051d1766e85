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

/** An error from another thread keeps its name but not its class. This gives a refusal its class back. */
export function fromThread(error: unknown): unknown {
  return error instanceof Error && error.name === 'Refusal' ? new Refusal(error.message) : error
}
