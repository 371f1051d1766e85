/** An attack as lines of arithmetic. */
import { rollText } from '../../../dice/notation'
import { unitName } from '../../../fight/combatants'
import type { Part } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { figure } from '../../../fight/view/figures'
import { capitalised, counted, plain, signed } from '../../../words'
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
import { armorAgainst, attackBonus, defenceAgainst } from '../fight/attack/plan'
import type { Attack, Edits, Fight, Shot, Strike } from '../fight/schema'
import { currentHp, rowName, unitAt } from '../fight/units'
import type { CardLine } from './shorthands'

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

export function attackLines(fight: Fight, attack: Attack): CardLine[] {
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
