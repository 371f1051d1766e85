/** The card of an attack that is open, or about to be rolled. */
import { poolText, rollOf, rollText } from '../../../dice/notation'
import { labelOf, nameOf } from '../../../encounter/combatants'
import type { Part } from '../../../encounter/parts'
import type { Ask, Run } from '../../../encounter/view'
import { at } from '../../../lookup'
import { counted, listed, plain, signed } from '../../../words'
import {
  armorParts,
  attackParts,
  defenceParts,
  diceParts,
  payloadParts,
  shotDice,
} from '../fight/arithmetic'
import type { Command } from '../fight/commands'
import {
  armorSetter,
  attackTotal,
  blowsOf,
  damageOf,
  isRolled,
  needsPayload,
  payloadOf,
  type Blow,
} from '../fight/measure'
import { topStep } from '../fight/pending'
import { armorAgainst, attackBonus, defenceAgainst, weaponOfShot } from '../fight/plan'
import type { Attack, Edits, Fight, Shot, Strike } from '../fight/schema'
import { hpOf, rowName, unitAt } from '../fight/units'
import { weaponSummary } from './row'
import { askRoll, choose, figure, option, run, type Card, type CardLine } from './types'

const MOST_LINES = 60

function overwritable(
  attack: Attack,
  strike: Strike,
  field: keyof Edits | 'payload',
  label: string,
  text: string,
  parts: Part[],
) {
  return figure(label, text, parts, (value) => ({
    type: 'overwrite',
    strike: attack.strikes.indexOf(strike),
    field,
    value,
  }))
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
      figure('Defence', plain(defenceAgainst(fight, shot, target, defence)), defence),
      `→ d${strike.die} a hit${strike.extra > 0 ? ` +${strike.extra}d${strike.die}` : ''}, armor`,
      figure('Armor', `${armorAgainst(fight, strike, target, armor)}`, armor),
    ],
  }
}

/** One line for each row that is aimed at, however many shots it gets. */
export function planLines(fight: Fight, attack: Attack): CardLine[] {
  const lines = new Map<string, CardLine>()
  for (const strike of attack.strikes.slice(0, MOST_LINES)) {
    const shot = attack.shots[strike.shot]
    const line = shot && !isRolled(shot) && planLine(fight, shot, strike)
    if (line) lines.set(line.label, line)
  }
  return [...lines.values()]
}

function hitLine(fight: Fight, attack: Attack, strike: Strike): CardLine {
  const shot = attack.shots[strike.shot]
  const target = nameOf(fight, strike.target)
  const dice = overwritable(
    attack,
    strike,
    'dice',
    'Dice',
    `${strike.dice}d${strike.die}`,
    diceParts(attack, strike),
  )
  if (!shot)
    return {
      label: target,
      terms: [
        strike.guard
          ? 'takes'
          : attack.cause === 'fire'
            ? 'burns for'
            : `${nameOf(fight, strike.attacker)}’s`,
        dice,
      ],
    }
  const defence = strike.defence < 0 ? `(${plain(strike.defence)})` : `${strike.defence}`
  return {
    label: attack.shots.length > 1 ? `${nameOf(fight, shot.attacker)} › ${target}` : target,
    terms: [
      overwritable(
        attack,
        strike,
        'attack',
        'Attack',
        plain(attackTotal(shot, strike)),
        attackParts(fight, attack, strike),
      ),
      '−',
      overwritable(
        attack,
        strike,
        'defence',
        'Defence',
        defence,
        defenceParts(fight, attack, strike),
      ),
      '=',
      overwritable(
        attack,
        strike,
        'hits',
        'Hits',
        strike.hits > 0 ? counted(strike.hits, 'hit') : 'a miss',
        [],
      ),
      ...(strike.hits > 0 || strike.dice > 0 ? ['→', dice] : []),
      ...(strike.delays && strike.dice > 0 ? ['next round'] : []),
    ],
  }
}

