import { unitLabel } from '../../../fight/combatants'
import { part, type Part } from '../../../fight/parts'
import type { Id } from '../../../fight/schema'
import { findTurn } from '../../../fight/turns'
import { unitsAt } from '../../../fight/units'
import { isSection, sectionsIn } from '../../../fight/vehicles/sections'
import { counter, figure, showFinal } from '../../../fight/view/figures'
import { compact } from '../../../fight/view/flows'
import { turnStatus } from '../../../fight/view/rows'
import type { RowRef } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { rankedText } from '../../../text/lexicon'
import { capitalised } from '../../../words'
import { BAND_NAMES } from '../bands'
import { sheetFailure } from '../campaign/sheet-handling'
import { carriedAt, weaponAt, weaponHolder } from '../fight/attack/arms'
import { aimer } from '../fight/attack/targets'
import type { Command, UnitEdit } from '../fight/commands'
import { finalDefence } from '../fight/defence/defence'
import { groupName } from '../fight/movement/groups'
import { rankInOrder } from '../fight/rounds/order'
import type { Fight, Group, Turn, Unit } from '../fight/schema'
import {
  currentHp,
  finalArmor,
  findPilot,
  groupAt,
  isEnclosed,
  isFighting,
  isUp,
  maxHp,
  rowName,
  takesTurns,
  unitAt,
  unitGroup,
} from '../fight/units'
import type { Weapon } from '../sheet/schema'
import { BULK_IDS, BULKS, MOBILITIES, SURVIVABILITIES } from '../sheet/vehicles'
import { dieText } from '../sheet/weapon-line'
import { QUALITIES, WEAPON_TYPES } from '../sheet/weapon-traits'
import { failureText } from '../sheet/write-stat-line'
import { airChips, unitChips } from './chips'
import type { Row } from './shorthands'

/** `d8R / d6 Medium`. */
export function weaponSummary(weapon: Weapon): string {
  return `d${dieText(weapon, 'attack')} / d${dieText(weapon, 'payload')} ${BAND_NAMES[weapon.range]}`
}

function weaponHint(weapon: Weapon): string {
  const qualities = weapon.qualities.map((id) => `${QUALITIES[id].name}: ${QUALITIES[id].text}`)
  return [`${WEAPON_TYPES[weapon.type].name}, ${weapon.size}`, ...qualities].join('\n')
}

function placeText(fight: Fight, turn: Turn | undefined): string {
  if (!turn) return ''
  const rank = `rank ${rankInOrder(fight, unitsAt(fight, turn.actors))}`
  return turn.near === null
    ? rank
    : `${BAND_NAMES[turn.band]}: ${groupName(fight, groupAt(fight, turn.near))} · ${rank}`
}

function chassisText({ chassis }: Unit): string {
  if (!chassis) return ''
  return `${chassis.mobility === 'none' ? 'Stationary' : MOBILITIES[chassis.mobility].name}, ${BULKS[chassis.bulk].name}, ${SURVIVABILITIES[chassis.survivability].name}`
}

function rowNote(fight: Fight, ref: RowRef, unit: Unit, turn: Turn | undefined): string {
  const { arrives } = unitGroup(fight, unit)
  if (unit.presence === 'waiting')
    return arrives === null ? 'Arrives when you call' : `Arrives in round ${arrives}`
  if (unit.ride !== null)
    return `${capitalised(unit.seat)} of ${unitLabel(unitAt(fight, unit.ride))}`
  if (ref.nested) return chassisText(unit)
  const pilot = findPilot(fight, unit)
  return placeText(fight, turn ?? (pilot && findTurn(fight, pilot.id))) || chassisText(unit)
}

/** What the name's tooltip says: all of the sheet that the row has no room for. */
function aboutText(unit: Unit): string {
  const { gd, bd } = unit.stats
  return compact([
    unit.chassis
      ? chassisText(unit) + (unit.impliedCrew ? ', implied crew' : '')
      : `Level: ${unit.level}`,
    `Gd d${gd}, Bd d${bd}`,
    unit.talents.map(rankedText).join(', '),
    ...unit.weapons.map(
      ({ weapon, ammo }) =>
        `${weapon.name}: ${weaponSummary(weapon)}${ammo === 'infinite' ? '' : `, ammo ${ammo}`}`,
    ),
    unit.items.map(({ name }) => name).join(', '),
  ]).join('\n')
}

const editing = (units: Id[], edit: UnitEdit): Command => ({ type: 'edit', units, edit })

