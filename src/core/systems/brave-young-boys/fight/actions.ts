/** What an action can be spent on, what it costs, and what the rules have against it. */
import type { CommandIn } from '../../../definition/commands'
import { defineActions, moveText } from '../../../fight/actions'
import { currentActor } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { moveBy } from '../../../fight/battlefield/groups'
import { unitLabel } from '../../../fight/combatants'
import type { RuleContext } from '../../../fight/context'
import { unitAt } from '../../../fight/units'
import { refill } from '../../../fight/weapons'
import { clamp } from '../../../limits'
import { at } from '../../../lookup'
import { bracketName, CLOSE } from '../ranges'
import { settings } from '../rulings'
import type { actions } from '../schemas'
import { PRO } from '../sheet'
import { attack } from './attack'
import { BREAKS } from './conditions'
import { threatsTo } from './onlookers'
import { currentPass, FREE_PASS, spend } from './order'
import { bracketTo, gunInHand, MOST_COVER, type Fight, type Unit } from './state'

export type Action = CommandIn<typeof actions>

/** The perk that would make this action free now. */
export function freeBy(unit: Unit, action: Action) {
  const { sleightOfHand, fastMover } = unit.sheet
  if (action.type === 'reload' || (action.type === 'switch' && sleightOfHand >= PRO))
    return unit.freeHands < sleightOfHand ? 'Sleight of Hand' : undefined
  const inOrOut = action.type === 'cover' && action.bonus > 0 !== unit.cover > 0
  return inOrOut && fastMover >= PRO && unit.freeCover === 0 ? 'Fast Mover' : undefined
}

const movesAimed = (unit: Unit) => unit.aiming && gunInHand(unit)?.lightweight === true

export const moveCost = (fight: Fight, unit: Unit) =>
  movesAimed(unit) ? settings(fight.rules).aimedMove : 1

function defiesCondition(fight: Fight, unit: Unit, action: Action): boolean {
  switch (unit.broken) {
    case 'berserk':
      if (action.type === 'cover') return action.bonus > unit.cover
      return action.type === 'move' && action.away
    case 'cowardice':
      if (action.type === 'cover') return action.bonus > 0 && action.bonus < MOST_COVER
      if (action.type === 'aim') return action.on
      return action.type === 'attack' || (action.type === 'move' && !action.away)
    case 'tactical': {
      const threats = threatsTo(fight, unit)
      if (threats.length > 0)
        return action.type === 'attack' && !threats.some(({ id }) => id === action.target)
      if (action.type === 'attack') return unit.cover === 0 || !unit.aiming
      return action.type === 'move' || (action.type === 'cover' && action.bonus === 0)
    }
    default:
      return false
  }
}

export function actionWarnings(fight: Fight, action: Action): string[] {
  const unit = unitAt(fight, action.unit)
  const who = unitLabel(unit)
  const moves = action.type === 'move'
  const condition =
    unit.broken !== null && defiesCondition(fight, unit, action) && BREAKS[unit.broken]
  const onlyMoves = currentPass(fight) === FREE_PASS && currentActor(fight)?.id === unit.id
  return [
    condition && `${condition.label}: ${condition.text}`,
    moves && unit.cover > 0 && `${who} must leave cover before moving.`,
    moves && unit.aiming && !movesAimed(unit) && `${who} must stop aiming before moving.`,
    moves &&
      unitAt(fight, action.target).side === unit.side &&
      'Ranges are kept only between the two sides.',
    onlyMoves &&
      !moves &&
      action.type !== 'skip' &&
      !freeBy(unit, action) &&
      'Fast Mover’s free action is only for moving.',
  ].filter((warning) => warning !== false)
}

function move(
  fight: Fight,
  unit: Unit,
  action: Action & { type: 'move' },
  { log }: RuleContext,
): void {
  const other = unitAt(fight, action.target)
  const bracket = bracketTo(fight, unit, other) + (action.away ? 1 : -1)
  const to = clamp(bracket, CLOSE, settings(fight.rules).brackets)
  moveBy(fight, unit, other, to - distanceBetween(fight, unit, other))
  unit.cover = 0
  if (!movesAimed(unit)) unit.aiming = false
  const now = bracketTo(fight, unit, other)
  log?.cite('range', actionText(fight, action), `Now at ${bracketName(now, fight.rules)}.`)
}

export const { actionKind, actionText, actionHandlers } = defineActions<Fight, Action>({
  attack: { text: ({ knife }) => (knife ? 'knifes' : 'attacks'), reopens: true, run: attack },
  move: { text: moveText, run: move },
  aim: {
    text: ({ on }) => `${on ? 'starts' : 'stops'} aiming`,
    run: (_, unit, { on }) => (unit.aiming = on),
  },
  cover: {
    text: ({ bonus }) => (bonus > 0 ? `takes cover +${bonus}` : 'leaves cover'),
    run: (_, unit, { bonus }) => (unit.cover = clamp(bonus, 0, MOST_COVER)),
  },
  switch: {
    text: ({ slot }, { sheet }) => `switches to the ${at(sheet.weapons, slot).name}`,
    run: (_, unit, { slot }) => (unit.held = slot),
  },
  reload: { text: 'reloads', run: (_, unit) => refill(unit) },
  use: { text: 'uses an object' },
  skip: { text: 'skips an action' },
})

export function act(fight: Fight, action: Action, ctx: RuleContext): void {
  const { log } = ctx
  const unit = unitAt(fight, action.unit)
  log?.warn(...actionWarnings(fight, action))
  const perk = freeBy(unit, action)
  if (perk) unit[perk === 'Fast Mover' ? 'freeCover' : 'freeHands']++
  else if (!spend(fight, unit, action.type === 'move' ? moveCost(fight, unit) : 1))
    log?.warn(`${unitLabel(unit)} has too few actions left.`)
  // An attack and a move write their own lines.
  if (!('target' in action) && action.type !== 'skip')
    log?.say(actionText(fight, action), perk && `No action, by ${perk}.`, perk && ['perks'])
  actionKind(action).run?.(fight, unit, action, ctx)
}
