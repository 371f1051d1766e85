/** Fills in a shelf's forms by their labels, as the screen does, for any rule system's tests. */
import type { Catalog } from '../campaign/catalog'
import { newCampaign } from '../campaign/create'
import { recordEdit } from '../campaign/edit'
import type { Campaign } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Builders } from '../definition/builders'
import type { Field, Row, Section } from '../forms/model'
import type { ShelfId } from './entries'
import type { BuilderPage, Change } from './form'
import { openShelf } from './shelf'

function found<Thing>(thing: Thing | undefined, name: string): Thing {
  if (thing === undefined) throw new Error(`There is no ${name}`)
  return thing
}

/** Some sections, described afresh for each edit. */
class Filler {
  constructor(
    private readonly sections: () => Section<Change>[],
    private readonly apply: (change: Change) => void,
  ) {}

  field(label: string): Field<Change> {
    const fields = this.sections().flatMap((section) => section.fields ?? [])
    return found(
      fields.find((field) => field.label === label),
      label,
    )
  }

  /** A choice is given by its label. */
  set(label: string, value: string | number | boolean | null | string[]): this {
    const field = this.field(label)
    const id =
      field.kind === 'choice' ? field.options.find((option) => option.label === value)?.id : value
    this.apply(field.set(found(id, `choice ${value}`) as never))
    return this
  }

  press(label: string): this {
    const actions = this.sections().flatMap((section) => section.actions ?? [])
    this.apply(
      found(
        actions.find((action) => action.label === label),
        label,
      ).run(),
    )
    return this
  }

  pick(label: string, name: string): this {
    const { options, pick } = found(
      this.sections().find(({ picker }) => picker?.label === label)?.picker,
      label,
    )
    this.apply(
      pick(
        found(
          options().find((option) => option.label === name),
          name,
        ).id,
      ),
    )
    return this
  }

  row(title: string): Row<Change> {
    const rows = this.sections().flatMap(({ list }) => list?.rows ?? [])
    return found(
      rows.find((row) => row.title === title),
      title,
    )
  }

  inside(title: string): Filler {
    return new Filler(() => {
      const { fields, sections } = this.row(title)
      return [{ title, fields }, ...(sections?.() ?? [])]
    }, this.apply)
  }

  onRow(title: string, action: 'remove' | 'moveUp'): this {
    this.apply(found(this.row(title)[action], action)())
    return this
  }
}

class FormFiller extends Filler {
  constructor(
    readonly form: () => BuilderPage,
    private readonly change: (change: Change) => void,
  ) {
    super(() => [{ title: '', actions: form().actions }, ...form().sections], change)
  }

  type(line: string): this {
    this.change(found(this.form().line, 'stat line').read(line))
    return this
  }

  get line() {
    return this.form().line?.text
  }

  get figures(): Record<string, string> {
    const figures = this.form().figures.flatMap((group) => group.figures)
    return Object.fromEntries(figures.map(({ label, value }) => [label, value]))
  }

  get warnings(): string[] {
    return this.form().warnings.map(({ text }) => text)
  }
}

/** A campaign in memory, and its shelves. */
export class Workshop<S extends Shapes> {
  campaign: Campaign<S>
  private ids = 0

  constructor(
    private readonly builders: Builders,
    private readonly catalog: Catalog<S>,
  ) {
    this.campaign = newCampaign(catalog, 'Test')
  }

  readonly apply = (change: Change) => {
    this.campaign = recordEdit(this.campaign, '', change)?.state ?? this.campaign
  }

  private get bench() {
    return { campaign: this.campaign, newId: () => `id${++this.ids}` }
  }

  shelf(id: ShelfId) {
    return found(openShelf(id, this.builders, this.catalog), id)
  }

  make(shelf: ShelfId, noun: string, name: string): FormFiller {
    const id = this.bench.newId()
    const { make } = found(
      this.shelf(shelf).makes.find((kind) => kind.noun === noun),
      noun,
    )
    this.apply(make(id, name))
    const kept = () =>
      found(
        this.campaign[shelf].find((one) => one.id === id),
        name,
      )
    return new FormFiller(() => this.shelf(shelf).form(this.bench, kept()), this.apply)
  }

  /** The bulk form for all that is on a shelf. */
  bulk(shelf: ShelfId): Filler {
    return new Filler(() => this.shelf(shelf).bulk(this.bench, this.campaign[shelf]), this.apply)
  }

  settings(): FormFiller {
    return new FormFiller(
      () => found(this.builders.settings, 'settings').form(this.bench),
      this.apply,
    )
  }
}
