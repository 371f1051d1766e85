import type { Dice } from '../../dice/dice'
import type { Policies } from '../../forecast/forecaster'
import { currentActor } from '../../kit/fight/units'
import { chooseFoe, forecasterOf } from '../../kit/forecast'
import { engine, type Command } from './engine'
import { advise, armFor, worthOf } from './fight/advice'
import { planAttack, reaches } from './fight/attack'
import { conditionsFor } from './fight/conditions'
import { readyKillstreaks } from './fight/killstreaks'
import { gunOf, healthLeft, MOST_COVER, threatsTo, type Fight, type Unit } from './fight/state'
import { game } from './game'
import { sample } from './sample'
import { healthOf, isNamed, sheetArmor, sheetMultiplier } from './sheet'
import { KNIFE } from './weapons'

/** The careful trade for cover only the dice that they have beyond these. */
const KEPT_DICE = 4

/** What is worth an action before a shot that could be taken now. */
function prepare(fight: Fight, actor: Unit, target: Unit, careful: boolean): Command | undefined {
  const gun = gunOf(actor)
  if (!gun || actor.broken !== null) return undefined
  const { count } = planAttack(fight, actor, gun, target)
  if (!actor.aiming && (gun.aimed - gun.unaimed) * 3 >= count)
    return { type: 'aim', unit: actor.id, on: true }
  const bonus = Math.min(MOST_COVER, count - KEPT_DICE)
  return careful && actor.cover === 0 && bonus > 0
    ? { type: 'cover', unit: actor.id, bonus }
    : undefined
}

function next(fight: Fight, policies: Policies, choices: Dice): Command {
  if (fight.pending) return { type: 'resolve' }
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  const unit = actor.id
  if (actor.broken === 'undecided')
    return { type: 'condition', unit, condition: conditionsFor(actor.sheet)[0] }
  const policy = policies[actor.side]
  const worth = (foe: Unit) => {
    const arm = armFor(fight, actor, foe)
    const share = Math.min(1, worthOf(planAttack(fight, actor, arm, foe)) / healthLeft(foe))
    return reaches(fight, actor, arm, foe) ? share : share - 1
  }
  const threats = actor.broken === 'tactical' ? threatsTo(fight, actor) : []
  const target =
    threats.sort((one, other) => worth(other) - worth(one))[0] ??
    chooseFoe(game, fight, actor, policy, choices, worth)
  if (!target) return { type: 'standDown', unit }
  const [index] = actor.kills > 0 ? readyKillstreaks(actor) : []
  if (index !== undefined) return { type: 'killstreak', unit, index, target: target.id }
  const action = advise(fight, actor, target)
  const shoots = action.type === 'attack' && !action.knife && action.target === target.id
  return (shoots && prepare(fight, actor, target, policy !== 'careless')) || action
}

export const forecaster = forecasterOf<Unit, Fight, Command>(game, {
  engine,
  sample,
  next,
  harm: 'Damage',
  cast(sheet) {
    const arm = sheet.weapons[0] ?? KNIFE
    const attack = Math.max(1, sheet.combat + arm.aimed - 3) * sheetMultiplier(sheet, arm, {})
    return {
      role: isNamed(sheet) ? 'elite' : sheet.type === 'elite' ? 'regular' : 'mook',
      might: attack * (healthOf(sheet) + sheetArmor(sheet, {})),
    }
  },
})
