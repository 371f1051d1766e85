/** The forms that add combatants and change them. */
import { addFormBase, readCounted } from '../../encounter/add-form'
import { labelOf } from '../../encounter/combatants'
import { run } from '../../encounter/flows'
import type { Field, Form, Values } from '../../encounter/view'
import { distanceText, readDistance } from '../../fight/scale'
import { checkedName } from '../../library/fields'
import { Refusal } from '../../refusal'
import type { GmCommand } from '../fight/gm'
import type { Force } from '../fight/spawn'
import type { Fight, Game, Unit } from '../game'
import { isCarried, isStat, phrasesOf, readCharacter, statLine, strictly } from '../sheet/stat-line'

const SIDES = [
  { value: 'enemy', label: 'Enemy' },
  { value: 'party', label: 'Party' },
  { value: 'protected', label: 'Protected target' },
]

function forceOf({ sheets }: Game, values: Values): Force {
  const { count, text } = readCounted(values)
  const [name, ...stats] = phrasesOf(text)
  if (name === undefined || isStat(sheets.character.stats, name) || isCarried(name))
    throw new Refusal('Type a name first, and then any stats.')
  return {
    sheet: strictly(sheets, readCharacter(sheets, stats.join(', '), name)),
    count,
    side: values.side === 'enemy' ? 'enemy' : 'party',
    protected: values.side === 'protected',
    range: String(values.range),
    terrain: { name: '', cover: Math.max(0, Number(values.cover ?? 0)) },
    hidden: values.hidden === true,
    arrives: Math.max(1, Number(values.arrives ?? 1)),
  }
}

export function addForm(game: Game, fight: Fight): Form<GmCommand> {
  const scale = game.scale(fight.rules)
  const { character } = game.sheets
  const bands = scale.bands.map(({ id, at }) => ({ value: id, label: distanceText(scale, at) }))
  return {
    ...addFormBase(character.example, [
      { type: 'select', id: 'side', label: 'Side', value: 'enemy', options: SIDES },
      {
        type: 'select',
        id: 'range',
        label: 'Range',
        value: '',
        options: [{ value: '', label: 'Usual' }, ...bands],
      },
      { type: 'number', id: 'cover', label: 'Cover', value: undefined, blank: 'none' },
    ]),
    preview(values) {
      const { sheet, count, range = '' } = forceOf(game, values)
      return [
        `${count} × ${sheet.name}: ${character.summary(sheet, fight.rules)}`,
        distanceText(scale, readDistance(scale, range)),
      ]
    },
    next: (values) => run({ type: 'add', forces: [forceOf(game, values)] }),
  }
}

export function editForm({ sheets }: Game, fight: Fight, unit: Unit): Form<GmCommand> {
  const line = statLine(sheets, unit.sheet)
  const sheetOf = (values: Values) =>
    values.line === line
      ? undefined
      : strictly(sheets, readCharacter(sheets, String(values.line), unit.sheet.name))
  const fields: Field[] = [
    { type: 'text', id: 'name', label: 'Name', value: unit.name },
    {
      type: 'lines',
      id: 'line',
      label: 'Stats and weapons',
      value: line,
      hint: `For example: ${sheets.character.example}`,
    },
    { type: 'lines', id: 'notes', label: 'Notes', value: unit.notes },
    { type: 'check', id: 'hidden', label: 'Hidden from the players', value: unit.hidden },
  ]
  return {
    kind: 'form',
    prompt: `Edit ${labelOf(unit)}`,
    submit: 'Save',
    fields,
    preview: (values) => [
      `${checkedName(String(values.name))}: ${sheets.character.summary(sheetOf(values) ?? unit.sheet, fight.rules)}`,
    ],
    next: (values) =>
      run({
        type: 'edit',
        unit: unit.id,
        name: checkedName(String(values.name)),
        notes: String(values.notes),
        hidden: values.hidden === true,
        sheet: sheetOf(values),
      }),
  }
}
