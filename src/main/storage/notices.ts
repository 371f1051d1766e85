import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'

export interface StorageNotice {
  id: string
  text: string
  tone: 'warning' | 'error'
}

/** What storage has to tell the GM. A notice stays until a page dismisses it. */
export class Notices extends EventEmitter<{ posted: [StorageNotice] }> {
  private waiting: StorageNotice[] = []
  private readonly said = new Set<string>()

  /** The same words are posted once, however often their cause is met. */
  post(text: string, tone: StorageNotice['tone'] = 'warning') {
    if (this.said.has(text)) return
    this.said.add(text)
    const notice = { id: randomUUID(), text, tone }
    this.waiting.push(notice)
    this.emit('posted', notice)
  }

  list(): StorageNotice[] {
    return [...this.waiting]
  }

  dismiss(id: string) {
    this.waiting = this.waiting.filter((notice) => notice.id !== id)
  }
}
