import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { isDeepStrictEqual } from 'node:util'
import { StorageError } from './errors'

export interface StorageNotice {
  id: string
  text: string
  tone: 'warning' | 'error'
  /** Lines to show under the text. */
  details?: string[]
  /** What the GM can answer, where it asks something. */
  choices?: string[]
  /** The campaign that the answer can leave behind its fights. */
  campaign?: string
}

/** Something in the data folder that only the GM can decide. */
export interface Question {
  /** The same for as long as it is about the same thing, though its words may change. */
  id: string
  text: string
  details: string[]
  campaign?: string
  /** Each answer's label, and what it does. */
  choices: Record<string, () => Promise<unknown>>
}

/** What storage has to tell or ask the GM. A notice stays until it is dismissed or answered. */
export class Notices extends EventEmitter<{ changed: [] }> {
  private readonly posted: StorageNotice[] = []
  private readonly questions = new Map<string, Question[]>()
  private readonly dismissed = new Set<string>()

  /** The same words are posted once, however often their cause is met. */
  post(text: string, tone: StorageNotice['tone'] = 'warning') {
    if (this.posted.some((notice) => notice.text === text)) return
    this.changing(() => this.posted.push({ id: randomUUID(), text, tone }))
  }

  /** Sets all that is to be asked on a topic, in place of what was asked on it before. */
  ask(topic: string, questions: Question[]) {
    this.changing(() =>
      questions.length > 0 ? this.questions.set(topic, questions) : this.questions.delete(topic),
    )
  }

  isAsking(topic: string): boolean {
    return this.questions.has(topic)
  }

  list(): StorageNotice[] {
    const asked = [...this.questions.values()].flat().map(({ choices, ...words }) => ({
      ...words,
      tone: 'warning' as const,
      choices: Object.keys(choices),
    }))
    return [...this.posted, ...asked].filter(({ id }) => !this.dismissed.has(id))
  }

  /** A question that is dismissed is asked again at the next start. */
  dismiss(id: string) {
    this.changing(() => this.dismissed.add(id))
  }

  /** What an answer does. */
  answer(id: string, choice: string): () => Promise<unknown> {
    const question = [...this.questions.values()].flat().find((one) => one.id === id)
    const action = new Map(Object.entries(question?.choices ?? {})).get(choice)
    if (!action) throw new StorageError('missing', 'That has been settled already.')
    return action
  }

  private changing(change: () => unknown) {
    const before = this.list()
    change()
    if (!isDeepStrictEqual(before, this.list())) this.emit('changed')
  }
}
