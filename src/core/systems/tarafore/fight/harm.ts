/** The Stun and Wound tests that follow a hit. */
import { labelOf } from '../../../encounter/combatants'
import { partsText, rulingsOf } from '../../../encounter/parts'
import type { Table } from '../../../encounter/table'
import { countHarm, unitAt } from '../../../kit/fight/units'
import { titled } from '../../../definition/stats'
import { at } from '../../../lookup'
import { plain, signed } from '../../../words'
import { settings, type Settings } from '../rulings'
import { DEAD, MORTAL, STUNS, UNCONSCIOUS, WOUNDS } from '../words'
import { rollTest } from './dice'
import { isOut, type Blow, type Fight, type Unit } from './state'

export function stunOf(house: Settings, margin: number): number {
  if (margin >= house.unconsciousFrom) return UNCONSCIOUS
  return margin >= house.stunnedFrom ? 2 : margin >= house.dazedFrom ? 1 : 0
}

export function woundOf(house: Settings, margin: number): number {
  if (margin >= house.deadFrom) return DEAD
  if (margin >= house.mortalFrom) return MORTAL
  return margin >= house.seriousFrom ? 2 : margin >= house.lightFrom ? 1 : 0
}

const marginOf = (fight: Fight, blow: Blow, roll: number) =>
  blow[blow.test] + roll - unitAt(fight, blow.target).sheet.strength

/** What these dice come to in the test that is waiting. */
export function resultText(fight: Fight, blow: Blow, roll: number): string {
  const [house, margin] = [settings(fight.rules), marginOf(fight, blow, roll)]
  return blow.test === 'stun'
    ? at(STUNS, stunOf(house, margin))
    : at(WOUNDS, woundOf(house, margin))
}

function stun(target: Unit, level: number): void {
  if (level === 1) target.dazed = true
  else if (level === 2) target.stunned = true
  else if (level === UNCONSCIOUS) target.unconscious = true
}

function wound(source: Unit, target: Unit, level: number): void {
  if (level <= target.wound) return
  const steps = Math.min(level, MORTAL) - Math.min(target.wound, MORTAL)
  target.wound = level
  countHarm(source, target, steps)
}

function test(fight: Fight, blow: Blow, table: Table, typed?: number): void {
  const [source, target] = [unitAt(fight, blow.source), unitAt(fight, blow.target)]
  const roll = rollTest(table, typed)
  const margin = marginOf(fight, blow, roll)
  table.log?.say(
    `${labelOf(target)}, ${titled(blow.test)}: ${resultText(fight, blow, roll)}`,
    `${partsText(blow.parts[blow.test])}, dice ${signed(roll)}, against Strength ${target.sheet.strength}: margin ${plain(margin)}.`,
    [blow.test === 'stun' ? 'stun' : 'wounds', ...rulingsOf(blow.parts[blow.test])],
  )
  const wasOut = isOut(target)
  if (blow.test === 'stun') {
    stun(target, stunOf(settings(fight.rules), margin))
    blow.test = 'wound'
  } else {
    wound(source, target, woundOf(settings(fight.rules), margin))
    fight.blow = null
  }
  if (!wasOut && isOut(target)) source.kills++
}

/** Typed dice settle the test that is waiting. Without them, all that are left are rolled. */
export function testBlow(fight: Fight, table: Table, typed?: number): void {
  if (fight.blow && typed !== undefined) test(fight, fight.blow, table, typed)
  else while (fight.blow) test(fight, fight.blow, table)
}

export function overwriteBlow(blow: Blow, which: Blow['test'], rating: number): void {
  blow.parts[which].push({ label: 'by hand', value: rating - blow[which] })
  blow[which] = rating
}
