/** The forms that add combatants and change them. */
import type { Armory } from '../../../definition/vocabulary'
import { unitLabel } from '../../../fight/combatants'
import {
  addCombatantsForm,
  changedValues,
  editCombatantForm,
} from '../../../fight/gm/combatant-forms'
import { form } from '../../../fight/view/flows'
import type { FormQuestion } from '../../../fight/view/view'
import { number, onOff, optionalNumber, setters, text } from '../../../forms/fields'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { gearNames } from '../../../text/gear-names'
import { readOneGear, withArmory } from '../../../text/grammar'
import { unquoted } from '../../../text/phrases'
import { problemText, refuseFaults } from '../../../text/problems'
import { BAND_NAMES } from '../bands'
import type { Command, UnitEdit } from '../fight/commands'
import { dieFace, dieInUse } from '../fight/defence/defence'
import type { Fight, Unit } from '../fight/schema'
import { currentHp, findPilot, outerBody, rowName, squadMembers } from '../fight/units'
import { derive } from '../sheet/derive'
import { itemText, readItem } from '../sheet/item-line'
import { fighterGrammar, readFighter } from '../sheet/read-stat-line'
import type { Gear, Stats } from '../sheet/schema'
import { readWeapon, weaponText } from '../sheet/weapon-line'
import { statLineText } from '../sheet/write-stat-line'
import { run } from './shorthands'

/** The gear that a fight's tables name, and that of its campaign as it is now. */
const knownGear = (fight: Fight, armory: Armory) => [
  ...fight.armory.map((sheet) => ({ sheet })),
  ...armory,
]

export function addForm(fight: Fight, campaignArmory: Armory = []): FormQuestion<Command> {
  const [talents, armory] = [fight.talents, knownGear(fight, campaignArmory)]
  return addCombatantsForm<Command>({
    example: 'Gd d6, Dodge 1+d4, HP 10, Long Arm, Medium 6/*/6',
    ranges: BAND_NAMES.map((name) => ({ value: name, label: name })),
    read(line, placement) {
      if (line.trim() === '')
        throw new Refusal('Type a name, and any stats that differ from a mook’s.')
      const { sheet: profile, problems } = readFighter(line, { talents, armory })
      refuseFaults(problems)
      const shown =
        profile.kind === 'boss' ? profile : { ...profile, listed: derive(profile, talents).stats }
      const unarmed = profile.kind === 'character' && profile.weapons.length === 0
      const force = { ...placement, sheet: profile }
      return {
        name: profile.name,
        summary: `${statLineText(shown)}${unarmed ? ', fists only' : ''}`,
        notes: problems.slice(0, 5).map((one) => `${problemText(one)} It is left out.`),
        command: { type: 'add', forces: [force] },
      }
    },
  })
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

export function editForm(fight: Fight, unit: Unit): FormQuestion<Command> {
  const units = [unit, ...squadMembers(fight, unit).filter((member) => member !== unit)]
  const body = outerBody(fight, unit)
  const pilot = findPilot(fight, body)
  const { notes, hidden, impliedCrew, stats, bp, fp } = unit
  const opening = {
    notes,
    hidden,
    impliedCrew,
    stats,
    bp,
    fp,
    name: unit.squad === null ? unitLabel(unit) : unit.name,
    protected: unit.protected,
    hp: currentHp(fight, unit),
    die: pilot && dieInUse(body, pilot) ? dieFace(body, pilot) : undefined,
    ammo: unit.weapons.map(({ ammo }, slot) => ({ slot, ammo })),
  }
  return editCombatantForm({
    title: rowName(fight, unit),
    values: opening,
    fields(values, part) {
      const stat = setters(values.stats, part('stats'))
      return [
        number('HP', values.hp, part('hp')),
        ...(Object.keys(STAT_LABELS) as (keyof Stats)[]).map((key) =>
          number(STAT_LABELS[key], values.stats[key], stat(key)),
        ),
        number('BP', values.bp, part('bp')),
        number('FP', values.fp, part('fp')),
        ...(values.die === undefined ? [] : [number('This round’s die', values.die, part('die'))]),
        ...values.ammo.map(({ slot, ammo }) =>
          optionalNumber(
            `Ammo: ${at(unit.weapons, slot).weapon.name}`,
            ammo === 'infinite' ? null : ammo,
            'infinite',
            (typed) => part('ammo')(values.ammo.with(slot, { slot, ammo: typed ?? 'infinite' })),
          ),
        ),
        unit.chassis
          ? onOff('Has an implied crew', values.impliedCrew, part('impliedCrew'))
          : onOff('A protected target', values.protected, part('protected')),
      ]
    },
    command(changed): Command {
      const edit: UnitEdit = { ...changed }
      if (changed.stats) edit.stats = changedValues(stats, changed.stats)
      if (changed.ammo)
        edit.ammo = changed.ammo.filter(({ slot, ammo }) => ammo !== opening.ammo[slot]?.ammo)
      return { type: 'edit', units: units.map(({ id }) => id), edit }
    },
  })
}

export function giveForm(fight: Fight, unit: Unit, armory: Armory): FormQuestion<Command> {
  const { vocabulary } = withArmory(fighterGrammar(fight.talents), knownGear(fight, armory))
  function read({ name, line }: { name: string; line: string }): Gear {
    const title = unquoted(name.trim())
    if (line.trim() === '') return readOneGear(vocabulary, 'Gear', name)
    return readItem(title || line.trim(), line) ?? readWeapon(line, title || undefined)
  }
  return form({
    prompt: `Give ${unitLabel(unit)} gear`,
    submit: 'Give',
    values: { name: '', line: '' },
    fields: ({ name, line }, part) => [
      text('Name', name, part('name'), {
        hint: 'For gear from the armory, its name is enough.',
        suggestions: gearNames(vocabulary),
      }),
      text('What it does', line, part('line'), {
        hint: 'Long Arm, Medium 8R/*/6, Ammo 8. Or: +3 armor, +4 cover, heals 2d6, refills ammo.',
      }),
    ],
    preview(values) {
      const gear = read(values)
      const does = gear.kind === 'weapon' ? weaponText(gear) : itemText(gear)
      return [`${gear.name}: ${does || 'a new item, which does nothing in a fight'}`]
    },
    next: (values) => run({ type: 'give', unit: unit.id, gear: read(values) }),
  })
}
