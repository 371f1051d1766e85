/** The card of an open attack: its lines of arithmetic, and what it asks next. */
import { poolText, rollText } from '../../../dice/notation'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Part } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { figure } from '../../../fight/view/figures'
import type { Ask } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { capitalised, counted, listed, plain, signed } from '../../../words'
import {
  armorParts,
  attackParts,
  defenceParts,
  diceParts,
  payloadParts,
  shotDice,
} from '../fight/attack/arithmetic'
import {
  armorSetter,
  attackTotal,
  damageDealt,
  isRolled,
  listBlows,
  needsPayload,
  payloadTotal,
  type Blow,
} from '../fight/attack/measure'
import { armorAgainst, attackBonus, defenceAgainst, weaponOfShot } from '../fight/attack/plan'
import type { Command } from '../fight/commands'
import type { Attack, Edits, Fight, Shot, Strike } from '../fight/schema'
import { currentHp, rowName, unitAt } from '../fight/units'
import { weaponSummary } from './row'
import { askDice, askRoll, choose, option, run, type Card, type CardLine } from './shorthands'

const MOST_LINES = 60

/** Gives a way to show each of a strike's numbers, which the GM can overwrite. */
const strikeFigures =
  (attack: Attack, strike: Strike) =>
  (field: keyof Edits, value: number | string, parts?: Part[]) => {
    const overwrite = { type: 'overwrite', strike: attack.strikes.indexOf(strike), field } as const
    return figure(capitalised(field), value, parts, (typed) => ({ ...overwrite, value: typed }))
  }

/** `d10+d8 +1 against 3`, before the roll. */
function planLine(fight: Fight, shot: Shot, strike: Strike): CardLine {
  const target = unitAt(fight, strike.target)
  const added: Part[] = []
  const defence: Part[] = []
  const armor: Part[] = []
  const bonus = attackBonus(fight, shot, target, added)
  return {
    label: rowName(fight, target),
    terms: [
      rollText(shotDice(fight, shot)),
      ...(added.length > 0 ? [figure('Added', signed(bonus), added)] : []),
      'against',
      figure('Defence', defenceAgainst(fight, shot, target, defence), defence),
      `→ d${strike.die} a hit${strike.extra > 0 ? ` +${strike.extra}d${strike.die}` : ''}, armor`,
      figure('Armor', armorAgainst(fight, strike, target, armor), armor),
    ],
  }
}

/** One line for each row that is aimed at, however many shots it gets. */
export function planLines(fight: Fight, attack: Attack): CardLine[] {
  const lines = new Map<string, { line: CardLine; targets: Set<Id> }>()
  for (const strike of attack.strikes.slice(0, MOST_LINES)) {
    const shot = attack.shots[strike.shot]
    const line = shot && !isRolled(shot) && planLine(fight, shot, strike)
    if (!line) continue
    const targets = lines.get(line.label)?.targets ?? new Set()
    lines.set(line.label, { line, targets: targets.add(strike.target) })
  }
  return [...lines.values()].map(({ line, targets }) =>
    targets.size > 1 ? { ...line, label: `${line.label} ×${targets.size}` } : line,
  )
}

function hitLine(fight: Fight, attack: Attack, strike: Strike): CardLine {
  const shot = attack.shots[strike.shot]
  const target = unitName(fight, strike.target)
  const shown = strikeFigures(attack, strike)
  const dice = shown('dice', `${strike.dice}d${strike.die}`, diceParts(attack, strike))
  if (!shot) {
    const source = attack.cause === 'fire' ? 'burns for' : `${unitName(fight, strike.attacker)}’s`
    return { label: target, terms: [strike.guard ? 'takes' : source, dice] }
  }
  const defence = strike.defence < 0 ? `(${plain(strike.defence)})` : strike.defence
  return {
    label: attack.shots.length > 1 ? `${unitName(fight, shot.attacker)} › ${target}` : target,
    terms: [
      shown('attack', attackTotal(shot, strike), attackParts(fight, attack, strike)),
      '−',
      shown('defence', defence, defenceParts(fight, attack, strike)),
      '=',
      shown('hits', strike.hits > 0 ? counted(strike.hits, 'hit') : 'a miss'),
      ...(strike.hits > 0 || strike.dice > 0 ? ['→', dice] : []),
      ...(strike.delays && strike.dice > 0 ? ['next round'] : []),
    ],
  }
}

function blowLine(fight: Fight, attack: Attack, blow: Blow, hp: number): CardLine {
  const [first] = blow
  const last = blow.at(-1) ?? first
  const setter = armorSetter(blow)
  const damage = damageDealt(blow)
  const payload = payloadTotal(blow)
  const others = payload - (last.payload ?? last.dice)
  const strike = attack.strikes.indexOf(last)
  const overwrite = (sum: number) =>
    ({ type: 'overwrite', strike, field: 'payload', value: sum - others }) as const
  return {
    label: unitName(fight, first.target),
    terms: [
      figure('Payload', payload, payloadParts(blow), overwrite),
      '−',
      strikeFigures(attack, setter)('armor', setter.armor, armorParts(fight, attack, blow)),
      '=',
      strikeFigures(attack, first)('damage', `${damage} damage`),
      `${hp} → ${Math.max(0, hp - damage)}`,
    ],
  }
}

function attackLines(fight: Fight, attack: Attack): CardLine[] {
  const lines = planLines(fight, attack)
  const isSettled = (blow: Blow) => !blow.some((strike) => needsPayload(fight, attack, strike))
  const blows = attack.stage === 'roll' ? [] : listBlows(attack).filter(isSettled)
  const sure = new Set(blows.flat().filter(({ payload }) => payload === null))
  for (const strike of attack.strikes.slice(0, MOST_LINES)) {
    const shot = attack.shots[strike.shot]
    if (shot && !isRolled(shot)) continue
    const line = hitLine(fight, attack, strike)
    if (sure.has(strike)) line.terms.push('a sure kill')
    lines.push(line)
  }
  if (attack.strikes.length > MOST_LINES)
    lines.push({ label: '', terms: [`and ${attack.strikes.length - MOST_LINES} more`] })
  const left = new Map<number, number>()
  for (const blow of blows.filter(([first]) => !sure.has(first)).slice(0, MOST_LINES)) {
    const hp = left.get(blow[0].target) ?? currentHp(fight, unitAt(fight, blow[0].target))
    left.set(blow[0].target, Math.max(0, hp - damageDealt(blow)))
    lines.push(blowLine(fight, attack, blow, hp))
  }
  return lines
}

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
