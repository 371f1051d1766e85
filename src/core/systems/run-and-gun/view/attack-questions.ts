/** What an open attack asks next. */
import { poolText, rollFromPools } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Ask } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { counted } from '../../../words'
import { shotDice } from '../fight/attack/arithmetic'
import { damageDealt, isRolled, needsPayload } from '../fight/attack/measure'
import { attackBonus, defenceAgainst, weaponOfShot } from '../fight/attack/plan'
import type { Command } from '../fight/commands'
import type { Attack, Fight, Shot } from '../fight/schema'
import { currentHp, unitAt } from '../fight/units'
import { askRoll, choose, option, run, type Card } from './types'

export function askAttackRoll(
  fight: Fight,
  attack: Attack,
  shot: Shot,
  command: (total: number | undefined) => Command,
): Ask<Command> {
  const strike = attack.strikes.find((one) => attack.shots[one.shot] === shot)
  const added = strike ? attackBonus(fight, shot, unitAt(fight, strike.target)) : 0
  const left = attack.shots.filter((one) => !isRolled(one)).length
  const ask = askRoll(
    attack.shots.length > 1 ? `${unitName(fight, shot.attacker)}’s attack` : 'Attack',
    shotDice(fight, shot),
    (total) => run(command(total)),
    added,
  )
  const defence = strike && defenceAgainst(fight, shot, unitAt(fight, strike.target))
  return {
    ...ask,
    onEmpty: left > 1 ? `Roll all ${left}` : 'Roll',
    preview: (total) =>
      defence === undefined
        ? ''
        : total + added > defence
          ? counted(total + added - defence, 'hit')
          : 'a miss',
  }
}

function askPayload(fight: Fight, attack: Attack): Card['ask'] {
  const waiting = attack.strikes.filter((strike) => needsPayload(fight, attack, strike))
  const next = at(waiting, 0)
  const several =
    waiting.some(({ shot, dice }) => shot < 0 || shot !== next.shot || dice !== next.dice) &&
    waiting.length > 1
  const target = unitAt(fight, next.target)
  const hp = currentHp(fight, target)
  const ask = askRoll(
    several ? `Payload at ${unitLabel(target)}` : 'Payload',
    rollFromPools({ count: next.dice, sides: next.die }),
    (total) => run({ type: 'payload', total }),
  )
  const preview = (total: number) =>
    `${hp} → ${Math.max(0, hp - damageDealt([{ ...next, payload: total }]))}`
  return {
    ...ask,
    onEmpty: several ? 'Roll all' : 'Roll',
    preview: attack.concentrated ? undefined : preview,
  }
}

export function attackQuestion(fight: Fight, attack: Attack): Card['ask'] {
  const shot = attack.shots.find((one) => !isRolled(one))
  if (shot?.roll === null)
    return askAttackRoll(fight, attack, shot, (total) => ({ type: 'attackRoll', total }))
  if (shot) {
    const die = rollFromPools({ count: 1, sides: weaponOfShot(fight, shot).attackDie })
    return askRoll('A target is stationary. The weapon’s die alone', die, (total) =>
      run({ type: 'attackRoll', total }),
    )
  }
  if (attack.stage === 'payload') return askPayload(fight, attack)
  const hits = attack.strikes.filter(({ dice }) => dice > 0)
  const label =
    hits.length === 0
      ? 'Go on'
      : hits.every(({ delays }) => delays)
        ? `Set ${poolText(at(hits, 0).dice, at(hits, 0).die)} aside`
        : 'Apply'
  return choose(hits.length === 0 ? 'No hits' : 'Last chance to interrupt', [
    option(label, { type: 'apply' }),
  ])
}
