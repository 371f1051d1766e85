/** The card of an open attack, and what it asks next. */
import { poolText } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Ask } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { counted, listed } from '../../../words'
import { shotDice } from '../fight/attack/arithmetic'
import { damageDealt, isRolled, needsPayload } from '../fight/attack/measure'
import { attackBonus, defenceAgainst, weaponOfShot } from '../fight/attack/plan'
import type { Command } from '../fight/commands'
import type { Attack, Fight, Shot, Strike } from '../fight/schema'
import { currentHp, rowName, unitAt } from '../fight/units'
import { attackLines } from './attack-lines'
import { weaponSummary } from './row'
import { askDice, askRoll, choose, option, run, type Card } from './shorthands'

export function askAttackRoll(
  fight: Fight,
  attack: Attack,
  shot: Shot,
  command: (total: number | undefined) => Command,
): Ask<Command> {
  const strike = attack.strikes.find((one) => attack.shots[one.shot] === shot)
  const added = strike ? attackBonus(fight, shot, unitAt(fight, strike.target)) : 0
  const left = attack.shots.filter((one) => !isRolled(one)).length
  const defence = strike && defenceAgainst(fight, shot, unitAt(fight, strike.target))
  const what = attack.shots.length > 1 ? `${unitName(fight, shot.attacker)}’s attack` : 'Attack'
  return askRoll(what, shotDice(fight, shot), (total) => run(command(total)), {
    added,
    onEmpty: left > 1 ? `Roll all ${left}` : 'Roll',
    preview(total) {
      if (defence === undefined) return ''
      return total + added > defence ? counted(total + added - defence, 'hit') : 'a miss'
    },
  })
}

function askPayload(fight: Fight, attack: Attack): Card['ask'] {
  const waiting = attack.strikes.filter((strike) => needsPayload(fight, attack, strike))
  const next = at(waiting, 0)
  const sharesRoll = ({ shot, dice }: Strike) =>
    shot >= 0 && shot === next.shot && dice === next.dice
  const several = waiting.length > 1 && !waiting.every(sharesRoll)
  const target = unitAt(fight, next.target)
  const hp = currentHp(fight, target)
  const what = several ? `Payload at ${unitLabel(target)}` : 'Payload'
  const preview = (total: number) =>
    `${hp} → ${Math.max(0, hp - damageDealt([{ ...next, payload: total }]))}`
  const more = { onEmpty: several ? 'Roll all' : 'Roll', ...(!attack.concentrated && { preview }) }
  return askDice(what, { count: next.dice, sides: next.die }, { type: 'payload' }, more)
}

function attackQuestion(fight: Fight, attack: Attack): Card['ask'] {
  const shot = attack.shots.find((one) => !isRolled(one))
  if (shot?.roll === null)
    return askAttackRoll(fight, attack, shot, (total) => ({ type: 'attackRoll', total }))
  if (shot) {
    const die = { count: 1, sides: weaponOfShot(fight, shot).attackDie }
    return askDice('A target is stationary. The weapon’s die alone', die, { type: 'attackRoll' })
  }
  if (attack.stage === 'payload') return askPayload(fight, attack)
  const hits = attack.strikes.filter(({ dice }) => dice > 0)
  const [first] = hits
  if (!first) return choose('No hits', [option('Go on', { type: 'apply' })])
  const waits = hits.every(({ delays }) => delays)
  const label = waits ? `Set ${poolText(first.dice, first.die)} aside` : 'Apply'
  return choose('Last chance to interrupt', [option(label, { type: 'apply' })])
}

function heading(fight: Fight, { shots: [shot], strikes, cause, concentrated }: Attack) {
  if (!shot) {
    const subtitle = listed([...new Set(strikes.map(({ weapon }) => weapon))])
    return { title: cause === 'fire' ? 'Fire burns' : 'Waiting dice land', subtitle }
  }
  const weapon = weaponOfShot(fight, shot)
  const attacker = unitAt(fight, shot.attacker)
  const title =
    cause === 'free' ? `${unitLabel(attacker)}: free attack` : `${rowName(fight, attacker)} attacks`
  const subtitle = `${weapon.name}, ${weaponSummary(weapon)}${concentrated ? ', concentrated' : ''}`
  return { title, subtitle, actor: attacker.id }
}

export const attackCard = (fight: Fight, attack: Attack): Card => ({
  ...heading(fight, attack),
  targets: [...new Set(attack.strikes.map(({ target }) => target))],
  lines: attackLines(fight, attack),
  ask: attackQuestion(fight, attack),
})
