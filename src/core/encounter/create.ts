import { seedState } from '../dice/dice'

/** What every fight holds before anyone is in it. A system adds its own fields and its house rules. */
export function blankFight<System extends string>(
  system: System,
  { campaign, name, seed }: { campaign: string; name: string; seed: number },
) {
  return {
    system,
    campaign,
    name,
    generator: seedState(seed),
    round: 0,
    ended: null,
    units: [],
    groups: [],
    copies: {},
    turns: [],
    order: [],
    passed: 0,
    current: null,
  }
}
