/** The form of something that is fought in sections, such as a boss. */
import type { SheetFigures } from '../campaign/figures'
import type { Named, Shapes } from '../campaign/shapes'
import type { SheetForm, Workbench } from '../definition/builders'
import { sumParts } from '../fight/parts'
import type { Failure } from '../fight/schema'
import { choice, listRows, menu, number, setters, type Valued } from '../forms/fields'
import type { Field, Section } from '../forms/model'
import { at } from '../lookup'
import { freeName, takenNames } from './entries'
import type { Change, Readout, Save } from './form'
import { innerSheetRow } from './gear-list'

interface Sectioned<Body = Named> {
  sections: Body[]
  fails: Failure
}

const FAILURES: Valued<Failure['when']>[] = [
  { value: 'core', label: 'Its core' },
  { value: 'any', label: 'Any so many' },
  { value: 'all', label: 'All sections' },
]

function failureFields({ fails, sections }: Sectioned, save: Save<Failure>): Field<Change>[] {
  const first = {
    core: { when: 'core', section: 0 },
    any: { when: 'any', count: Math.min(2, sections.length) || 1 },
    all: { when: 'all' },
  } as const
  const setWhen = (next: Failure['when']) => save(first[next])
  const when = choice('It goes down with', fails.when, FAILURES, setWhen, { span: 8 })
  if (fails.when === 'all') return [when]
  if (fails.when === 'any') {
    const setCount = setters(fails, save)('count')
    return [when, number('Sections lost', fails.count, setCount, { span: 4, min: 1 })]
  }
  const options = sections.map(({ name }, value) => ({ value, label: name }))
  return [when, menu('Core', fails.section, options, setters(fails, save)('section'), { span: 4 })]
}

/** `form` is that of one section. */
export function sectionList<S extends Shapes, Body extends Named, Whole extends Sectioned<Body>>(
  form: SheetForm<S, Body>,
  whole: Whole,
  save: Save<Whole>,
  bench: Workbench<S>,
): Section<Change>[] {
  const { sections, fails } = whole
  const add = (section: Body) => {
    const name = freeName(section.name, takenNames(sections))
    return save({ ...whole, sections: [...sections, { ...section, name }] })
  }
  // The core stays the same section when the others move or go.
  const marked = sections.map((section, index) => ({
    section,
    isCore: fails.when === 'core' && fails.section === index,
  }))
  type Marked = (typeof marked)[number]
  function saveAll(next: Marked[]) {
    const core = next.findIndex(({ isCore }) => isCore)
    const moved: Failure = core < 0 ? { when: 'all' } : { when: 'core', section: core }
    const sections = next.map(({ section }) => section)
    return save({ ...whole, sections, fails: fails.when === 'core' ? moved : fails })
  }
  function row({ section, isCore }: Marked, saveOne: Save<Marked>) {
    const action = { label: 'Duplicate section', run: () => add(section) }
    const saveSection = (next: Body) => saveOne({ section: next, isCore })
    const usual = innerSheetRow(form, section, saveSection, bench, { title: 'Section', action })
    return isCore ? { ...usual, summary: `The core · ${usual.summary}` } : usual
  }
  const rows = listRows(marked, saveAll, row, { ordered: true })
  return [
    {
      title: 'Sections',
      hint: 'Each is a target with its own HP and its own attack. They move as one.',
      list: { look: 'titled', rows, empty: 'A boss needs at least one section.' },
      actions: [{ label: 'Add section', run: () => add(form.blank('Section')) }],
    },
    { title: 'Defeat', fields: failureFields(whole, (next) => save({ ...whole, fails: next })) },
  ]
}

export function sectionReadouts({ sections, fails }: Sectioned, final: SheetFigures): Readout[] {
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
  return [
    { label: 'HP in all', value: `${sumParts(parts)}`, parts },
    { label: 'Least HP to bring it down', value: `${sumParts(needed)}`, wide: true },
  ]
}

export function sectionWarnings<Body extends Named>(
  { sections }: Sectioned<Body>,
  warnings: (section: Body) => string[],
): string[] {
  const own = sections.flatMap((one) => warnings(one).map((text) => `${one.name}: ${text}`))
  return takenNames(sections).size < sections.length
    ? ['Two sections have the same name, so a fight’s log cannot tell them apart.', ...own]
    : own
}
