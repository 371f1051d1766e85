/** Input that cannot be used. The message names the cause and is written for the GM. */
export class Refusal extends Error {
  override name = 'Refusal'
}
