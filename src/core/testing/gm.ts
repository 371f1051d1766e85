/** A GM at the tracker of any system, who does things by the words on the screen. */
import type { Command } from '../definition/commands'
import type { Tracker } from '../definition/tracker'
import { perform } from '../fight/engine'
import { playerView } from '../fight/players/player-view'
import type { Fight, Id } from '../fight/schema'
import type { Flow, MenuItem } from '../fight/view/view'
import { undone } from '../history/patches'
import type { Step } from '../history/schema'
import { stepsToUndo } from '../history/undo'
import { at } from '../lookup'

export class Gm {
  readonly tracker: Tracker
  readonly past: Step[] = []
  fight: Fight

  /** It starts with the sample fight, before its first round. */
  constructor(tracker: Tracker) {
    this.tracker = tracker
    this.fight = tracker.sample('campaign', 1, {})
  }

  do(command: Command): this {
    const { fight, step } = perform(this.tracker.engine, this.fight, command)
    this.fight = fight
    this.past.push(step)
    return this
  }

  /** Answers each question as Enter does, and fills a form with `values`. */
  walk(flow: Flow, values: object = {}): this {
    switch (flow.kind) {
      case 'run':
        return this.do(flow.command)
      case 'choose':
        return this.walk(at(flow.options, 0).next(), values)
      case 'pick':
        return this.walk(flow.next(at(flow.candidates, 0)), values)
      case 'ask':
        return this.walk(flow.next(undefined), values)
      case 'form':
        return this.walk(flow.next({ ...flow.values, ...values }))
    }
  }

  /** From the menu of a unit's row, or without one from the palette. */
  menuItem(label: string, unit?: Id): MenuItem {
    const { tracker, fight } = this
    const menu = unit === undefined ? tracker.menu(fight) : tracker.rowMenu(fight, unit)
    const menuItem = menu.find((one) => one.label === label)
    if (!menuItem) throw new Error(`${label} is not offered`)
    return menuItem
  }

  take(label: string, unit?: Id, values?: object): this {
    return this.walk(this.menuItem(label, unit).flow(), values)
  }

  /** Gives the ids of those added. */
  add(line: string, values: object = {}): Id[] {
    const first = this.fight.units.length
    this.take('Add combatants', undefined, { line, ...values })
    return this.fight.units.slice(first).map(({ id }) => id)
  }

  removeEnemies(): this {
    for (const { id, side } of this.fight.units) {
      if (side !== 'enemy' || this.fight.units[id]?.presence === 'removed') continue
      const labels = this.tracker.rowMenu(this.fight, id).map(({ label }) => label)
      this.take(labels.includes('Remove') ? 'Remove' : 'Remove the squad', id)
    }
    return this
  }

  undo(): this {
    this.fight = undone(this.fight, this.past.splice(-stepsToUndo(this.past).length))
    return this
  }

  /** The enemies' names on the player screen, in the order of the alphabet. */
  get enemiesShown(): string[] {
    const { rows } = playerView(this.tracker, this.fight)
    return rows.flatMap(({ side, name }) => (side === 'enemy' ? name : [])).sort()
  }
}
