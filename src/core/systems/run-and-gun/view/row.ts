import { unitLabel } from '../../../fight/combatants'
import { part, type Part } from '../../../fight/parts'
import { findTurn } from '../../../fight/turns'
import { isSection, sectionsIn } from '../../../fight/vehicles/sections'
import type { RowRef } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { rankedText } from '../../../text/lexicon'
import { capitalised, plain } from '../../../words'
import { BAND_NAMES } from '../bands'
import { carriedAt, weaponHolder, weaponAt } from '../fight/attack/arms'
import { aimer } from '../fight/attack/targets'
import type { Command, UnitEdit } from '../fight/commands'
import { finalDefence } from '../fight/defence/defence'
import { groupName } from '../fight/movement/groups'
import { rankInOrder } from '../fight/rounds/order'
import type { Fight, Group, Turn, Unit } from '../fight/schema'
import {
  finalArmor,
  groupAt,
  unitGroup,
  currentHp,
  isEnclosed,
  isFighting,
  isUp,
  maxHp,
  findPilot,
  rowName,
  takesTurns,
  unitAt,
} from '../fight/units'
import type { Weapon } from '../sheet/schema'
import { BULK_IDS, BULKS, MOBILITIES, SURVIVABILITIES } from '../sheet/vehicles'
import { dieText } from '../sheet/weapon-line'
import { QUALITIES, WEAPON_TYPES } from '../sheet/weapon-traits'
import { failureText } from '../sheet/write-stat-line'
import { airChips, unitChips } from './chips'
import { figure, type RowView } from './types'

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
  const rank = `rank ${rankInOrder(
    fight,
    turn.actors.map((id) => unitAt(fight, id)),
  )}`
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
  return [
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
  ]
    .filter(Boolean)
    .join('\n')
}

function rowGear(fight: Fight, unit: Unit, members: Unit[]): RowView['gear'] {
  if (!takesTurns(fight, unit)) return undefined
  const choice = aimer(fight, unit).aim.weapon
  const holder = weaponHolder(fight, unit, choice)
  const weapon = weaponAt(holder, choice.slot)
  const carried = carriedAt(holder, choice.slot)
  const holders = holder === unit ? members.map(({ id }) => id) : [holder.id]
  const finite = carried && carried.ammo !== 'infinite'
  return {
    name: weapon.name,
    summary: weaponSummary(weapon),
    hint: weaponHint(weapon),
    ammo: finite
      ? figure('Ammo', `${carried.ammo}`, [], (ammo) => ({
          type: 'edit',
          units: holders,
          edit: { ammo: [{ slot: choice.slot, ammo }] },
        }))
      : undefined,
  }
}

function rowIcon(fight: Fight, unit: Unit): RowView['icon'] {
  if (isSection(fight, unit)) return 'section'
  if (unit.ride === null && unitGroup(fight, unit).flight) return 'flyer'
  return unit.chassis ? 'vehicle' : unit.squad === null ? undefined : 'squad'
}

function bossRow(fight: Fight, boss: Group): RowView {
  const sections = sectionsIn(fight, boss)
  const { fails } = boss
  const core = fails?.when === 'core' ? fails.section : undefined
  const rule = failureText({
    sections,
    fails:
      fails?.when === 'core'
        ? { when: 'core', section: sections.findIndex(({ id }) => id === core) }
        : (fails ?? { when: 'all' }),
  })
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
    counters: [],
    chips: airChips(fight, boss),
    diagram: sections.map((section) => ({
      unit: section.id,
      name: unitLabel(section),
      value: currentHp(fight, section),
      max: maxHp(fight, section),
      weight: Math.max(1, BULK_IDS.indexOf(section.chassis?.bulk ?? 'medium') - 1),
      vital: section.id === core,
    })),
  }
}

export function row(fight: Fight, ref: RowRef): RowView {
  if (ref.units.length === 0) return bossRow(fight, groupAt(fight, ref.group))
  const members = ref.units.map((id) => unitAt(fight, id))
  const unit = members.find(isUp) ?? members.find(isFighting) ?? at(members, 0)
  const turn = takesTurns(fight, unit) ? findTurn(fight, unit.id) : undefined
  const set = (edit: UnitEdit): Command => ({ type: 'edit', units: [...ref.units], edit })

  const defence: Part[] = []
  const total = finalDefence(fight, unit, defence)
  const armor: Part[] = []
  const armorNow = finalArmor(fight, unit, armor)
  const hp = currentHp(fight, unit)
  const health: Part[] = []
  const max = maxHp(fight, unit, health)
  part(health, 'damage', hp - max)
  const chips = new Map(
    members
      .filter((member) => member === unit || isUp(member))
      .flatMap((member) => unitChips(fight, member))
      .map((chip) => [chip.label + chip.text, chip]),
  )

  return {
    name:
      rowName(fight, unit) +
      (unit.squad === null ? '' : ` ×${members.filter(({ state }) => state === 'up').length}`),
    note: rowNote(fight, ref, unit, turn),
    about: aboutText(unit),
    side: unit.side,
    turn: !turn
      ? 'none'
      : turn.id === fight.current
        ? 'current'
        : turn.status === 'done'
          ? 'done'
          : 'waiting',
    out: unit.state !== 'up' && !unit.lingers,
    hidden: unit.hidden,
    icon: rowIcon(fight, unit),
    figures: [
      isEnclosed(fight, unit)
        ? figure('Defence', '–', [])
        : figure('Defence', plain(total), defence, (value) => set({ defence: value })),
      figure('Armor', `${armorNow}`, armor, (value) =>
        set({ stats: { armor: unit.stats.armor + value - armorNow } }),
      ),
    ],
    health:
      unit.squad === null
        ? { ...figure('HP', `${hp}`, health, (value) => set({ hp: value })), value: hp, max }
        : undefined,
    pips:
      unit.squad === null
        ? undefined
        : members.map((mook) => ({
            unit: mook.id,
            name: `${unitLabel(mook)}: ${currentHp(fight, mook)} HP`,
            up: mook.state === 'up',
          })),
    gear: rowGear(fight, unit, members),
    counters: (['bp', 'fp'] as const)
      .filter((points) => unit[points] + unit.stats[points] > 0)
      .map((points) => ({
        ...figure(points.toUpperCase(), `${unit[points]}`, [], (value) => set({ [points]: value })),
        value: unit[points],
        max: Math.max(unit[points], unit.stats[points]),
      })),
    chips: [
      ...(ref.nested || unit.state !== 'up' ? [] : airChips(fight, unitGroup(fight, unit))),
      ...chips.values(),
    ],
  }
}
