/** Things that are fought in sections, such as a boss. Each is a group whose `fails` is set. */
import type { Game } from '../../definition/game'
import type { Combatant, Fight, Group } from '../schema'
import type { RuleContext } from '../context'
import { unitGroup, unitAt, unitsAt } from '../units'

type Judge = Pick<Game, 'isOut' | 'hasFled' | 'death'>

/** Everyone in such a group is a section, except for its crew. */
export function isSection(fight: Fight, unit: Combatant): boolean {
  return unit.ride === null && unitGroup(fight, unit).fails !== null
}

export function sectionsIn<U extends Combatant>(fight: { units: U[] }, whole: Group): U[] {
  return unitsAt(fight, whole.members).filter(({ ride }) => ride === null)
}

/** Out of the fight, and not by getting away. */
export function hasDropped(game: Judge, unit: Combatant): boolean {
  return game.isOut(unit) && !game.hasFled?.(unit)
}

/** Whether it has lost enough sections to bring the whole down. */
export function hasFailed(game: Judge, fight: Fight, whole: Group): boolean {
  const { fails } = whole
  if (fails?.when === 'core') return hasDropped(game, unitAt(fight, fails.section))
  const sections = sectionsIn(fight, whole)
  const lost = sections.filter((section) => hasDropped(game, section)).length
  return lost >= Math.min(sections.length, fails?.when === 'any' ? fails.count : Infinity)
}

/** Once the whole has failed, kills the sections that still stand, and gives them. */
export function collapseIfFailed<U extends Combatant>(
  game: Judge,
  fight: Fight & { units: U[] },
  whole: Group,
  { log }: RuleContext,
): U[] {
  if (!whole.fails || !hasFailed(game, fight, whole)) return []
  const standing = sectionsIn<U>(fight, whole).filter(
    (section) => section.presence === 'present' && !game.isOut(section),
  )
  if (standing.length > 0) log?.say(`${whole.name} fails`)
  for (const section of standing) game.death?.kill(section)
  return standing
}
