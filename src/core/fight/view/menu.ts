/** Shorthands for building menu items, and the items that most games have. */
import type { Id } from '../schema'
import { asFlow, choose, pickAnyone, run, type CommandOrFlow } from './flows'
import type { MenuItem, Option } from './view'

export function menuItem<C>(
  label: string,
  does: CommandOrFlow<C>,
  more: Partial<MenuItem<C>> = {},
): MenuItem<C> {
  return { label, flow: asFlow(does), ...more }
}

/** A menu item with a button on the card. While the button is not `shown`, the key still works. */
export function button<C>(
  label: string,
  key: string | undefined,
  does: CommandOrFlow<C>,
  shown = true,
): MenuItem<C> {
  return menuItem(label, does, { key, shown })
}

/** A button that opens a list of options. With no options, there is no button. */
export function listButton<C>(label: string, key: string, prompt: string, options: Option<C>[]) {
  return options.length > 0 && button<C>(label, key, () => choose(prompt, options))
}

export const nextRoundMenuItem = <C>(does: CommandOrFlow<C>) =>
  menuItem('Next round', does, { key: 'N', role: 'next-round' })

type ActNow = { type: 'actNow'; unit: Id }

/** Lets someone act out of order. Those `yetToAct` are suggested, and `pickRow` may insist on them. */
export function someoneElseMenuItem(
  yetToAct: () => { id: Id }[],
  pickRow = pickAnyone,
): MenuItem<ActNow> {
  const actNow = (unit: Id) => run<ActNow>({ type: 'actNow', unit })
  const ask = () => pickRow('Who acts now', yetToAct(), actNow)
  return menuItem<ActNow>('Someone else', ask, { key: '.' })
}
