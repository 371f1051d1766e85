/** What a party's HP should be, worked out from a diary of the evening and none of the app's code. */

type Entry =
  | { kind: 'fight'; fight: string; lost: number }
  | { kind: 'hand'; lost: number }
  | { kind: 'full'; fight?: string }

export class HpModel {
  private state = {
    members: new Map<string, { max: number; diary: Entry[] }>(),
    /** For each fight that has ever ended, what each member had lost at its last ending. */
    endings: new Map<string, Map<string, number>>(),
    reopened: new Set<string>(),
  }

  /** Gives the function that puts the model back to how it is now. */
  remember(): () => void {
    const state = structuredClone(this.state)
    return () => (this.state = structuredClone(state))
  }

  add(member: string, max: number) {
    this.state.members.set(member, { max, diary: [] })
  }

  remove(member: string) {
    this.state.members.delete(member)
  }

  hasEnded(fight: string) {
    return this.state.endings.has(fight)
  }

  /** The diary, read without the fights that are reopened. */
  hp(member: string): number {
    const { max = 0, diary = [] } = this.state.members.get(member) ?? {}
    return diary
      .filter((entry) => entry.kind === 'hand' || !this.state.reopened.has(entry.fight ?? ''))
      .reduce(
        (hp, entry) => (entry.kind === 'full' ? max : Math.min(max, Math.max(0, hp - entry.lost))),
        max,
      )
  }

  refresh() {
    for (const { diary } of this.state.members.values()) diary.push({ kind: 'full' })
  }

  setByHand(member: string, hp: number) {
    const { max, diary } = this.state.members.get(member) ?? {}
    const lost = this.hp(member) - hp
    if (lost !== 0) diary?.push(hp === max ? { kind: 'full' } : { kind: 'hand', lost })
  }

  reopen(fight: string) {
    if (this.hasEnded(fight)) this.state.reopened.add(fight)
  }

  /** `losses` is what each member in the fight has lost since joining it. Healing is below 0. */
  end(fight: string, losses: Map<string, number>, refreshes: boolean) {
    const last = this.state.endings.get(fight)
    this.state.endings.set(fight, new Map(losses))
    this.state.reopened.delete(fight)
    for (const [member, { diary }] of this.state.members) {
      let news = (losses.get(member) ?? 0) - (last?.get(member) ?? 0)
      const isRefreshed = refreshes && losses.has(member) && (!last || news !== 0)
      // What the fight turns out not to have done is rubbed out a point at a time, latest first.
      for (const entry of diary.toReversed()) {
        while (entry.kind === 'fight' && entry.fight === fight && entry.lost * news < 0) {
          entry.lost += Math.sign(news)
          news -= Math.sign(news)
        }
      }
      diary.push({ kind: 'fight', fight, lost: news })
      if (isRefreshed) diary.push({ kind: 'full', fight })
    }
  }
}
