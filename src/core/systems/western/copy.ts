import { copyEffect, each, numbers } from '../../forecast/copying'
import type { Unit } from './fight/state'

// prettier-ignore
export function copyUnit(unit: Unit): Unit {
  return {
    id: unit.id, name: unit.name, copy: unit.copy, side: unit.side, group: unit.group,
    presence: unit.presence, hidden: unit.hidden, notes: unit.notes,
    effects: each(unit.effects, copyEffect), anchors: numbers(unit.anchors), sheet: unit.sheet,
    origin: unit.origin, protected: unit.protected, target: unit.target, attacks: unit.attacks,
    dealt: unit.dealt, taken: unit.taken, kills: unit.kills,
    rank: unit.rank, damage: unit.damage, spent: numbers(unit.spent), jammed: numbers(unit.jammed),
    held: unit.held, lost: unit.lost, used: unit.used, exposed: unit.exposed,
    coverSpent: unit.coverSpent, inCover: unit.inCover, prone: unit.prone,
    incapacitated: unit.incapacitated, grappling: unit.grappling, aim: unit.aim, bonus: unit.bonus,
    called: unit.called,
  }
}
