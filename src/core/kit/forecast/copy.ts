/** Copies of a fight that rules can change in place. */
import type { PreparedFight } from '../../campaign/schema'
import { each, sharing } from '../../forecast/copying'
import { copyGroup } from '../fight/distances'
import type { Fight, Group, Unit } from '../game'

const sameGroup = (group: Group) => copyGroup(group, group.id, group.name, group.members.slice())

/** They share the sheets, the house rules and the outset, which rules replace and never change. */
export function copiesOf<U extends Unit, F extends Fight<U>>(
  fight: F & Pick<PreparedFight, 'outset'>,
  copyUnit: (unit: U) => U,
): () => F {
  const share = sharing()
  const units = each(fight.units, copyUnit)
  for (const unit of units) unit.sheet = share(unit.sheet)
  const groups = each(fight.groups, sameGroup)
  const { rules, outset } = fight
  // The rest is small, and differs from game to game.
  const rest = JSON.stringify({ ...fight, units: [], groups: [], rules: {}, outset: outset && {} })
  return () => {
    const copy = JSON.parse(rest) as typeof fight
    copy.units = each(units, copyUnit)
    copy.groups = each(groups, sameGroup)
    copy.rules = rules
    if (outset) copy.outset = outset
    return copy
  }
}
