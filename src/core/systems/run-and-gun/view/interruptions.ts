/** What anyone can do out of turn: take the hit, and spend points. */
import { rollFromPools } from '../../../dice/notation'
import { unitLabel } from '../../../fight/combatants'
import { findEffect } from '../../../fight/effects'
import type { Id } from '../../../fight/schema'
import { at } from '../../../lookup'
import { counted } from '../../../words'
import { shotDice } from '../fight/attack/arithmetic'
import { isRolled } from '../fight/attack/measure'
import {
  healFactor,
  mayReroll,
  objectionToAid,
  objectionToRaise,
  raisable,
  type RollToRaise,
} from '../fight/attack/points'
import { guardDice, objectionToGuard } from '../fight/attack/take-the-hit'
import { dieInUse, dieSides } from '../fight/defence/defence'
import { topStep } from '../fight/rounds/pending'
import type { Attack, Fight, Unit } from '../fight/schema'
import {
  currentHp,
  groupMembers,
  isFighting,
  isUpOrDown,
  maxHp,
  outerBody,
  unitAt,
  unitGroup,
} from '../fight/units'
import { askDice, askRoll, button, menuItem, personAt, pick, pickAnyone, run } from './shorthands'
import type { Flow, MaybeMenuItem, MenuItem } from './shorthands'

/** How many targets are searched for a protector, so that a huge volley costs no more than a small one. */
const MOST_TARGETS = 12

export function takeTheHitMenuItem(fight: Fight, attack: Attack): MaybeMenuItem {
  const hit = new Set(
    attack.strikes.filter(({ shot, dice }) => shot >= 0 && dice > 0).map(({ target }) => target),
  )
  const targets = [...hit].slice(0, MOST_TARGETS).map((id) => unitAt(fight, id))
  if (targets.length === 0 || attack.stage === 'roll') return undefined
  const shields = (unit: Unit, target: Unit) =>
    outerBody(fight, unit) !== target &&
    !objectionToGuard(fight, attack, unit, target) &&
    guardDice(fight, unit, dieSides(outerBody(fight, unit), unit)) > 0
  const nearby = [...new Set(targets.map((target) => unitGroup(fight, target)))].flatMap((group) =>
    groupMembers(fight, group),
  )
  const protectors = nearby.filter((unit) => targets.some((target) => shields(unit, target)))

  function roll(unit: Unit, target: number): Flow {
    const sides = dieSides(outerBody(fight, unit), unit)
    const take = { type: 'takeTheHit', unit: unit.id, target } as const
    if (sides === 0) return run(take)
    return askDice(`${unitLabel(unit)} takes the hit`, { count: 1, sides }, take, {
      added: guardDice(fight, unit, 0),
      preview: (face) => counted(guardDice(fight, unit, face), 'die', 'dice'),
    })
  }
  function forWhom(id: number): Flow {
    const unit = personAt(fight, id)
    const able = targets.filter((target) => shields(unit, target))
    if (able.length > 1) return pick('For whom', able, (target) => roll(unit, target))
    return roll(unit, (able[0] ?? at(targets, 0)).id)
  }
  // Enemies can do it too, but a button on every attack at them would only be noise.
  const shown = protectors.some(({ side, perks }) => side === 'party' || perks.bodyguard > 0)
  const ask = () => pickAnyone('Who takes the hit', protectors, forWhom)
  return menuItem('Take the hit', ask, { key: 'T', shown, late: true })
}

/** The latest of each of these rolls that an attack has had, with its place there. */
function latestRolls<Roll extends 'payload' | 'guard' | 'attack'>(attack: Attack, rolls: Roll[]) {
  const places = {
    payload: attack.strikes.findLastIndex(({ payload }) => payload !== null),
    guard: attack.strikes.findLastIndex(({ guard }) => guard),
    attack: attack.shots.findLastIndex(isRolled),
  }
  return rolls.map((roll) => ({ roll, index: places[roll] })).filter(({ index }) => index >= 0)
}

/** The rolls that a BP could reroll, the latest first. */
export function rerollMenu(fight: Fight, attack: Attack): MenuItem[] {
  return latestRolls(attack, ['payload', 'attack']).map(({ roll, index }, place) => {
    const rolled = roll === 'payload' ? at(attack.strikes, index) : at(attack.shots, index)
    const roller = unitAt(fight, rolled.attacker)
    const dice =
      'dice' in rolled
        ? rollFromPools({ count: rolled.dice, sides: rolled.die })
        : shotDice(fight, rolled)
    const spenders = (fight.rules.reroll === 'enemy-too' ? fight.units : [roller]).filter(
      (unit) => unit.bp > 0 && isFighting(unit) && mayReroll(fight, unit, roller),
    )
    const ask = (unit: number) =>
      askRoll(`Reroll the ${roll}`, dice, (total) =>
        run({ type: 'reroll', unit, roll, index, total }),
      )
    const askSpender = () =>
      spenders.length > 1 ? pick('Whose BP', spenders, ask) : ask((spenders[0] ?? roller).id)
    const key = place === 0 ? 'B' : undefined
    return menuItem(`BP: reroll ${roll}`, askSpender, {
      key,
      shown: spenders.length > 0,
      late: true,
    })
  })
}

