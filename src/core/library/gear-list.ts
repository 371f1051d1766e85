/** The weapons or items that a sheet carries. Each is edited with the form that it has in the armory. */
import type { Named, Shapes } from '../campaign/shapes'
import type { SaveEach, SheetBuilder, SheetForm, Workbench } from '../definition/builders'
import { listRows, nameField, picker } from '../forms/fields'
import type { Action, Picker, Row, Section } from '../forms/model'
import { Refusal } from '../refusal'
import { capitalised } from '../words'
import { adding, takenNames } from './entries'
import type { Change, Save } from './form'

/** One kind of thing that can be carried. */
export interface GearBuilder<S extends Shapes, Piece, Key extends string> extends SheetBuilder<
  S,
  Piece
> {
  /** The field of a sheet that lists them, which is also their plural. */
  carriedIn: Key
  /** The game's own, which can be picked although the armory lacks them. */
  stock?: readonly Piece[]
  /** The most that one sheet carries. */
  most?: number
  /** A few characters beside its name in the picker, such as a price. */
  badge?(piece: Piece): string
}

/** A sheet inside another, as a row that opens onto its name, one action and its own form. */
export function innerSheetRow<S extends Shapes, Sheet extends Named>(
  form: SheetForm<S, Sheet>,
  sheet: Sheet,
  save: Save<Sheet>,
  bench: Workbench<S>,
  { title, action }: { title: string; action: Action<Change> },
): Row<Change> {
  const fields = [nameField(sheet.name, (name) => save({ ...sheet, name }))]
  return {
    title: sheet.name,
    summary: form.summary(sheet, bench.campaign),
    flagged: Boolean(form.warnings?.(sheet, bench.campaign, 0).length),
    sections: () => [{ title, fields, actions: [action] }, ...form.sections(sheet, save, bench)],
  }
}

export function gearList<S extends Shapes, Piece extends Named, Key extends string>(
  gear: GearBuilder<S, Piece, Key>,
  bench: Workbench<S>,
) {
  type Carrier = Record<Key, Piece[]>
  const { kind, carriedIn, stock = [], most = Infinity } = gear
  const { campaign } = bench
  const title = capitalised(carriedIn)

  function available(): Piece[] {
    const armory = campaign.armory
      .map(({ sheet }): Named => sheet)
      .filter((piece): piece is Piece => 'kind' in piece && piece.kind === kind)
    const names = takenNames(armory)
    return [...armory, ...stock.filter(({ name }) => !names.has(name.toLowerCase()))]
  }

  /** A sheet carries a copy, so that a later change in the armory does not rearm anyone unasked. */
  const fromArmory = (add: Save<Piece>): Picker<Change> =>
    picker(
      { label: `Add ${kind}`, empty: `The armory has no ${carriedIn} to pick from yet.` },
      available,
      (one) => ({ label: one.name, hint: gear.summary(one, campaign), badge: gear.badge?.(one) }),
      add,
    )

  function withOneMore<Sheet extends Carrier>(sheet: Sheet, piece: Piece): Sheet {
    const carried = sheet[carriedIn]
    if (carried.length >= most) throw new Refusal(`No one carries more than ${most} ${carriedIn}.`)
    return { ...sheet, [carriedIn]: [...carried, piece] }
  }

  function row(piece: Piece, save: Save<Piece>): Row<Change> {
    const action = {
      label: 'Copy to the armory',
      run: () => adding('armory', bench.newId(), piece),
    }
    return innerSheetRow(gear, piece, save, bench, { title: capitalised(kind), action })
  }

  return {
    /** What one sheet carries. `empty` says what it means to have none. */
    section<Sheet extends Carrier>(
      sheet: Sheet,
      save: Save<Sheet>,
      empty: string,
    ): Section<Change> {
      const add = (piece: Piece) => save(withOneMore(sheet, piece))
      const saveAll = (pieces: Piece[]) => save({ ...sheet, [carriedIn]: pieces })
      const rows = listRows(sheet[carriedIn], saveAll, row, { ordered: true })
      const article = /^[aeiou]/.test(kind) ? 'an' : 'a'
      return {
        title,
        list: { look: 'titled', rows, empty },
        picker: fromArmory(add),
        actions: [{ label: `Build ${article} ${kind}`, run: () => add(gear.blank(`New ${kind}`)) }],
      }
    },

    /** Gives to many sheets at once, or takes from them. */
    bulkSection<Sheet extends Carrier>(saveEach: SaveEach<Sheet>): Section<Change> {
      const run = () => saveEach((sheet) => ({ ...sheet, [carriedIn]: [] }))
      return {
        title,
        picker: fromArmory((piece) => saveEach((sheet) => withOneMore(sheet, piece))),
        actions: [{ label: `Remove all ${carriedIn}`, run }],
      }
    },
  }
}
