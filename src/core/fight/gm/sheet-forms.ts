/** The forms that add combatants and change them, for a game with sheets. */
import type { GameWithSheets, SheetFight, SheetUnit } from '../../definition/sheets'
import { onOff, text } from '../../forms/fields'
import { Refusal } from '../../refusal'
import { strictly } from '../../text/problems'
import { phraseOwner, readCharacter, sheetPhrases, statLine } from '../../text/sheet-lines'
import { distanceText, readDistance } from '../battlefield/scale'
import { unitLabel } from '../combatants'
import type { SharedCommand } from '../sheet-engine'
import type { FormQuestion } from '../view/view'
import { addCombatantsForm, editCombatantForm } from './combatant-forms'

export function addForm(game: GameWithSheets, fight: SheetFight): FormQuestion<SharedCommand> {
  const { sheets } = game
  const scale = game.scale(fight.rules)
  return addCombatantsForm<SharedCommand>({
    example: sheets.character.example,
    ranges: scale.bands.map(({ id, at }) => ({ value: id, label: distanceText(scale, at) })),
    read(line, placement) {
      const [name, ...stats] = sheetPhrases(line)
      if (name === undefined || phraseOwner(sheets, name) === 'character')
        throw new Refusal('Type a name first, and then any stats.')
      const sheet = strictly(readCharacter(sheets, stats.join(', '), name))
      return {
        name: sheet.name,
        summary: sheets.character.summary(sheet, fight.rules),
        notes: [distanceText(scale, readDistance(scale, placement.range))],
        command: { type: 'add', forces: [{ ...placement, sheet }] },
      }
    },
  })
}

export function editForm(
  { sheets }: GameWithSheets,
  fight: SheetFight,
  unit: SheetUnit,
): FormQuestion<SharedCommand> {
  const { name, notes, hidden } = unit
  const written = statLine(sheets, unit.sheet)
  const readSheet = (line = written) =>
    line === written ? undefined : strictly(readCharacter(sheets, line, unit.sheet.name))
  return editCombatantForm({
    title: unitLabel(unit),
    values: { name, notes, hidden, protected: unit.protected, line: written },
    fields: (values, part) => [
      text('Stats and weapons', values.line, part('line'), {
        multiline: true,
        hint: `For example: ${sheets.character.example}`,
      }),
      onOff('A protected target', values.protected, part('protected')),
    ],
    summary: ({ line }) => sheets.character.summary(readSheet(line) ?? unit.sheet, fight.rules),
    command: ({ line, ...changed }): SharedCommand => ({
      type: 'edit',
      units: [unit.id],
      edit: { ...changed, sheet: readSheet(line) },
    }),
  })
}
