/** Input that cannot be used. The message names the cause and is written for the GM. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** A result, or the words of its refusal. Unlike an error, it crosses between threads as it is. */
export type Reply<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: string }

export function reply<T>(work: () => T): Reply<T> {
  try {
    return { value: work() }
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message }
    throw error
  }
}

/** Why something is refused, if it is, for code that warns rather than stops. */
export const catchRefusal = (attempt: () => unknown) => reply(attempt).refusal

/** An error from another thread keeps its name but not its class. This gives a refusal its class back. */
export function fromThread(error: unknown): unknown {
  return error instanceof Error && error.name === 'Refusal' ? new Refusal(error.message) : error
}
