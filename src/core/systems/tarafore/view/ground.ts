/** Cover, concealment and visibility, as the GM sets them. */
import { unitLabel } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { choose, form, option, run } from '../../../fight/view/flows'
import type { Flow, TrayItem } from '../../../fight/view/view'
import { onOff, optionalNumber } from '../../../forms/fields'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import type { Command } from '../engine'
import { COVER_RATINGS } from '../fight/plan'
import { CLEAR, CONCEALMENT, sightPenaltiesIn, SOURCES } from '../fight/sight'
import type { Fight, Unit } from '../fight/state'
import { chosenTier } from '../tiers'
import { BLIND, DEGREES, MATERIALS, TOTAL } from '../words'

const ABSORBS = ['', 'absorbs Grazes', 'and Basic hits', 'and Special hits', 'cannot be shot']
const LEVELS = ['Clear', 'Mediocre', 'Poor', 'Very poor', 'Horrible', 'Firing blind']

/** `Partial light cover, slight concealment`. */
export function groundText(fight: Fight, { cover, material, concealment }: Unit): string {
  const { opposed } = chosenTier(fight.rules)
  const made = opposed ? '' : ` ${at(MATERIALS, material).id}`
  const words = [
    cover > 0 && `${at(DEGREES, cover)}${made} cover`,
    concealment > 0 && !opposed && `${at(DEGREES, concealment)} concealment`,
  ]
  return words.filter(Boolean).join(', ') || 'In the open'
}

export function coverFlow(fight: Fight, unit: Unit): Flow<Command> {
  const { opposed } = chosenTier(fight.rules)
  const change = <Field extends keyof Unit>(to: Pick<Unit, Field>): Command =>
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
      `${unitLabel(unit)}’s concealment`,
      DEGREES.map((label, concealment) => {
        const penalty = at(CONCEALMENT, concealment)
        return option(label, change({ concealment }), penalty > 0 ? `−${penalty}` : undefined)
      }),
    )
  return choose(`${unitLabel(unit)}’s cover`, [
    ...DEGREES.map((label, cover) => ({
      label,
      hint:
        opposed && cover > 0 && cover < TOTAL
          ? `Cover ${at(COVER_RATINGS, cover)}`
          : at(ABSORBS, cover),
      next: () => (opposed || cover === 0 ? run(change({ cover })) : madeOf(cover)),
    })),
    !opposed && option('Concealment', concealed),
  ])
}

function sightText(sight: Fight['sight']): string {
  const { poor } = sight
  const named = SOURCES.filter(({ id }) => sight[id] > 0).map(
    ({ id, label }) => `${label} −${sight[id]}`,
  )
  const level = at(LEVELS, Math.ceil(poor / 2)) + (poor > 0 ? ` −${poor}` : '')
  return [...(poor > 0 || named.length === 0 ? [level] : []), ...named].join(', ')
}

function setSight(to: Fight['sight']): Command {
  return { type: 'sight', to, what: sightText(to).toLowerCase() }
}

function sourcesForm({ sight }: Fight): Flow<Command> {
  const opening = { ...sight, blind: sight.poor >= BLIND }
  function read({ blind, ...to }: typeof opening): Fight['sight'] {
    for (const { id, label, max } of SOURCES)
      if (to[id] > max) throw new Refusal(`${label} runs from 1 to ${max}.`)
    return { ...to, poor: blind ? BLIND : 0 }
  }
  return form({
    prompt: 'Visibility',
    submit: 'Set',
    values: opening,
    fields: (values, part) => [
      ...SOURCES.map(({ id, label, hint }) =>
        optionalNumber(label, values[id] || null, 'none', (typed) => part(id)(typed ?? 0), {
          hint,
        }),
      ),
      onOff('Total darkness, −9', values.blind, part('blind')),
    ],
    preview: (values) => [sightText(read(values))],
    next: (values) => run(setSight(read(values))),
  })
}

export function sightFlow(fight: Fight): Flow<Command> {
  if (chosenTier(fight.rules).sightSources) return sourcesForm(fight)
  const { label, hint } = at(sightPenaltiesIn(fight.rules), 0)
  const typedSight = (typed = 0) => ({ ...CLEAR, poor: Math.min(BLIND, Math.abs(typed)) })
  return {
    kind: 'ask',
    prompt: `${label}: ${hint}`,
    onEmpty: 'Clear',
    signed: true,
    preview: (typed) => sightText(typedSight(typed)),
    next: (typed) => run(setSight(typedSight(typed))),
  }
}

export function sightItems(fight: Fight): TrayItem<Command>[] {
  if (Object.values(fight.sight).every((penalty) => penalty === 0)) return []
  return [{ label: 'Visibility', text: sightText(fight.sight), flow: () => sightFlow(fight) }]
}