/** The rolls that an FP could raise now, the latest first. */
function rollsToRaise(fight: Fight): RollToRaise[] {
  const step = topStep(fight)
  if (step?.kind === 'table') return [{ roll: 'table', index: 0 }]
  const hasDie = (unit: Unit) => dieInUse(outerBody(fight, unit), unit) !== undefined
  if (step?.kind !== 'attack') {
    if (!fight.lastRoll) return []
    const { kind, unit } = fight.lastRoll
    const ally = unitAt(fight, unit)
    const stands = kind === 'dodge' ? hasDie(ally) : findEffect(outerBody(fight, ally), kind)
    return stands ? [{ roll: kind, ally: unit }] : []
  }
  const dodger = step.shots.length > 0 && step.strikes[0] && personAt(fight, step.strikes[0].target)
  return [
    ...latestRolls(step, ['payload', 'guard', 'attack']),
    ...(dodger && hasDie(dodger) ? [{ roll: 'dodge', ally: dodger.id } as const] : []),
  ]
}

function pickGiver(fight: Fight, givers: Unit[], next: (giver: Unit) => Flow): Flow {
  const note = (id: Id) => `${unitAt(fight, id).fp} FP`
  return pickAnyone('Whose FP', givers, (id) => next(personAt(fight, id)), note)
}

/** The key goes to the latest roll that a player can afford to raise. */
export function friendPointMenu(fight: Fight): MenuItem[] {
  const rolls = rollsToRaise(fight).map((which) => {
    const roll = raisable(fight, which)
    const givers = fight.units.filter(
      (unit) => unit.fp > 0 && unit.side === roll.roller.side && !objectionToRaise(unit, roll),
    )
    return { which, roll, givers }
  })
  const affordable = rolls.filter(({ givers }) => givers.length > 0)
  const keyed =
    affordable.find(({ roll }) => roll.roller.side === 'party') ?? affordable[0] ?? rolls[0]
  return rolls.map((entry) => {
    const { which, roll, givers } = entry
    const label = `FP: +1 ${unitLabel(roll.roller)}’s ${roll.name.replace('roll to take the hit', 'block')}`
    const ask = () =>
      pickGiver(fight, givers, ({ id }) => run({ type: 'friendPoint', unit: id, ...which }))
    const keys = entry === keyed && { key: 'F', shown: givers.length > 0 }
    return menuItem(label, ask, { ...keys, late: true })
  })
}

export function healMenuItem(fight: Fight): MenuItem {
  const isHurt = (unit: Unit) => unit.damage > 0 && !unit.chassis && isUpOrDown(unit)
  const canGive = (unit: Unit) => unit.fp > 0 && isFighting(unit)
  function roll(giver: Unit, id: number): Flow {
    const ally = personAt(fight, id)
    const factor = healFactor(fight)
    const hp = currentHp(fight, ally)
    const heal = { type: 'friendHeal', unit: giver.id, ally: ally.id } as const
    const preview = (face: number) => `${hp} → ${Math.min(maxHp(fight, ally), hp + face * factor)}`
    const ask = askDice(`Heal ${unitLabel(ally)}`, { count: 1, sides: 10 }, heal, { preview })
    return factor > 1 ? { ...ask, prompt: `${ask.prompt}, × ${factor}` } : ask
  }
  function whom(giver: Unit): Flow {
    const allies = fight.units
      .filter((ally) => isHurt(ally) && !objectionToAid(giver, ally))
      .sort((one, other) => currentHp(fight, one) - currentHp(fight, other))
    const note = (ally: Id) => `${currentHp(fight, unitAt(fight, ally))} HP`
    return pickAnyone('Heal whom', allies, (ally) => roll(giver, ally), note)
  }
  const hurt = fight.units
    .filter((unit) => unit.side === 'party' && isHurt(unit))
    .slice(0, MOST_TARGETS)
  const canHelp = (giver: Unit) =>
    canGive(giver) && hurt.some((ally) => !objectionToAid(giver, ally))
  const ask = () => pickGiver(fight, fight.units.filter(canGive), whom)
  return button('FP: heal', 'H', ask, hurt.length > 0 && fight.units.some(canHelp))
}
