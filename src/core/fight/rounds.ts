/** The change of round, and reinforcements. */
import type { Handler } from '../definition/commands'
import { endEffectsWithRound } from './effects'
import type { Combatant, Fight, Group } from './schema'
import type { RuleContext } from './context'
import { setOrder } from './turns'
import { unitAt, unitsAt } from './units'

/** Whether any of a group have yet to arrive. */
export function isWaiting(fight: Fight, { members }: Group): boolean {
  return members.some((id) => unitAt(fight, id).presence === 'waiting')
}

export const waitingGroups = (fight: Fight) =>
  fight.groups.filter((group) => isWaiting(fight, group))

/** Puts a group's waiting members on the field, and gives them. They have no turns yet. */
export function bringIn<U extends Combatant>(
  fight: { units: U[] },
  group: Group,
  { log }: RuleContext,
): U[] {
  const arrivals = unitsAt(fight, group.members).filter(({ presence }) => presence === 'waiting')
  for (const unit of arrivals) unit.presence = 'present'
  group.arrives = null
  if (arrivals.length > 0) log?.say(`Reinforcements arrive: ${group.name}`)
  return arrivals
}

/** Fixes the round's order, in which each who acts has one turn. */
export function giveTurns<U extends Combatant, F extends Fight>(
  fight: F & { units: U[] },
  acts: (unit: U) => boolean,
  turnFor: (unit: U, id: number) => F['turns'][number],
): void {
  const units: U[] = fight.units
  setOrder<F>(fight, units.filter(acts).map(turnFor))
}

/** Ends what lasted for the round, counts the next, and brings in whoever is due. The order is the system's. */
export function beginRound(fight: Fight, ctx: RuleContext): void {
  endEffectsWithRound(fight)
  fight.round++
  ctx.log?.heading(`Round ${fight.round}`)
  for (const group of fight.groups)
    if (group.arrives !== null && group.arrives <= fight.round) bringIn(fight, group, ctx)
}

export function nextRoundHandler<F extends Fight, C>(run: Handler<F, C>['run']): Handler<F, C> {
  return { by: 'gm', label: ({ round }) => `Start round ${round + 1}`, run }
}
