import { impossibleTotal, readRoll, rollTotal } from '../../../../dice/notation'
import { unitLabel } from '../../../../fight/combatants'
import { findEffect } from '../../../../fight/effects'
import type { RuleContext } from '../../../../fight/context'
import { at } from '../../../../lookup'
import { Refusal } from '../../../../refusal'
import { bestItem } from '../../sheet/derive'
import type { Gear, Item } from '../../sheet/schema'
import type { CommandOf } from '../commands'
import { EFFECT, markForRound } from '../effects'
import { heal } from '../harm/harm'
import type { Carried, Fight, Unit } from '../schema'
import { unitAt } from '../units'

type Ammo = Item & { use: 'ammo' }

/** Ammo fiend adds to what is found, rounded down. */
const foundAmmo = (finder: Unit, rounds: number) =>
  Math.floor((rounds * (100 + finder.perks.ammoPercent)) / 100)

/** The weapon that ammo goes to: the one that is emptiest for its size. */
function emptiest(fight: Fight, unit: Unit): Carried | undefined {
  const aboard = unit.ride === null ? [] : unitAt(fight, unit.ride).weapons
  const fullness = ({ ammo, weapon }: Carried) =>
    Number(ammo) / Math.max(1, Number(weapon.ammo) || Number(ammo))
  return [...unit.weapons, ...aboard]
    .filter(({ ammo }) => ammo !== 'infinite')
    .sort((one, other) => fullness(one) - fullness(other))[0]
}

/** A refill that would add nothing is kept for later. */
function hasRoom(finder: Unit, { ammo, weapon }: Carried, item: Ammo): boolean {
  return item.rounds !== null || Number(ammo) < foundAmmo(finder, Number(weapon.ammo))
}

function load(ctx: RuleContext, carried: Carried, item: Ammo, scale = (rounds: number) => rounds) {
  const before = Number(carried.ammo)
  const full = carried.weapon.ammo === 'infinite' ? before : carried.weapon.ammo
  carried.ammo = item.rounds === null ? Math.max(before, scale(full)) : before + scale(item.rounds)
  ctx.log?.say(`${carried.weapon.name}: ammo ${before} → ${carried.ammo}`)
}

/** Hands over gear that was found. Ammo is loaded and armor is put on at once. */
export function hand(fight: Fight, ctx: RuleContext, unit: Unit, gear: Gear): void {
  unit.found.push(gear.name)
  ctx.log?.say(`${unitLabel(unit)} gets ${gear.name}`)
  if (gear.kind === 'weapon') {
    const ammo = gear.ammo === 'infinite' ? gear.ammo : foundAmmo(unit, gear.ammo)
    if (ammo !== gear.ammo) ctx.log?.say(`Ammo fiend: it holds ${ammo} rather than ${gear.ammo}`)
    unit.weapons.push({ weapon: { ...gear, qualities: [...gear.qualities] }, ammo, firedIn: 0 })
    return
  }
  const needy = gear.use === 'ammo' ? emptiest(fight, unit) : undefined
  if (gear.use === 'ammo' && needy && hasRoom(unit, needy, gear))
    return load(ctx, needy, gear, (rounds) => foundAmmo(unit, rounds))
  if (gear.use === 'armor')
    unit.stats.armor += Math.max(0, gear.bonus - bestItem(unit.items, 'armor'))
  const isCounted = gear.use === 'ammo' && gear.rounds !== null
  unit.items.push(isCounted ? { ...gear, rounds: foundAmmo(unit, gear.rounds ?? 0) } : { ...gear })
}

export function collect(fight: Fight, command: CommandOf<'collect'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  if (fight.round > 0 && unit.movedIn === fight.round)
    ctx.log?.warn(
      `${unitLabel(unit)} has moved this round, and picking up takes a turn without a move.`,
    )
  if (!findEffect(unit, EFFECT.collected)) markForRound(fight, unit, EFFECT.collected, unit)
  hand(fight, ctx, unit, at(fight.loot, command.loot))
  fight.loot.splice(command.loot, 1)
}

export function useItem(fight: Fight, command: CommandOf<'useItem'>, ctx: RuleContext): void {
  const unit = unitAt(fight, command.unit)
  const target = unitAt(fight, command.on)
  const item = at(unit.items, command.item)
  if (item.use === 'healing') {
    const roll = readRoll(item.heals)
    if (command.total !== undefined) ctx.log?.warn(impossibleTotal(roll, command.total))
    const amount = command.total ?? rollTotal(ctx.dice, roll)
    heal(fight, ctx, target, amount, {
      name: `${unitLabel(unit)}’s ${item.name}`,
      detail: `${item.heals} ${amount}`,
    })
  } else if (item.use === 'ammo') {
    const needy = emptiest(fight, target)
    if (!needy) throw new Refusal(`${unitLabel(target)} has no weapon that takes ammo.`)
    load(ctx, needy, item)
  } else throw new Refusal(`${item.name} is not something that is used up.`)
  unit.items.splice(command.item, 1)
}
