import type { SheetFigures } from '../../../campaign/figures'
import { sumParts } from '../../../fight/parts'
import { choice, menu, nameField, number, setters, type Valued } from '../../../forms/fields'
import type { Field, Row, Section } from '../../../forms/model'
import { freeName, takenNames } from '../../../library/entries'
import type { Change, Figure, Save, Warning } from '../../../library/form'
import { at } from '../../../lookup'
import { talentBook } from '../campaign/talent-book'
import { derive } from '../sheet/derive'
import { newVehicle } from '../sheet/profiles'
import type { Boss, Failure, Talent, Vehicle } from '../sheet/schema'
import { defenceText } from '../sheet/vocabulary'
import { sheetWarnings, vehicleSections } from './sheet-form'
import type { Bench } from './sheets'

function newSection(name: string): Vehicle {
  return { ...newVehicle(name, { bulk: 'massive' }), listed: { hp: 100, armor: 10 } }
}

export function newBoss(name: string): Boss {
  return {
    kind: 'boss',
    name,
    flight: null,
    dropSpeed: null,
    sections: [newSection('Core'), newSection('Turret')],
    fails: { when: 'core', section: 0 },
  }
}

const FAILURES: Valued<Failure['when']>[] = [
  { value: 'core', label: 'Its core' },
  { value: 'any', label: 'Any so many' },
  { value: 'all', label: 'All sections' },
]

function failureFields({ fails, sections }: Boss, save: Save<Failure>): Field<Change>[] {
  const first = {
    core: { when: 'core', section: 0 },
    any: { when: 'any', count: Math.min(2, sections.length) || 1 },
    all: { when: 'all' },
  } as const
  const when = choice('It goes down with', fails.when, FAILURES, (next) => save(first[next]), {
    span: 8,
  })
  if (fails.when === 'all') return [when]
  if (fails.when === 'any') {
    const set = (count: number) => save({ ...fails, count })
    return [when, number('Sections lost', fails.count, set, { span: 4, min: 1 })]
  }
  const options = sections.map(({ name }, value) => ({ value, label: name }))
  const set = (section: number) => save({ ...fails, section })
  return [when, menu('Core', fails.section, options, set, { span: 4 })]
}

/** Keeps or reorders sections by their positions. The core stays the same section, if it stays. */
function arranged(boss: Boss, order: number[]): Boss {
  const sections = order.map((position) => at(boss.sections, position))
  if (boss.fails.when !== 'core') return { ...boss, sections }
  const section = order.indexOf(boss.fails.section)
  return { ...boss, sections, fails: section < 0 ? { when: 'all' } : { when: 'core', section } }
}

function sectionSummary(section: Vehicle, book: readonly Talent[]): string {
  const { hp, armor, drive, driveDie } = derive(section, book).stats
  const numbers = `HP ${hp} · Armor ${armor} · Drive ${defenceText(drive, driveDie)}`
  return [numbers, ...section.weapons.map(({ name }) => name)].join(' · ')
}

export function bossSections(boss: Boss, save: Save<Boss>, bench: Bench): Section<Change>[] {
  const book = talentBook(bench.campaign.options)
  const part = setters(boss, save)
  const positions = [...boss.sections.keys()]
  const add = (section: Vehicle) =>
    part('sections')([
      ...boss.sections,
      { ...section, name: freeName(section.name, takenNames(boss.sections)) },
    ])
  const rows = boss.sections.map((section, index): Row<Change> => {
    const saveOne = (next: Vehicle) => part('sections')(boss.sections.with(index, next))
    const core = boss.fails.when === 'core' && boss.fails.section === index
    return {
      title: section.name,
      summary: `${core ? 'The core · ' : ''}${sectionSummary(section, book)}`,
      flagged: sheetWarnings(section, book, 0).length > 0,
      sections: () => [
        {
          title: 'Section',
          fields: [nameField(section.name, setters(section, saveOne)('name'))],
          actions: [{ label: 'Duplicate section', run: () => add(section) }],
        },
        ...vehicleSections(section, saveOne, bench),
      ],
      moveUp:
        index > 0
          ? () => save(arranged(boss, positions.toSpliced(index - 1, 2, index, index - 1)))
          : undefined,
      remove: () => save(arranged(boss, positions.toSpliced(index, 1))),
    }
  })
  return [
    {
      title: 'Sections',
      hint: 'Each is a target with its own HP and its own attack. They move as one.',
      list: { look: 'titled', rows, empty: 'A boss needs at least one section.' },
      actions: [{ label: 'Add section', run: () => add(newSection('Section')) }],
    },
    { title: 'Defeat', fields: failureFields(boss, part('fails')) },
  ]
}

export function bossFigures({ sections, fails }: Boss, final: SheetFigures): Figure[] {
  if (final.length === 0) return []
  const parts = sections.map(({ name }, index) => ({
    label: name,
    value: at(final, index).find(({ kind }) => kind === 'health')?.value ?? 0,
  }))
  const weakest = parts.toSorted((a, b) => a.value - b.value)
  const needed =
    fails.when === 'core'
      ? parts.slice(fails.section, fails.section + 1)
      : weakest.slice(0, fails.when === 'any' ? fails.count : undefined)
  const sum = (terms: typeof parts) => `${sumParts(terms)}`
  return [
    { label: 'HP in all', value: sum(parts), parts },
    { label: 'Least HP to bring it down', value: sum(needed), wide: true },
  ]
}

export function bossWarnings({ sections }: Boss, book: readonly Talent[]): Warning[] {
  const alike = takenNames(sections).size < sections.length
  return [
    ...(alike
      ? [{ text: 'Two sections have the same name, so a fight’s log cannot tell them apart.' }]
      : []),
    ...sections.flatMap((section) =>
      sheetWarnings(section, book, 0).map(({ text }) => ({ text: `${section.name}: ${text}` })),
    ),
  ]
}
