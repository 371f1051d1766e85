/** The forms that add combatants and change them. */
import { addFormBase, readCounted } from '../../../encounter/add-form'
import { labelOf } from '../../../encounter/combatants'
import type { Field, Form, Values } from '../../../encounter/view'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { BAND_NAMES, readBand } from '../bands'
import type { Command, UnitEdit } from '../fight/commands'
import { dieFace, dieInUse } from '../fight/defence'
import type { Fight, Group, Unit } from '../fight/schema'
import type { Force } from '../fight/spawn'
import { bodyOf, hpOf, pilotOf, rowName } from '../fight/units'
import { derive } from '../sheet/derive'
import { readItem } from '../sheet/item-line'
import { checkProfile } from '../sheet/profiles'
import { readStatLine, unknownText } from '../sheet/read-stat-line'
import type { Gear, Stats } from '../sheet/schema'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import { statLineText } from '../sheet/write-stat-line'
import { run } from './types'

const number = (id: string, label: string, value: number | undefined, blank?: string): Field => ({
  type: 'number',
  id,
  label,
  value,
  blank,
})
const check = (id: string, label: string, value: boolean): Field => ({
  type: 'check',
  id,
  label,
  value,
})
const select = (id: string, label: string, options: [string, ...string[]]): Field => ({
  type: 'select',
  id,
  label,
  value: options[0],
  options: options.map((value) => ({ value, label: value })),
})

function readForce(fight: Fight, values: Values): { force: Force; unknown: string[] } {
  const { count, text } = readCounted(values)
  if (text.trim() === '') throw new Refusal('Type a name, and any stats that differ from a mook’s.')
  const { profile, unknown } = readStatLine(text, { talents: fight.talents })
  checkProfile(profile)
  const force: Force = {
    profile,
    count,
    side: values.side === 'Enemy' ? 'enemy' : 'party',
    protected: values.side === 'Protected target',
    range: readBand(String(values.range)),
    hidden: values.hidden === true,
    arrives: typeof values.arrives === 'number' ? values.arrives : undefined,
  }
  return { force, unknown }
}

export function addForm(fight: Fight): Form<Command> {
  return {
    ...addFormBase('Gd d6, Dodge 1+d4, HP 10, Long Arm, Medium 6/*/6', [
      select('side', 'Side', ['Enemy', 'Party', 'Protected target']),
      select('range', 'Range', ['Usual', ...BAND_NAMES]),
    ]),
    preview(values) {
      const { force, unknown } = readForce(fight, values)
      const { profile } = force
      const shown =
        profile.kind === 'boss'
          ? profile
          : { ...profile, listed: derive(profile, fight.talents).stats }
      const unarmed = profile.kind === 'character' && profile.weapons.length === 0
      return [
        `${force.count} × ${profile.name}: ${statLineText(shown)}${unarmed ? ', fists only' : ''}`,
        ...unknown
          .slice(0, 5)
          .map((phrase) => `${unknownText(phrase, fight.talents)} It is left out.`),
      ]
    },
    next: (values) => run({ type: 'add', forces: [readForce(fight, values).force] }),
  }
}

const STAT_LABELS: Record<keyof Stats, string> = {
  hp: 'Max HP',
  armor: 'Armor',
  rank: 'Rank',
  gd: 'Gd, sides',
  bd: 'Bd, sides',
  dodge: 'Dodge',
  dodgeDie: 'Dodge die, sides',
  drive: 'Drive',
  driveDie: 'Drive die, sides',
  bp: 'Max BP',
  fp: 'Max FP',
}

/** Only what is changed is sent, so a squad keeps whatever differs between its members. */
export function editForm(fight: Fight, units: Unit[]): Form<Command> {
  const unit = at(units, 0)
  const body = bodyOf(fight, unit)
  const pilot = pilotOf(fight, body)
  const fields: Field[] = [
    {
      type: 'text',
      id: 'name',
      label: 'Name',
      value: unit.squad === null ? labelOf(unit) : unit.name,
    },
    number('hp', 'HP', hpOf(fight, unit)),
    ...Object.entries(STAT_LABELS).map(([stat, label]) =>
      number(`stats.${stat}`, label, unit.stats[stat as keyof Stats]),
    ),
    number('bp', 'BP', unit.bp),
    number('fp', 'FP', unit.fp),
    ...(pilot && dieInUse(body, pilot)
      ? [number('die', 'This round’s die', dieFace(body, pilot))]
      : []),
    ...unit.weapons.map(({ weapon, ammo }, slot) =>
      number(
        `ammo.${slot}`,
        `Ammo: ${weapon.name}`,
        ammo === 'infinite' ? undefined : ammo,
        'infinite',
      ),
    ),
    { type: 'lines', id: 'notes', label: 'Notes', value: unit.notes },
    check('hidden', 'Hidden from the players', unit.hidden),
    unit.chassis
      ? check('impliedCrew', 'Has an implied crew', unit.impliedCrew)
      : check('protected', 'A protected target', unit.protected),
  ]
  function next(values: Values) {
    const edit: UnitEdit = {}
    for (const { id, value: before } of fields) {
      const value = values[id]
      const [field = '', part = ''] = id.split('.')
      if (value === before) continue
      if (field === 'stats') edit.stats = { ...edit.stats, [part]: value }
      else if (field === 'ammo')
        edit.ammo = [
          ...(edit.ammo ?? []),
          { slot: Number(part), ammo: typeof value === 'number' ? value : 'infinite' },
        ]
      else Object.assign(edit, { [field]: value })
    }
    return run({ type: 'edit', units: units.map(({ id }) => id), edit })
  }
  return { kind: 'form', prompt: `Edit ${rowName(fight, unit)}`, submit: 'Save', fields, next }
}

function readGear({ name, line }: Values): Gear {
  const title = String(name).trim()
  const text = String(line)
  if (text.trim() !== '')
    return readItem(title || text.trim(), text) ?? readWeapon(text, title || undefined)
  if (title === '') throw new Refusal('Type its name, and what it does.')
  return { kind: 'item', name: title, use: 'other' }
}

export function giveForm(unit: Unit): Form<Command> {
  return {
    kind: 'form',
    prompt: `Give ${labelOf(unit)} gear`,
    submit: 'Give',
    fields: [
      { type: 'text', id: 'name', label: 'Name', value: '' },
      {
        type: 'text',
        id: 'line',
        label: 'What it does',
        value: '',
        hint: 'Long Arm, Medium 8R/*/6, Ammo 8. Or: +3 armor, +4 cover, heals 2d6, refills ammo.',
      },
    ],
    preview(values) {
      const gear = readGear(values)
      return [
        gear.kind === 'weapon' ? `${gear.name}: ${weaponText(gear)}` : `${gear.name}: an item`,
      ]
    },
    next: (values) => run({ type: 'give', unit: unit.id, gear: readGear(values) }),
  }
}

export function terrainForm(group: Group, name: string): Form<Command> {
  return {
    kind: 'form',
    prompt: `Terrain for ${name}`,
    submit: 'Set',
    fields: [
      { type: 'text', id: 'name', label: 'What is there', value: group.terrain.name },
      number('cover', 'Cover, 0 to 5', group.terrain.cover),
    ],
    next: (values) =>
      run({
        type: 'setTerrain',
        group: group.id,
        name: String(values.name).trim(),
        cover: Number(values.cover),
      }),
  }
}
