import type { Command } from '../definition/commands'
import type { Dice } from '../dice/dice'
import type { Fight } from '../fight/schema'
import type { Question } from '../odds/odds'

/** What a system's `odds-cases.ts` exports, so that its odds can be checked against its table. */
export interface OddsCases<F extends Fight = Fight, C extends Command = Command> {
  /** Every face of every die is played, so a pool should have no more than four dice. */
  questions: readonly Question[]
  /** The question as a fight whose target comes last, and the commands that begin the attack. */
  begin(question: Question): { fight: F; commands: C[] }
  /** The command that the attack waits for, until it is over. `dice` are for a roll that is called out. */
  next?(fight: F, question: Question, dice: Dice): C | undefined
  /** Facts to note after each command, from the fight and its log. Once true, each stays true. */
  watch(fight: F, log: string): { hit: boolean } & Record<string, boolean>
  /** For a system that lists outcomes: the label of the one that has come about. */
  outcome?(target: F['units'][number], noted: Record<string, boolean>): string
}
