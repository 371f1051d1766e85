/** The test's own account of what must not be lost, and of what the fights did to the party. */
import type { Campaign } from '@core/campaign/schema'
import type { Ref } from '@main/storage/layout'
import type { Laptop } from './laptop'

/** Every edit writes a word like `#12` into its document. */
export interface Mark {
  word: string
  ref: Ref
  /** It is `forgone` once the GM undoes it or restores past it, and `declined` if chosen against. */
  fate: 'wanted' | 'forgone' | 'declined'
  /** The laptops on which it has been shown as saved. */
  savedOn: Set<Laptop>
  hit?: { member: string; damage: number }
}

interface Refresh {
  word: string
  /** Hits that were in a recap at the time, and have been in every recap of their fight since. */
  healed: Set<Mark>
  /** How many marks there were. */
  after: number
}

const sum = (hits: Mark[]) => hits.reduce((total, { hit }) => total + (hit?.damage ?? 0), 0)

export const wordsIn = (value: unknown) => new Set(JSON.stringify(value ?? '').match(/#\d+\b/g))

export class Oracle {
  readonly marks: Mark[] = []
  private readonly refreshes: Refresh[] = []

  newMark(ref: Ref, hit?: Mark['hit']): Mark {
    const word = `#${this.marks.length + 1}`
    const mark: Mark = { word, ref, fate: 'wanted', savedOn: new Set(), hit }
    this.marks.push(mark)
    return mark
  }

  marksIn(ref: Ref, state: unknown): Mark[] {
    const words = wordsIn(state)
    return this.marks.filter((mark) => mark.ref.id === ref.id && words.has(mark.word))
  }

  /** The GM went from one state to another on purpose. Gives the marks that this brought back. */
  moved(ref: Ref, from: unknown, to: unknown): Mark[] {
    const [before, after] = [this.marksIn(ref, from), this.marksIn(ref, to)]
    for (const mark of before) {
      if (!after.includes(mark) && mark.fate === 'wanted') mark.fate = 'forgone'
    }
    const back = after.filter((mark) => !before.includes(mark))
    for (const mark of back.filter(({ fate }) => fate !== 'wanted')) {
      mark.fate = 'wanted'
      mark.savedOn.clear()
    }
    return back
  }

  /** What was chosen against is kept on that laptop, and on the other once they are in sync. */
  declined(laptop: Laptop, ref: Ref, given: unknown, taken: unknown) {
    const kept = this.marksIn(ref, taken)
    for (const mark of this.marksIn(ref, given).filter((one) => !kept.includes(one))) {
      Object.assign(mark, { fate: 'declined', savedOn: new Set([laptop]) })
    }
  }

  /** All the damage that any version of any fight has dealt to a member. */
  dealtTo(member: string): number {
    return sum(this.marks.filter(({ hit }) => hit?.member === member))
  }

  refreshed(word: string, campaign: Campaign) {
    this.refreshes.push({ word, healed: new Set(this.counted(campaign)), after: this.marks.length })
  }

  /** A healed hit that is struck from its recap is news if a later ending has it again. */
  notice(campaign: Campaign) {
    const counted = this.counted(campaign)
    for (const { healed } of this.refreshesIn(campaign)) {
      for (const mark of healed) {
        const hasRecap = campaign.recaps.some(({ id }) => id === mark.ref.id)
        if (hasRecap && !counted.includes(mark)) healed.delete(mark)
      }
    }
  }

  /** What a member can have lost. The two are the same until the party is refreshed. */
  losses(campaign: Campaign, member: string) {
    const onMember = ({ hit }: Mark) => hit?.member === member
    const hits = this.counted(campaign).filter(onMember)
    const refreshes = this.refreshesIn(campaign)
    const earlier = this.marks.slice(0, refreshes.at(-1)?.after ?? 0).filter(onMember)
    return {
      least: sum(hits) - sum(earlier),
      most: sum(hits.filter((hit) => !refreshes.some(({ healed }) => healed.has(hit)))),
    }
  }

  private refreshesIn({ notes }: Campaign) {
    const words = wordsIn(notes)
    return this.refreshes.filter(({ word }) => words.has(word))
  }

  /** A fight's marks are in its name, so its recap's name tells which hits that ending had. */
  private counted({ recaps }: Campaign): Mark[] {
    const words = wordsIn(recaps.map(({ name }) => name))
    return this.marks.filter(({ word, hit }) => hit && words.has(word))
  }
}
