import type { Player } from '../../definition/tactics'
import { distanceBetween } from '../../fight/battlefield/battlefield'
import { unitAt } from '../../fight/units'
import { harmMeasures } from '../../forecast/casualties'
import type { Foes } from '../../forecast/foes'
import type { SystemTactics, TrialContext } from '../../forecast/forecaster'
import { describePolicies } from '../../forecast/policies'
import { CANNOT_FIGHT, castAs } from '../../forecast/shapes'
import type { Command } from './engine'
import { advise, usualTarget, newOrder } from './fight/orders'
import { obstacleTo, planAttack, hitsStopped } from './fight/plan'
import { declarer } from './fight/round'
import { ammoLeft, orderNow, weaponAt, type Fight, type Order, type Unit } from './fight/state'
import { settings } from './rulings'
import { skillFor } from './sheet'
import { burstSize, explodes, classRank } from './weapons'

const policies = describePolicies({
  focus:
    'Each takes their best weapon to the foe who is easiest to drop, allowing for friends who already aim there.',
  spread: 'Each takes their best weapon to one of the nearest foes.',
  careless: 'Each fires single shots at anyone, with the weapon in hand.',
})

/** Roughly, the chance of a drop. It only ranks the choices. */
function promise(fight: Fight, unit: Unit, foe: Unit, slot: number | null): number {
  const weapon = weaponAt(unit, slot)
  const empty = ammoLeft(fight, unit, slot) === 0
  if (explodes(weapon)) {
    const distance = distanceBetween(fight, unit, foe)
    const unfit = weapon.type === 'thrown' && (empty || distance > settings(fight.rules).throwing)
    if (unfit || distance <= (weapon.area.at(-1) ?? 0)) return 0
  }
  const order = { act: 'attack', slot, auto: true } as const
  const { skill, blow, fired, buckshot } = planAttack(fight, unit, foe, order)
  const hits = explodes(weapon) ? 5 : ((fired + 1) / 2) * (buckshot ? 2.5 : 1)
  const stops = hitsStopped(fight, foe, blow)
  const wounds = stops < hits ? hits - stops : hits / (stops + 1) / 2
  const drops = Math.min(1, (wounds * Math.max(1, 3.5 + blow.mod) * 10) / (foe.strength + 20))
  const delay = (empty ? 0.5 : 1) * (obstacleTo(fight, unit, foe, weapon) ? 0.02 : 1)
  return (skill / 100) * drops * delay * (blow.stuns ? 0.05 : 1)
}

function bestWeapon(fight: Fight, unit: Unit, foe: Unit) {
  let best = { slot: unit.held, worth: promise(fight, unit, foe, unit.held) }
  for (let slot = 0; slot < unit.sheet.weapons.length; slot++) {
    const worth = slot === unit.held ? 0 : promise(fight, unit, foe, slot)
    if (worth > best.worth) best = { slot, worth }
  }
  return best
}

function orderFor(fight: Fight, unit: Unit, foes: Foes<Fight>, aiming: number[]): Order {
  // All fire at once, so a second shot at one foe may be wasted.
  const worth = (foe: Unit) => bestWeapon(fight, unit, foe).worth / (1 + (aiming[foe.id] ?? 0))
  const foe = unit.foes.length > 0 ? usualTarget(fight, unit) : foes.choose(unit, worth)
  if (!foe) return newOrder(unit, 'hold')
  const careful = foes.policyFor(unit) !== 'careless'
  return advise(fight, unit, foe, careful ? bestWeapon(fight, unit, foe).slot : unit.held, careful)
}

function player({ fight, foes }: TrialContext<Fight>): Player<Command> {
  /** How many of their foes have declared against each combatant in this round. */
  const aiming = fight.units.map(() => 0)
  function note(unit: Unit, order: Order | null): void {
    if (order && unitAt(fight, order.target).side !== unit.side)
      aiming[order.target] = (aiming[order.target] ?? 0) + 1
  }
  for (const unit of fight.units) note(unit, orderNow(fight, unit))
  function next(): Command {
    const unit = declarer(fight)
    if (!unit) {
      aiming.fill(0)
      return { type: 'nextRound' }
    }
    const order = orderFor(fight, unit, foes, aiming)
    note(unit, order)
    return { type: 'declare', order }
  }
  return {
    react: () => (fight.phase === 'resolve' ? { type: 'rollOut', everyone: true } : undefined),
    next,
  }
}

export const tactics: SystemTactics<Fight, Command, Unit['sheet']> = {
  players: () => player,
  policies,
  measures: harmMeasures('Strength damage'),
  cast(sheet) {
    const harmful = sheet.weapons.filter(({ stuns }) => !stuns)
    if (harmful.length === 0) return CANNOT_FIGHT
    const skill = Math.max(...harmful.map((weapon) => sheet[skillFor(weapon)]))
    const fire = Math.max(...harmful.map((weapon) => (explodes(weapon) ? 4 : burstSize(weapon))))
    const armor = classRank(sheet.armor)
    const isElite = skill >= 60 || armor >= classRank('heavy')
    const grade = isElite ? 'elite' : skill <= 35 && armor === 0 ? 'mook' : 'regular'
    return castAs(grade, skill * (2 + fire) * (2 + armor))
  },
}
