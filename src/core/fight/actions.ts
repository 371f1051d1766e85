/** What a combatant can spend a turn on, with each action's words and rule in one place. */
import type { Handler, Handlers } from '../definition/commands'
import { unitLabel, unitName } from './combatants'
import type { Fight, Id } from './schema'
import type { RuleContext } from './context'
import { unitAt } from './units'

type Action = { type: string; unit: Id; target?: Id }

export type ActionRule<F extends Fight, A> = (
  fight: F,
  unit: F['units'][number],
  action: A,
  ctx: RuleContext,
) => void

interface ActionKind<F extends Fight, A> {
  /** What stands between the actor's name and any target's, such as `shoots at`. */
  text: string | ((action: A, unit: F['units'][number]) => string)
  /** It applies an attack, which can be reopened. */
  reopens?: true
  /** What it does, besides what the game charges for it. */
  run?: ActionRule<F, A>
}

/** `More` is whatever else the game says of each action, such as what it costs. */
export function defineActions<F extends Fight, A extends Action, More = unknown>(kinds: {
  [Type in A['type']]: ActionKind<F, Extract<A, { type: Type }>> & More
}) {
  const actionKind = ({ type }: Pick<A, 'type'>) => kinds[type] as ActionKind<F, A> & More

  /** `Ana shoots at Bandit 2`. */
  function actionText(fight: F, action: A): string {
    const unit = unitAt(fight, action.unit)
    const { text } = actionKind(action)
    const whom = action.target === undefined ? '' : ` ${unitName(fight, action.target)}`
    return `${unitLabel(unit)} ${typeof text === 'string' ? text : text(action, unit)}${whom}`
  }

  /** A handler for each action. `run` is the game's rule for taking any action. */
  function actionHandlers(run: Handler<F, A>['run']) {
    const handlers = Object.keys(kinds).map((type) => {
      const { reopens } = actionKind({ type })
      return [type, { by: 'unit', label: actionText, reopens, run }]
    })
    return Object.fromEntries(handlers) as Handlers<F, A>
  }

  return { actionKind, actionText, actionHandlers }
}

export const moveText = ({ away }: { away: boolean }) => `moves ${away ? 'away from' : 'toward'}`
