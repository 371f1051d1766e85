import { copyEffect, deep, each, numbers } from '../../forecast/copying'
import type { Unit } from './fight/state'

// prettier-ignore
export function copyUnit(unit: Unit): Unit {
  return {
    id: unit.id, name: unit.name, copy: unit.copy, side: unit.side, group: unit.group,
    presence: unit.presence, hidden: unit.hidden, notes: unit.notes,
    effects: each(unit.effects, copyEffect), anchors: numbers(unit.anchors), sheet: unit.sheet,
    origin: unit.origin, protected: unit.protected, target: unit.target, attacks: unit.attacks,
    dealt: unit.dealt, taken: unit.taken, kills: unit.kills,
    strength: unit.strength, dead: unit.dead, worn: unit.worn, helmetUsed: unit.helmetUsed,
    arms: unit.arms, legs: unit.legs, spent: numbers(unit.spent), held: unit.held, auto: unit.auto,
    cover: unit.cover, stunned: unit.stunned, foes: numbers(unit.foes), bonus: unit.bonus,
    order: unit.order && deep(unit.order), ordered: unit.ordered,
  }
}
