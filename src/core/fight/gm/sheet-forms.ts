/** The forms that add combatants and change them, for a game with sheets. */
import {
  MOST_WEAPONS,
  type GameWithSheets,
  type SheetFight,
  type SheetUnit,
} from '../../definition/sheets'
import type { Armory } from '../../definition/vocabulary'
import { onOff, text } from '../../forms/fields'
import { Refusal } from '../../refusal'
import { gearNames } from '../../text/gear-names'
import { parseStatLine, readOneGear, withArmory } from '../../text/grammar'
import { strictly } from '../../text/problems'
import { characterGrammar, readCharacter, statLine } from '../../text/sheet-lines'
import { distanceText, readDistance } from '../battlefield/scale'
import { unitLabel } from '../combatants'
import type { SharedCommand } from '../sheet-engine'
import { form } from '../view/flows'
import type { FormQuestion } from '../view/view'
import { addCombatantsForm, editCombatantForm } from './combatant-forms'

export function addForm(
  game: GameWithSheets,
  fight: SheetFight,
  armory: Armory,
): FormQuestion<SharedCommand> {
  const { sheets } = game
  const { vocabulary, build } = withArmory(characterGrammar(sheets), armory)
  const scale = game.scale(fight.rules)
  return addCombatantsForm<SharedCommand>({
    example: sheets.character.example,
    ranges: scale.bands.map(({ id, at }) => ({ value: id, label: distanceText(scale, at) })),
    read(line, placement) {
      const typed = parseStatLine(vocabulary, line)
      if (typed.whole.name === '') throw new Refusal('Type a name first, and then any stats.')
      const sheet = strictly(build(typed))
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
  armory: Armory,
): FormQuestion<SharedCommand> {
  const { name, notes, hidden } = unit
  const written = statLine(sheets, unit.sheet, armory)
  const readSheet = (line = written) =>
    line === written ? undefined : strictly(readCharacter(sheets, line, unit.sheet.name, armory))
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

export function giveForm(
  { sheets }: GameWithSheets,
  { rules }: SheetFight,
  unit: SheetUnit,
  armory: Armory,
): FormQuestion<SharedCommand> {
  const { vocabulary } = withArmory(characterGrammar(sheets), armory)
  function read({ name }: { name: string }) {
    if (unit.sheet.weapons.length < MOST_WEAPONS) return readOneGear(vocabulary, 'Weapons', name)
    throw new Refusal(`No one carries more than ${MOST_WEAPONS} weapons.`)
  }
  return form({
    prompt: `Give ${unitLabel(unit)} gear`,
    submit: 'Give',
    values: { name: '' },
    fields: ({ name }, part) => [
      text('Name', name, part('name'), {
        hint: 'A weapon from the armory. Any changes go in brackets after it.',
        suggestions: gearNames(vocabulary),
      }),
    ],
    preview: (values) => [`${read(values).name}: ${sheets.weapon.summary(read(values), rules)}`],
    next(values) {
      const sheet = { ...unit.sheet, weapons: [...unit.sheet.weapons, read(values)] }
      return { kind: 'run', command: { type: 'edit', units: [unit.id], edit: { sheet } } }
    },
  })
}
