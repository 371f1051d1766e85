/** Cover, concealment and visibility, as the GM sets them. */
import { labelOf } from '../../../encounter/combatants'
import { choose, option, run } from '../../../encounter/flows'
import type { Field, Figure, Flow, Values } from '../../../encounter/view'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import type { Command } from '../engine'
import { COVER_RATINGS } from '../fight/plan'
import { BLIND, CONCEALMENT, WORST_SOURCE } from '../fight/sight'
import type { Fight, Unit } from '../fight/state'
import { tierOf } from '../tiers'
import { DEGREES, MATERIALS, TOTAL } from '../words'
import { set } from './commands'

const ABSORBS = ['', 'absorbs Grazes', 'and Basic hits', 'and Special hits', 'cannot be shot']
const SOURCES = { glare: 'Glare', dim: 'Dim light', fog: 'Fog or smoke' } as const
const LEVELS = ['Clear', 'Mediocre', 'Poor', 'Very poor', 'Horrible', 'Firing blind']
const CLEAR = { poor: 0, glare: 0, dim: 0, fog: 0 }

/** `Partial light cover, slight concealment`. */
export function groundText(fight: Fight, { cover, material, concealment }: Unit): string {
  const { opposed } = tierOf(fight.rules)
  const made = opposed ? '' : ` ${at(MATERIALS, material).id}`
  const words = [
    cover > 0 && `${at(DEGREES, cover)}${made} cover`,
    concealment > 0 && !opposed && `${at(DEGREES, concealment)} concealment`,
  ]
  return words.filter(Boolean).join(', ') || 'In the open'
}

export function coverFlow(fight: Fight, unit: Unit): Flow<Command> {
  const { opposed } = tierOf(fight.rules)
  const change = (to: Partial<Unit>) =>
    set(unit, groundText(fight, { ...unit, ...to }).toLowerCase(), to)
  const madeOf = (cover: number) =>
    choose(
      'What is it made of',
      MATERIALS.map(({ label, examples }, material) =>
        option(label, change({ cover, material }), examples),
      ).toReversed(),
    )
  const concealed = () =>
    choose(
      `${labelOf(unit)}’s concealment`,
      DEGREES.map((label, concealment) => {
        const penalty = at(CONCEALMENT, concealment)
        return option(label, change({ concealment }), penalty > 0 ? `−${penalty}` : undefined)
      }),
    )
  return choose(`${labelOf(unit)}’s cover`, [
    ...DEGREES.map((label, cover) => ({
      label,
      hint:
        opposed && cover > 0 && cover < TOTAL
          ? `Cover ${at(COVER_RATINGS, cover)}`
          : at(ABSORBS, cover),
      next: () => (opposed || cover === 0 ? run(change({ cover })) : madeOf(cover)),
    })),
    !opposed && { label: 'Concealment', next: concealed },
  ])
}

export function coverFigure(fight: Fight, unit: Unit): Figure<Command> {
  return {
    label: 'Cover',
    text: groundText(fight, unit),
    parts: [],
    edit: () => coverFlow(fight, unit),
  }
}

export function sightText({ poor, ...sources }: Fight['sight']): string {
  const named = (Object.keys(SOURCES) as (keyof typeof SOURCES)[])
    .filter((key) => sources[key] > 0)
    .map((key) => `${SOURCES[key]} −${sources[key]}`)
  const level = at(LEVELS, Math.ceil(poor / 2)) + (poor > 0 ? ` −${poor}` : '')
  return [...(poor > 0 || named.length === 0 ? [level] : []), ...named].join(', ')
}

const setSight = (to: Fight['sight']): Command => ({
  type: 'sight',
  to,
  what: sightText(to).toLowerCase(),
})

function sourcesForm({ sight }: Fight): Flow<Command> {
  const field = (id: keyof typeof SOURCES, hint: string): Field => ({
    type: 'number',
    id,
    label: SOURCES[id],
    hint,
    value: sight[id] || undefined,
    blank: 'none',
  })
  const read = (values: Values) => {
    const penalty = (id: keyof typeof SOURCES) => {
      const size = Math.abs(Number(values[id] ?? 0))
      if (size <= WORST_SOURCE) return size
      throw new Refusal(`${SOURCES[id]} runs from 1 to ${WORST_SOURCE}.`)
    }
    return {
      poor: values.blind ? BLIND : 0,
      glare: penalty('glare'),
      dim: penalty('dim'),
      fog: penalty('fog'),
    }
  }
  return {
    kind: 'form',
    prompt: 'Visibility',
    submit: 'Set',
    fields: [
      field('dim', '1 to 6. Night sights halve it'),
      field('glare', '1 to 6. Sunglasses halve it'),
      field('fog', '1 to 6'),
      { type: 'check', id: 'blind', label: 'Total darkness, −9', value: sight.poor >= BLIND },
    ],
    preview: (values) => [sightText(read(values))],
    next: (values) => run(setSight(read(values))),
  }
}

export function sightFlow(fight: Fight): Flow<Command> {
  const { sightSources, opposed } = tierOf(fight.rules)
  if (sightSources) return sourcesForm(fight)
  const sightOf = (typed = 0) => ({ ...CLEAR, poor: Math.min(BLIND, Math.abs(typed)) })
  return {
    kind: 'ask',
    prompt: `Visibility penalty: 1 to ${opposed ? WORST_SOURCE : BLIND - 1}, or ${BLIND} for blind`,
    onEmpty: 'Clear',
    signed: true,
    preview: (typed) => sightText(sightOf(typed)),
    next: (typed) => run(setSight(sightOf(typed))),
  }
}
