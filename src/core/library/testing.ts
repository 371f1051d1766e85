/** Fills in a shelf's forms by their labels, as the screen does, for any rule system's tests. */
import type { Catalog } from '../campaign/catalog'
import { newCampaign } from '../campaign/create'
import { recordEdit } from '../campaign/edit'
import type { Campaign } from '../campaign/schema'
import type { Shapes } from '../campaign/shapes'
import type { Builders } from '../definition/builders'
import type { Field, Option, Row, Section } from '../forms/model'
import type { ShelfId } from './entries'
import type { BuilderPage, Change } from './form'
import { openShelf } from './shelf'

function found<Thing>(thing: Thing | undefined, name: string): Thing {
  if (thing === undefined) throw new Error(`There is no ${name}`)
  return thing
}

const optionId = (options: readonly Option[], name: unknown) =>
  found(options.find(({ label }) => label === name)?.id, `choice ${name}`)

/** Some sections, described afresh for each edit. */
class Filler {
  constructor(
    private readonly sections: () => Section<Change>[],
    protected readonly apply: (change: Change) => void,
  ) {}

  /** The one with this label or title, among what `list` takes from each section. */
  private find<Thing extends { label: string } | { title: string }>(
    name: string,
    list: (section: Section<Change>) => Thing | Thing[] | undefined,
  ): Thing {
    const all = this.sections().flatMap((section) => list(section) ?? [])
    return found(
      all.find((one) => ('label' in one ? one.label : one.title) === name),
      name,
    )
  }

  field(label: string): Field<Change> {
    return this.find(label, ({ fields }) => fields)
  }

  /** A choice is given by its label. */
  set(label: string, value: string | number | boolean | null | string[]): this {
    const field = this.field(label)
    this.apply(
      field.set((field.kind === 'choice' ? optionId(field.options, value) : value) as never),
    )
    return this
  }

  press(label: string): this {
    this.apply(this.find(label, ({ actions }) => actions).run())
    return this
  }

  pick(label: string, name: string): this {
    const { options, pick } = this.find(label, ({ picker }) => picker)
    this.apply(pick(optionId(options(), name)))
    return this
  }

  row(title: string): Row<Change> {
    return this.find(title, ({ list }) => list?.rows)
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
    apply: (change: Change) => void,
  ) {
    super(() => [{ title: '', actions: form().actions }, ...form().sections], apply)
  }

  type(line: string): this {
    this.apply(found(this.form().line, 'stat line').read(line))
    return this
  }

  get line() {
    return this.form().line?.text
  }

  get figures(): Record<string, string> {
    return Object.fromEntries(this.form().figures.map(({ label, value }) => [label, value]))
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
    const kind = this.shelf(shelf).makes.find((one) => one.noun === noun)
    this.apply(found(kind, noun).make(id, name))
    const kept = () => this.campaign[shelf].find((one) => one.id === id)
    return new FormFiller(() => this.shelf(shelf).form(this.bench, found(kept(), name)), this.apply)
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
