/** What the GM lets the players know. */
import { menu, onOff } from '../forms/fields'
import { choose, form, option, run } from './flows'
import type { Detail, Disclosure, Fight, Id } from './schema'
import type { Flow } from './view'

export interface DiscloseCommand {
  type: 'gm:disclose'
  disclosure: Disclosure
}

const DETAILS: Record<Detail, string> = {
  name: 'Name only',
  word: 'A word for their health',
  numbers: 'Numbers',
}

export function disclosureOf(fight: Fight): Disclosure {
  return fight.disclosure ?? { enemies: 'word', units: {}, revealOnActing: true }
}

const disclose = (fight: Fight, change: Partial<Disclosure>): DiscloseCommand => ({
  type: 'gm:disclose',
  disclosure: { ...disclosureOf(fight), ...change },
})

export function detailFor(fight: Fight, unit: Id): Detail {
  const { enemies, units } = disclosureOf(fight)
  return units[unit] ?? (fight.units[unit]?.side === 'party' ? 'numbers' : enemies)
}

export function disclosureForm(fight: Fight): Flow<DiscloseCommand> {
  const { enemies, revealOnActing } = disclosureOf(fight)
  const options = Object.entries(DETAILS).map(([value, label]) => ({
    value: value as Detail,
    label,
  }))
  return form({
    prompt: 'What the players see',
    submit: 'Set',
    values: { enemies, revealOnActing },
    fields: (values, part) => [
      menu('Of enemies', values.enemies, options, part('enemies'), { span: 5 }),
      onOff(
        'Reveal a hidden unit when it first acts',
        values.revealOnActing,
        part('revealOnActing'),
      ),
    ],
    preview: () => ['A row’s own menu hides it, or shows more or less of it.'],
    next: (values) => run(disclose(fight, values)),
  })
}

export function detailFlow(fight: Fight, row: readonly Id[]): Flow<DiscloseCommand> {
  const { units } = disclosureOf(fight)
  const now = detailFor(fight, row[0] ?? 0)
  return choose(
    'The players see',
    (Object.keys(DETAILS) as Detail[]).map((detail) =>
      option(
        DETAILS[detail],
        disclose(fight, {
          units: { ...units, ...Object.fromEntries(row.map((unit) => [unit, detail])) },
        }),
        detail === now ? 'now' : undefined,
      ),
    ),
  )
}
