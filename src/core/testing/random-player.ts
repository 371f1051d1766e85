import type { Command } from '../definition/commands'
import type { Tracker } from '../definition/tracker'
import { SeededDice, seedState } from '../dice/dice'
import { rollFaces } from '../dice/faces'
import { bounds } from '../dice/notation'
import type { Fight } from '../fight/schema'
import type { Flow, Run } from '../fight/view/view'
import type { Field } from '../forms/model'

/** A GM who takes up whatever the screen offers, at random. */
export class RandomPlayer<F extends Fight, C extends Command> {
  private readonly dice: SeededDice

  /** `meddling` is the chance in a hundred of an edit by hand, rather than a move in the game. */
  constructor(
    private readonly tracker: Tracker<F, C>,
    seed: number,
    private readonly meddling: number,
    /** Stat lines to type where a form wants text. */
    private readonly lines: readonly string[] = ['Extra'],
  ) {
    this.dice = new SeededDice(seedState(seed))
  }

  private between(low: number, high: number): number {
    return low + this.dice.roll(1, high - low + 1) - 1
  }

  private chance(percent: number): boolean {
    return this.dice.roll(1, 100) <= percent
  }

  private oneOf<T>(list: readonly T[]): T | undefined {
    return list.length === 0 ? undefined : list[this.between(0, list.length - 1)]
  }

  private anyUnit(fight: F): number | undefined {
    return this.oneOf(this.tracker.rows(fight).flatMap(({ units }) => units))
  }

  private edit(fight: F): Flow<C> | undefined {
    const { tracker } = this
    const unit = this.anyUnit(fight)
    const ref = this.oneOf(tracker.rows(fight))
    const row = ref && tracker.row(fight, ref)
    const grid = tracker.grid(fight)
    const [across, down] = [this.oneOf(grid.columns), this.oneOf(grid.rows)]
    const figures = [
      ...(row?.figures ?? []),
      ...(row?.counters ?? []),
      ...(row?.chips ?? []),
      row?.health,
      row?.gear?.ammo,
    ]
    const terms = tracker
      .card(fight)
      .lines.flatMap((line) => line.terms.filter((term) => typeof term !== 'string'))
    const ways = [
      () => (unit === undefined ? undefined : this.oneOf(tracker.rowMenu(fight, unit))?.flow()),
      () => (unit === undefined ? undefined : this.oneOf(tracker.rowMenu(fight, unit))?.flow()),
      () => this.oneOf(tracker.menu(fight))?.flow(),
      () => this.oneOf(tracker.menu(fight))?.flow(),
      () => this.oneOf(tracker.tray(fight))?.flow?.(),
      () => this.oneOf([...figures, ...terms])?.edit?.(),
      () =>
        across === undefined || down === undefined ? undefined : grid.cell(down, across).edit(),
    ]
    return this.oneOf(ways)?.()
  }

  private start(fight: F): Flow<C> | undefined {
    if (this.chance(this.meddling)) return this.edit(fight)
    if (this.chance(20))
      return this.oneOf(this.tracker.menu(fight).filter(({ shown }) => shown))?.flow()
    const unit = this.chance(15) ? this.anyUnit(fight) : undefined
    const command = unit === undefined ? undefined : this.tracker.target(fight, unit)
    return command === undefined ? this.tracker.card(fight).ask : { kind: 'run', command }
  }

  private fill(field: Field<object>): object | undefined {
    if (field.value !== '' && this.chance(80)) return undefined
    switch (field.kind) {
      case 'number':
        return field.set(this.between(1, 6))
      case 'choice':
        return field.set(this.oneOf(field.options)?.id ?? field.value)
      case 'toggles':
        return field.set(field.options.filter(() => this.chance(50)).map(({ id }) => id))
      case 'switch':
        return field.set(!field.value)
      case 'text':
        return field.set(this.oneOf(this.lines) ?? '')
    }
  }

  private answer(fight: F, flow: Exclude<Flow<C>, Run<C>>): Flow<C> | undefined {
    switch (flow.kind) {
      case 'choose':
        return (this.chance(60) ? flow.options[0] : this.oneOf(flow.options))?.next()
      case 'pick': {
        const unit =
          flow.anyone && this.chance(this.meddling)
            ? this.anyUnit(fight)
            : this.oneOf(flow.candidates)
        if (unit !== undefined) flow.note?.(unit)
        return unit === undefined ? undefined : flow.next(unit)
      }
      case 'ask': {
        if (flow.onEmpty && this.chance(60)) return flow.next(undefined)
        if (flow.faces && this.chance(50)) {
          const faces = rollFaces(this.dice, flow.faces)
          flow.faces.preview(faces)
          return flow.faces.next(faces)
        }
        const { min, max } = flow.roll ? bounds(flow.roll) : { min: -30, max: 30 }
        const value = this.between(min, max)
        flow.preview?.(value)
        return flow.next(value)
      }
      case 'form': {
        let { values } = flow
        for (const index of flow.fields(values).keys()) {
          const field = flow.fields(values)[index]
          values = (field && this.fill(field)) ?? values
        }
        flow.preview?.(values)
        return flow.next(values)
      }
    }
  }

  /** The next thing to do, or nothing where the flow that it tried had no answer. */
  next(fight: F): Run<C> | undefined {
    let flow = this.start(fight)
    while (flow && flow.kind !== 'run') flow = this.answer(fight, flow)
    return flow
  }
}
