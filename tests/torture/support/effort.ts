/** `npm run torture` runs these tests at full length, and `npm test` runs them short. */
export const LONG = import.meta.env.MODE === 'torture'

export const SEED = Number(process.env.SEED ?? 1)
