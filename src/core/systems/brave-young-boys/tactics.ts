import { currentActor } from '../../fight/actors'
import type { Foes } from '../../forecast/foes'
import { pickBest } from '../../lookup'
import type { SystemTactics } from '../../forecast/forecaster'
import { castAs } from '../../forecast/shapes'
import type { Command } from './engine'
import { advise, armFor, roughDamage } from './fight/advice'
import { planAttack, planSwing, newSwing } from './fight/attack'
import { conditionsFor } from './fight/conditions'
import { readyKillstreaks } from './fight/killstreaks'
import { threatsTo } from './fight/onlookers'
import {
  bracketTo,
  gunInHand,
  healthLeft,
  carriedKnife,
  MOST_COVER,
  type Fight,
  type Unit,
} from './fight/state'
import { CLOSE } from './ranges'
import { maxHealth, isNamed, sheetArmor, sheetMultiplier } from './sheet'
import { KNIFE, weaponReach } from './weapons'

/** The careful trade for cover only the dice that they have beyond these. */
const KEPT_DICE = 4
const NO_RULES = {}

/** What is worth an action before a shot that could be taken now. */
function prepare(fight: Fight, actor: Unit, target: Unit, careful: boolean): Command | undefined {
  const gun = gunInHand(actor)
  if (!gun || actor.broken !== null || (actor.aiming && actor.cover > 0)) return undefined
  const { count } = planAttack(fight, actor, gun, target)
  if (!actor.aiming && (gun.aimed - gun.unaimed) * 3 >= count)
    return { type: 'aim', unit: actor.id, on: true }
  const bonus = Math.min(MOST_COVER, count - KEPT_DICE)
  return careful && actor.cover === 0 && bonus > 0
    ? { type: 'cover', unit: actor.id, bonus }
    : undefined
}

/** The Tactical see to their threats first. A foe out of reach comes after any within it. */
function targetFor(fight: Fight, actor: Unit, foes: Foes<Fight>): Unit | undefined {
  const held = gunInHand(actor) ?? carriedKnife(actor)
  const usual = newSwing(fight, actor, held)
  function worth(foe: Unit): number {
    const bracket = bracketTo(fight, actor, foe)
    const arm = bracket === CLOSE ? armFor(fight, actor, foe) : held
    const plan = planSwing(fight, arm === held ? usual : newSwing(fight, actor, arm), foe)
    const share = Math.min(1, roughDamage(plan) / healthLeft(foe))
    return bracket <= weaponReach(arm) ? share : share - 1
  }
  const threat = actor.broken === 'tactical' ? pickBest(threatsTo(fight, actor), worth) : undefined
  return threat ?? foes.choose(actor, worth)
}

function next(fight: Fight, foes: Foes<Fight>): Command {
  if (fight.pending) return { type: 'resolve' }
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  const unit = actor.id
  if (actor.broken === 'undecided')
    return { type: 'condition', unit, condition: conditionsFor(actor.sheet)[0] }
  const target = targetFor(fight, actor, foes)
  if (!target) return { type: 'standDown', unit }
  const index = actor.kills > 0 ? readyKillstreaks(actor)[0] : undefined
  if (index !== undefined) return { type: 'killstreak', unit, index, target: target.id }
  const action = advise(fight, actor, target, () => foes.inView(actor))
  const shoots = action.type === 'attack' && !action.knife && action.target === target.id
  return (shoots && prepare(fight, actor, target, foes.policyFor(actor) !== 'careless')) || action
}

export const tactics: SystemTactics<Fight, Command, Unit['sheet']> = {
  players:
    () =>
    ({ fight, foes }) => ({ next: () => next(fight, foes) }),
  cast(sheet) {
    const arm = sheet.weapons[0] ?? KNIFE
    const attack = Math.max(1, sheet.combat + arm.aimed - 3) * sheetMultiplier(sheet, arm, NO_RULES)
    const grade = isNamed(sheet) ? 'elite' : sheet.type === 'elite' ? 'regular' : 'mook'
    return castAs(grade, attack * (maxHealth(sheet) + sheetArmor(sheet, NO_RULES)))
  },
}
