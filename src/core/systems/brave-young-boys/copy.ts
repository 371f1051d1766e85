import { copyEffect, each, numbers } from '../../forecast/copying'
import type { Unit } from './fight/state'

const copyRaised = ({ event, points }: Unit['raised'][number]) => ({ event, points })
const copyByHand = ({ dice, damage, armor, limit }: Unit['byHand']) => ({
  dice,
  damage,
  armor,
  limit,
})

// prettier-ignore
export function copyUnit(unit: Unit): Unit {
  return {
    id: unit.id, name: unit.name, copy: unit.copy, side: unit.side, group: unit.group,
    presence: unit.presence, hidden: unit.hidden, notes: unit.notes,
    effects: each(unit.effects, copyEffect), anchors: numbers(unit.anchors), sheet: unit.sheet,
    origin: unit.origin, protected: unit.protected, target: unit.target, attacks: unit.attacks,
    dealt: unit.dealt, taken: unit.taken, kills: unit.kills,
    damage: unit.damage, step: unit.step, raised: each(unit.raised, copyRaised),
    had: unit.had.slice(), apart: unit.apart, broken: unit.broken, initiative: unit.initiative,
    seated: unit.seated, aiming: unit.aiming, cover: unit.cover, held: unit.held,
    spent: numbers(unit.spent), freeHands: unit.freeHands, freeCover: unit.freeCover,
    attacked: unit.attacked.slice(), called: numbers(unit.called), byHand: copyByHand(unit.byHand),
  }
}