function rowGear(fight: Fight, unit: Unit, members: Unit[]): Row['gear'] {
  if (!takesTurns(fight, unit)) return undefined
  const choice = aimer(fight, unit).aim.weapon
  const holder = weaponHolder(fight, unit, choice)
  const weapon = weaponAt(holder, choice.slot)
  const carried = carriedAt(holder, choice.slot)
  const holders = holder === unit ? members.map(({ id }) => id) : [holder.id]
  const setAmmo = (ammo: number) => editing(holders, { ammo: [{ slot: choice.slot, ammo }] })
  const ammo =
    typeof carried?.ammo === 'number' ? figure('Ammo', carried.ammo, [], setAmmo) : undefined
  return { name: weapon.name, summary: weaponSummary(weapon), hint: weaponHint(weapon), ammo }
}

function rowIcon(fight: Fight, unit: Unit): Row['icon'] {
  if (isSection(fight, unit)) return 'section'
  if (unit.ride === null && unitGroup(fight, unit).flight) return 'flyer'
  return unit.chassis ? 'vehicle' : unit.squad === null ? undefined : 'squad'
}

function bossRow(fight: Fight, boss: Group): Row {
  const sections = sectionsIn(fight, boss)
  const fails = sheetFailure(boss, sections)
  const rule = failureText({ sections, fails })
  const turn = sections.map(({ id }) => findTurn(fight, id)).find(Boolean)
  return {
    name: boss.name,
    note: [rule, placeText(fight, turn)].filter(Boolean).join(' · '),
    about:
      'A Super Massive boss. Each section is a target with a turn of its own, and it moves as one.',
    side: boss.side,
    icon: 'boss',
    turn: 'none',
    out: !sections.some(({ state, lingers }) => state === 'up' || lingers),
    hidden: sections.every(({ hidden }) => hidden),
    figures: [],
    chips: airChips(fight, boss),
    diagram: sections.map((section, place) => ({
      unit: section.id,
      name: unitLabel(section),
      value: currentHp(fight, section),
      max: maxHp(fight, section),
      weight: Math.max(1, BULK_IDS.indexOf(section.chassis?.bulk ?? 'medium') - 1),
      vital: fails.when === 'core' && fails.section === place,
    })),
  }
}

export function row(fight: Fight, ref: RowRef): Row {
  if (ref.units.length === 0) return bossRow(fight, groupAt(fight, ref.group))
  const members = unitsAt(fight, ref.units)
  const unit = members.find(isUp) ?? members.find(isFighting) ?? at(members, 0)
  const turn = takesTurns(fight, unit) ? findTurn(fight, unit.id) : undefined
  const set = (edit: UnitEdit) => editing([...ref.units], edit)
  const standing = members.filter(({ state }) => state === 'up').length
  const hp = currentHp(fight, unit)
  const health: Part[] = []
  const max = maxHp(fight, unit, health)
  part(health, 'damage', hp - max)
  const points = (kind: 'bp' | 'fp') =>
    unit[kind] + unit.stats[kind] > 0 &&
    counter(kind.toUpperCase(), { value: unit[kind], max: unit.stats[kind] }, (typed) =>
      set({ [kind]: typed }),
    )
  const pip = (mook: Unit) => {
    const name = `${unitLabel(mook)}: ${currentHp(fight, mook)} HP`
    return { unit: mook.id, name, up: mook.state === 'up' }
  }
  const chips = new Map(
    members
      .filter((member) => member === unit || isUp(member))
      .flatMap((member) => unitChips(fight, member))
      .map((chip) => [chip.label + chip.text, chip]),
  )

  return {
    name: rowName(fight, unit) + (unit.squad === null ? '' : ` ×${standing}`),
    note: rowNote(fight, ref, unit, turn),
    about: aboutText(unit),
    side: unit.side,
    turn: turnStatus(fight, turn ? [turn] : []),
    out: unit.state !== 'up' && !unit.lingers,
    hidden: unit.hidden,
    icon: rowIcon(fight, unit),
    figures: [
      isEnclosed(fight, unit)
        ? figure('Defence', '–')
        : showFinal(finalDefence, fight, unit, (defence) => set({ defence })),
      showFinal(finalArmor, fight, unit, (typed, now) =>
        set({ stats: { armor: unit.stats.armor + typed - now } }),
      ),
    ],
    ...(unit.squad === null
      ? { health: counter('HP', { value: hp, max, parts: health }, (typed) => set({ hp: typed })) }
      : { pips: members.map(pip) }),
    gear: rowGear(fight, unit, members),
    counters: [points('bp'), points('fp')],
    chips: [
      ...(ref.nested || unit.state !== 'up' ? [] : airChips(fight, unitGroup(fight, unit))),
      ...chips.values(),
    ],
  }
}
