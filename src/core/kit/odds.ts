/** What every system's odds share: a duel from stat lines, and who could attack whom. */
import type { Budget } from '../dice/budget'
import { labelOf } from '../encounter/combatants'
import { readDistance } from '../fight/scale'
import { createFight } from '../fight/spawn'
import { at } from '../lookup'
import type { Flag, Matchups, Question, Threat } from '../odds/odds'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import { unitAt } from './fight/units'
import type { Fight, Game, Unit } from './game'
import { readRules } from './settings'
import { readCharacter, readWeapon, statLine } from '../text/sheet-lines'
import { strictly } from '../text/problems'

/** Every system has it among its flags, and `duelOf` reads it. */
export const houseRulesFlag = (example: string): Flag => ({
  name: 'house-rules',
  value: 'list',
  text: `such as ${example}`,
})

export function numberFlag({ flags }: Question, name: string, most: number): number {
  const text = String(flags?.[name] ?? 0)
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text)
  throw new Refusal(`--${name} takes a whole number from 0 to ${most}, not ${quoted(text)}.`)
}

/** A fight of two, before its first round. The attacker has the one weapon, and `cover` is the target's terrain. */
export function duelOf<U extends Unit, F extends Fight<U>>(
  game: Game<U, F>,
  question: Question,
  seed = 0,
) {
  const { sheets } = game
  if (question.closing) throw new Refusal('This game has no rule for closing in.')
  if (question.weapon.trim() === '')
    throw new Refusal(`Name a weapon, such as ${quoted(sheets.weapon.example)}.`)
  const weapon = strictly(readWeapon(sheets, question.weapon))
  const sheetOf = (text: string, name: string) => strictly(readCharacter(sheets, text, name))
  const typed = question.flags?.['house-rules']
  const rules = {
    ...question.rules,
    ...(typeof typed === 'string' && readRules(game.rulings, typed)),
  }
  const fight = createFight(game, {
    name: 'Duel',
    campaign: '',
    seed,
    rules,
    forces: [
      {
        side: 'party',
        sheet: { ...sheetOf(question.attacker, 'The attacker'), weapons: [weapon] },
      },
      {
        side: 'enemy',
        sheet: sheetOf(question.target, 'The target'),
        range: String(readDistance(game.scale(rules), question.range ?? '')),
        terrain: { name: '', cover: question.cover ?? 0 },
      },
    ],
  })
  return { fight, attacker: unitAt<U>(fight, 0), target: unitAt<U>(fight, 1) }
}

/** Combatants who are alike share a row. Reinforcements count. */
export function matchupsOf<U extends Unit>(
  game: Game,
  fight: Fight<U>,
  threats: (attacker: U, target: U, budget: Budget) => Threat[],
): Matchups {
  const kinds = new Map<string, { unit: U; count: number }>()
  for (const unit of fight.units) {
    if (unit.presence === 'removed' || game.isOut(unit)) continue
    const key = JSON.stringify([
      unit.name,
      unit.origin,
      unit.group,
      statLine(game.sheets, unit.sheet),
    ])
    const kind = kinds.get(key)
    if (kind) kind.count++
    else kinds.set(key, { unit, count: 1 })
  }
  const rows = [...kinds.values()]
  return {
    contenders: rows.map(({ unit, count }) => ({
      name: count === 1 ? labelOf(unit) : `${unit.name} (each of ${count})`,
      side: unit.side,
      attacks: !unit.protected,
      exposed: true,
    })),
    threats: (attacker, target, budget) =>
      threats(at(rows, attacker).unit, at(rows, target).unit, budget),
  }
}
