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
    turn: unit.turn, delays: each(unit.delays, deep), wound: unit.wound, dazed: unit.dazed,
    stunned: unit.stunned, unconscious: unit.unconscious, held: unit.held,
    spent: numbers(unit.spent), swung: numbers(unit.swung), cover: unit.cover,
    material: unit.material, concealment: unit.concealment, resists: unit.resists, mode: unit.mode,
    autoShots: unit.autoShots, stance: unit.stance, aim: unit.aim, bonus: unit.bonus,
    harder: unit.harder,
  }
}
