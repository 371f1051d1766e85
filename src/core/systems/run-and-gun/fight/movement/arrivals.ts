/** Reinforcements and drops. */
import { setDistance, setDistances } from '../../../../fight/battlefield/battlefield'
import { isWaiting } from '../../../../fight/rounds'
import type { RuleContext } from '../../../../fight/context'
import { BAND_NAMES, LONG, MEDIUM } from '../../bands'
import type { CommandOf } from '../commands'
import { callForDice } from '../defence/dodge'
import { giveTurns } from '../rounds/order'
import { openStep } from '../rounds/pending'
import type { Fight, Group, Unit } from '../schema'
import { groupAt, isStanding } from '../units'
import { groupName } from './groups'
import { rangeThroughAir } from './range'

/** The round of a drop counts as its first, so Drop Speed 2 lands at the start of the third. */
export function startDrop(fight: Fight, group: Group): void {
  if (group.drop?.lands === 0) group.drop.lands = Math.max(1, fight.round) + group.drop.speed
}

/** Starts the drop of a group that has just arrived, and opens the landing of one that is due. */
export function askWhereItLands(fight: Fight, group: Group): void {
  if (!group.drop || isWaiting(fight, group)) return
  startDrop(fight, group)
  if (group.drop.lands <= fight.round && isStanding(fight, group))
    fight.pending.push({ kind: 'land', group: group.id })
}

/** Gives newcomers their turns and their dodge dice, and lands those who are due. */
export function enter(fight: Fight, units: Unit[], ctx: RuleContext): void {
  if (fight.round === 0) return
  giveTurns(fight, units)
  callForDice(fight, ctx, units)
  for (const id of new Set(units.map(({ group }) => group)))
    askWhereItLands(fight, groupAt(fight, id))
}

/** The GM can cut a drop short. */
export function landNow(fight: Fight, command: CommandOf<'landNow'>): void {
  const group = groupAt(fight, command.group)
  if (group.drop) group.drop.lands = Math.max(1, fight.round)
  askWhereItLands(fight, group)
}

export function land(fight: Fight, { near, band }: CommandOf<'land'>, ctx: RuleContext): void {
  const group = groupAt(fight, openStep(fight, 'land').group)
  fight.pending.pop()
  group.drop = null
  setDistances(fight, group, (other) => rangeThroughAir(group, other) ?? MEDIUM)
  const beside = near === null ? undefined : groupAt(fight, near)
  if (beside) setDistance(fight, group, beside, band)
  if (band === LONG) ctx.log?.warn('A drop lands at Medium range or nearer.')
  ctx.log?.say(
    `${groupName(fight, group)}: landed${beside ? ` at ${BAND_NAMES[band]} range to ${groupName(fight, beside)}` : ''}`,
  )
}