function blowLine(fight: Fight, attack: Attack, blow: Blow, hp: number): CardLine {
  const [first] = blow
  const last = blow.at(-1) ?? first
  const setter = armorSetter(blow)
  const damage = damageOf(blow)
  const payload = payloadOf(blow)
  const others = payload - (last.payload ?? last.dice)
  return {
    label: nameOf(fight, first.target),
    terms: [
      figure('Payload', `${payload}`, payloadParts(blow), (value) => ({
        type: 'overwrite',
        strike: attack.strikes.indexOf(last),
        field: 'payload',
        value: value - others,
      })),
      '−',
      overwritable(
        attack,
        setter,
        'armor',
        'Armor',
        `${setter.armor}`,
        armorParts(fight, attack, blow),
      ),
      '=',
      overwritable(attack, first, 'damage', 'Damage', `${damage} damage`, []),
      `${hp} → ${Math.max(0, hp - damage)}`,
    ],
  }
}

function linesOf(fight: Fight, attack: Attack): CardLine[] {
  const lines = planLines(fight, attack)
  const blows = blowsOf(attack).filter(
    (blow) =>
      attack.stage !== 'roll' && !blow.some((strike) => needsPayload(fight, attack, strike)),
  )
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
    const hp = left.get(blow[0].target) ?? hpOf(fight, unitAt(fight, blow[0].target))
    left.set(blow[0].target, Math.max(0, hp - damageOf(blow)))
    lines.push(blowLine(fight, attack, blow, hp))
  }
  return lines
}

/** Runs a command, and applies the attack at once if that leaves nothing to roll. */
export function runAndApply(command: Command): Run<Command> {
  return {
    ...run(command),
    followUp(fight) {
      const step = topStep(fight as Fight)
      return step?.kind === 'attack' && step.stage === 'apply' ? { type: 'apply' } : undefined
    },
  }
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
  const ask = askRoll(
    attack.shots.length > 1 ? `${nameOf(fight, shot.attacker)}’s attack` : 'Attack',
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

/** A typed payload is applied at once, as is a volley's. One that the app rolls alone waits to be read out. */
function askPayload(fight: Fight, attack: Attack): Card['ask'] {
  const waiting = attack.strikes.filter((strike) => needsPayload(fight, attack, strike))
  const next = at(waiting, 0)
  const several =
    waiting.some(({ shot, dice }) => shot < 0 || shot !== next.shot || dice !== next.dice) &&
    waiting.length > 1
  const target = unitAt(fight, next.target)
  const hp = hpOf(fight, target)
  const ask = askRoll(
    several ? `Payload at ${labelOf(target)}` : 'Payload',
    rollOf({ count: next.dice, sides: next.die }),
    (total) =>
      (total === undefined && attack.shots.length === 1 ? run : runAndApply)({
        type: 'payload',
        total,
      }),
  )
  const preview = (total: number) =>
    `${hp} → ${Math.max(0, hp - damageOf([{ ...next, payload: total }]))}`
  return {
    ...ask,
    onEmpty: several ? 'Roll all' : 'Roll',
    preview: attack.concentrated ? undefined : preview,
  }
}

function askOf(fight: Fight, attack: Attack): Card['ask'] {
  const shot = attack.shots.find((one) => !isRolled(one))
  if (shot?.roll === null)
    return askAttackRoll(fight, attack, shot, (total) => ({ type: 'attackRoll', total }))
  if (shot) {
    const die = rollOf({ count: 1, sides: weaponOfShot(fight, shot).attackDie })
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

export function attackCard(fight: Fight, attack: Attack): Card {
  const [shot] = attack.shots
  const targets = [...new Set(attack.strikes.map(({ target }) => target))]
  const common = { targets, lines: linesOf(fight, attack), warnings: [], ask: askOf(fight, attack) }
  if (!shot) {
    const weapons = listed([...new Set(attack.strikes.map(({ weapon }) => weapon))])
    return {
      ...common,
      actor: undefined,
      title: attack.cause === 'fire' ? 'Fire burns' : 'Waiting dice land',
      subtitle: weapons,
    }
  }
  const weapon = weaponOfShot(fight, shot)
  const attacker = unitAt(fight, shot.attacker)
  return {
    ...common,
    actor: attacker.id,
    title:
      attack.cause === 'free'
        ? `${labelOf(attacker)}: free attack`
        : `${rowName(fight, attacker)} attacks`,
    subtitle: `${weapon.name}, ${weaponSummary(weapon)}${attack.concentrated ? ', concentrated' : ''}`,
  }
}
