/**
 * In version 1, Run & Gun and the smaller systems stored their groups and combatants differently.
 * Version 2 gives them the same fields.
 */
type Stored = Record<string, unknown>

interface OldFight {
  system: string
  units: Stored[]
  groups: (Stored & { id: number; side: string; members: number[] })[]
}

/** The party's groups held a list of ranges to every group. Now the enemy's hold them, by id. */
function upgradeRunAndGun({ units, groups }: OldFight): void {
  const party = groups
    .filter(({ side }) => side === 'party')
    .map(({ id, ranges }) => ({ id, ranges: ranges as number[] }))
  for (const group of groups) {
    const pairs = party.map(({ id, ranges }) => [id, ranges[group.id]])
    group.ranges = group.side === 'enemy' ? Object.fromEntries(pairs) : {}
    group.range = group.start
    delete group.start
  }
  for (const unit of units) Object.assign(unit, { attacks: 0, taken: 0 })
}

function upgradeSmallSystem({ units, groups }: OldFight): void {
  for (const group of groups) {
    group.terrain = { name: group.terrain, cover: group.cover }
    delete group.cover
    Object.assign(group, { origin: group.id, fails: null })
    if (!group.members.some((id) => units[id]?.presence === 'waiting')) group.arrives = null
  }
  for (const unit of units)
    Object.assign(unit, { ride: null, seat: 'passenger', crew: [], impliedCrew: false })
}

export function oneBattlefield(state: Stored): void {
  const fight = state as unknown as OldFight
  if (fight.system === 'run-and-gun') upgradeRunAndGun(fight)
  else upgradeSmallSystem(fight)
}
