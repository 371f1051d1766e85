import type { Dice } from '../dice/dice'
import { impossibleTotal, rollFromPools } from '../dice/notation'
import type { LogLine } from '../history/schema'

/** Collects what a command says. */
export class Log {
  readonly lines: LogLine[] = []

  heading(text: string): void {
    this.lines.push({ kind: 'heading', text })
  }

  say(text: string, detail?: string, rulings: readonly string[] = []): void {
    this.lines.push({
      kind: 'event',
      text,
      ...(detail && { detail }),
      ...(rulings.length > 0 && { rulings: [...new Set(rulings)] }),
    })
  }

  /** Says what has happened by one of our rulings. */
  cite(ruling: string, text: string, detail?: string): void {
    this.say(text, detail, [ruling])
  }

  /** Rules warn and never block. */
  warn(...texts: (string | undefined)[]): void {
    for (const text of texts) if (text) this.lines.push({ kind: 'warning', text })
  }
}

/** What a rule gets besides the fight. A simulation has no log, and so builds no text. */
export interface RuleContext {
  dice: Dice
  log: Log | undefined
}

/** The total that was called out at the table, or else a roll. */
export function typedOrRolled(
  ctx: RuleContext,
  typed: number | undefined,
  count: number,
  sides: number,
): number {
  if (typed === undefined) return ctx.dice.roll(count, sides)
  ctx.log?.warn(impossibleTotal(rollFromPools({ count, sides }), typed))
  return typed
}
