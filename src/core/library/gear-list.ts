/** The weapons or items that a sheet carries. Each is edited with the form that it has in the armory. */
import type { Named, Shapes } from '../campaign/shapes'
import type { SheetBuilder, Workbench } from '../definition/builders'
import { listRows, nameField, picker } from '../forms/fields'
import type { Picker, Row, Section } from '../forms/model'
import { Refusal } from '../refusal'
import { capitalised } from '../words'
import { adding, takenNames } from './entries'
import type { Change, Save } from './form'

type Gear = Named & { kind: string }

/** One kind of thing that can be carried. */
export interface GearKind<S extends Shapes, Piece extends Gear> {
  /** Such as `weapon`. */
  kind: Piece['kind']
  builder: SheetBuilder<S, Piece>
  create(name: string): Piece
  /** The game's own, which can be picked although the armory lacks them. */
  stock?: readonly Piece[]
  /** The most that one sheet carries. */
  most?: number
  /** A few characters beside its name in the picker, such as a price. */
  badge?(piece: Piece): string
}

export function gearList<S extends Shapes, Piece extends Gear>(
  bench: Workbench<S>,
  { kind, builder, create, stock = [], most = Infinity, badge }: GearKind<S, Piece>,
) {
  const { campaign } = bench
  const title = `${capitalised(kind)}s`
  const summary = (piece: Piece) => builder.listing(campaign, piece).summary

  function available(): Piece[] {
    const armory = campaign.armory
      .map(({ sheet }): Named => sheet)
      .filter((gear): gear is Piece => 'kind' in gear && gear.kind === kind)
    const names = takenNames(armory)
    return [...armory, ...stock.filter(({ name }) => !names.has(name.toLowerCase()))]
  }

  /** A sheet carries a copy, so that a later change in the armory does not rearm anyone unasked. */
  const fromArmory = (add: Save<Piece>): Picker<Change> =>
    picker(
      { label: `Add ${kind}`, empty: `The armory has no ${kind}s to pick from yet.` },
      available,
      (piece) => ({ label: piece.name, hint: summary(piece), badge: badge?.(piece) }),
      add,
    )

  function withOneMore(carried: readonly Piece[], piece: Piece): Piece[] {
    if (carried.length >= most) throw new Refusal(`No one carries more than ${most} ${kind}s.`)
    return [...carried, piece]
  }

  function row(piece: Piece, save: Save<Piece>): Row<Change> {
    const { sections, warnings } = builder.form(bench, piece, save, 0, [])
    const naming = {
      title: capitalised(kind),
      fields: [nameField(piece.name, (name) => save({ ...piece, name }))],
      actions: [{ label: 'Copy to the armory', run: () => adding('armory', bench.newId(), piece) }],
    }
    return {
      title: piece.name,
      summary: summary(piece),
      flagged: warnings.length > 0,
      sections: () => [naming, ...sections],
    }
  }

  return {
    /** What one sheet carries. `empty` says what it means to have none. */
    section(carried: readonly Piece[], save: Save<Piece[]>, empty: string): Section<Change> {
      const add = (piece: Piece) => save(withOneMore(carried, piece))
      const article = /^[aeiou]/.test(kind) ? 'an' : 'a'
      return {
        title,
        list: { look: 'titled', rows: listRows(carried, save, row, { ordered: true }), empty },
        picker: fromArmory(add),
        actions: [{ label: `Build ${article} ${kind}`, run: () => add(create(`New ${kind}`)) }],
      }
    },

    /** Gives to many sheets at once, or takes from them. */
    bulkSection(saveEach: Save<(carried: readonly Piece[]) => Piece[]>): Section<Change> {
      return {
        title,
        picker: fromArmory((piece) => saveEach((carried) => withOneMore(carried, piece))),
        actions: [{ label: `Remove all ${kind}s`, run: () => saveEach(() => []) }],
      }
    },
  }
}
