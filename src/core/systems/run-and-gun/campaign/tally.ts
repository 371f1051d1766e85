/** What can be read back out of a fight. */
import type { RecapTable } from '../../../definition/carry-over'
import { unitLabel } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { at } from '../../../lookup'
import type { Fight, Unit } from '../fight/schema'
import {
  unitGroup,
  currentHp,
  isSection,
  maxHp,
  groupMembers,
  rowName,
  unitAt,
} from '../fight/units'
import type { Character, Profile, Vehicle } from '../sheet/schema'

function fate(fight: Fight, units: readonly Unit[]): string {
  const unit = at(units, 0)
  if (units.length > 1)
    return `${units.filter(({ state }) => state === 'up' || state === 'fled').length} of ${units.length} left`
  if (unit.state === 'up') return `${currentHp(fight, unit)} of ${maxHp(fight, unit)} HP`
  return { down: 'Down', fled: 'Fled', dead: unit.chassis ? 'Wrecked' : 'Dead' }[unit.state]
}

export function lootIn(fight: Fight): string[] {
  return [
    ...fight.units.flatMap((unit) =>
      unit.found.map((name) => `${name}, taken by ${unitLabel(unit)}`),
    ),
    ...fight.loot.map(({ name }) => `${name}, left lying`),
  ]
}

export const recap: RecapTable<Fight> = {
  totals: [
    { label: 'Damage dealt', count: ({ dealt }) => dealt },
    { label: 'Kills', count: ({ kills }) => kills },
  ],
  squad: ({ squad }) => squad,
  rowName: (fight, unit) =>
    (isSection(fight, unit) ? `${unitGroup(fight, unit).name}: ` : '') + rowName(fight, unit),
  fate,
  loot: lootIn,
}

/** Every number is listed, since the GM may have changed any of them in the fight. */
function unitAsBody(unit: Unit): Character | Vehicle {
  const sheet = {
    name: unit.name,
    level: unit.level,
    listed: { ...unit.stats },
    talents: unit.talents,
    weapons: unit.weapons.map(({ weapon }) => weapon),
    items: unit.items,
    flight: null,
    dropSpeed: null,
  }
  return unit.chassis
    ? { ...sheet, kind: 'vehicle', chassis: unit.chassis }
    : { ...sheet, kind: 'character' }
}

export function unitAsProfile(fight: Fight, id: Id): Profile {
  const unit = unitAt(fight, id)
  if (unit.ride !== null) return unitAsBody(unit)
  const group = unitGroup(fight, unit)
  const air = { flight: group.flight, dropSpeed: group.drop?.speed ?? null }
  if (!group.fails || !isSection(fight, unit)) return { ...unitAsBody(unit), ...air }
  const sections = groupMembers(fight, group).filter((member) => isSection(fight, member))
  const { fails } = group
  return {
    kind: 'boss',
    name: group.name,
    ...air,
    sections: sections.map(unitAsBody).filter((body) => body.kind === 'vehicle'),
    fails:
      fails.when === 'core'
        ? { when: 'core', section: sections.findIndex(({ id }) => id === fails.section) }
        : fails,
  }
}
