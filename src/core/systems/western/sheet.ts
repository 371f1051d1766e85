import type { Rules } from '../../definition/game'
import type { Character, Derived, Sheets } from '../../definition/sheets'
import type { Stat } from '../../definition/stats'
import type { Dice } from '../../dice/dice'
import { part, type Part } from '../../fight/parts'
import { at } from '../../lookup'
import { RUNS_OUT } from '../../text/values'
import { capitalised, counted } from '../../words'
import { gun, SKILLS, STOCK, type Gun } from './guns'
import { settings } from './rulings'

const FAMILIES = { gunplay: SKILLS, athletics: ['running', 'grappling', 'endurance'] } as const
const STATS = ['gunplay', 'athletics'] as const
type Trait = (typeof STATS)[number] | (typeof FAMILIES)[keyof typeof FAMILIES][number]

export interface Sheet extends Character<Gun>, Record<Trait, number> {
  /** In place of the health that Endurance gives. */
  health: number | null
}

export const BOUGHT_POINTS = 5
const BASE_HEALTH = 3
const HIGHEST_STAT = 4

export function maxHealth(sheet: Sheet, parts?: Part[]): number {
  if (sheet.health !== null) return part(parts, 'Listed', sheet.health)
  return (
    part(parts, 'Base', BASE_HEALTH) +
    part(parts, 'half of Endurance', Math.floor(sheet.endurance / 2))
  )
}

export function gunPool(sheet: Sheet, { skill }: Gun, parts?: Part[]): number {
  return (
    part(parts, 'Gunplay', sheet.gunplay) +
    part(parts, parts ? capitalised(skill) : '', sheet[skill])
  )
}

export function grapplePool(sheet: Sheet, rules: Rules, parts?: Part[]): number {
  const athletics = settings(rules).grapple === 'athletics' ? sheet.athletics : 0
  return part(parts, 'Athletics', athletics, 'grapple') + part(parts, 'Grappling', sheet.grappling)
}

/** Metres for one action. */
export const stride = (sheet: Sheet) => sheet.running + 1

const skillPoints = (sheet: Sheet, stat: (typeof STATS)[number]) =>
  FAMILIES[stat].reduce<number>((total, skill: Trait) => total + sheet[skill], 0)

/** With these two stats, and the skills cleared for their points to be spent. */
export function withStats(sheet: Sheet, gunplay: number, athletics: number): Sheet {
  return { ...blank(sheet.name), weapons: sheet.weapons, gunplay, athletics }
}

export const rollStats = (sheet: Sheet, dice: Dice) =>
  withStats(sheet, dice.roll(1, HIGHEST_STAT), dice.roll(1, HIGHEST_STAT))

/** Spends the skill points that are left, at random. */
export function spendAtRandom(sheet: Sheet, dice: Dice): Sheet {
  const next = { ...sheet }
  for (const stat of STATS) {
    while (skillPoints(next, stat) < next[stat])
      next[at<Trait>(FAMILIES[stat], dice.roll(1, 3) - 1)]++
  }
  return next
}

function blank(name: string): Sheet {
  const skills = { revolver: 0, shotgun: 0, rifle: 0, running: 0, grappling: 0, endurance: 0 }
  return { kind: 'character', name, gunplay: 1, athletics: 1, ...skills, health: null, weapons: [] }
}

function explained(label: string, work: (parts: Part[]) => number): Derived {
  const parts: Part[] = []
  return { label, value: String(work(parts)), parts }
}

const traits = STATS.flatMap((stat) =>
  [stat, ...FAMILIES[stat]].map((key): Stat => ({
    key,
    name: capitalised(key),
    section: capitalised(stat),
    kind: 'number',
    min: 0,
    max: 100,
  })),
)

export const sheets: Sheets<Sheet> = {
  weapon: gun,
  stock: STOCK,
  character: {
    stats: [
      ...traits,
      {
        key: 'health',
        ...RUNS_OUT,
        name: 'Health',
        section: 'Athletics',
        kind: 'number',
        min: 1,
        max: 10_000,
        blank: 'by Endurance',
      },
    ],
    blank,
    example: 'Gunplay 2, Revolver 2, Athletics 2, Endurance 2, Revolver',
    summary(sheet) {
      const [held] = sheet.weapons
      const arms = held
        ? `${held.name} with ${counted(gunPool(sheet, held), 'die', 'dice')}`
        : 'unarmed'
      return `Health ${maxHealth(sheet)}, ${arms}`
    },
    derived: (sheet, rules) => [
      ...STOCK.map((one) => explained(`${one.name} dice`, (parts) => gunPool(sheet, one, parts))),
      explained('Grapple dice', (parts) => grapplePool(sheet, rules, parts)),
      { label: 'One move', value: `${stride(sheet)} m` },
    ],
    warnings: (sheet) =>
      STATS.flatMap((stat) => {
        const name = capitalised(stat)
        const left = sheet[stat] - skillPoints(sheet, stat)
        return [
          (sheet[stat] < 1 || sheet[stat] > HIGHEST_STAT) &&
            `${name} runs from 1 to ${HIGHEST_STAT}.`,
          left > 0 && `${name} has ${counted(left, 'skill point')} left to spend.`,
          left < 0 && `The ${name} skills are ${counted(-left, 'point')} over.`,
        ].filter((warning) => warning !== false)
      }),
  },
}
