/**
 * `Guard 4` beside two guards would tell the players of one more. So whoever comes into sight takes
 * the lowest number that the players do not know, and the unseen of that name move up behind.
 */
import { at } from '../../lookup'
import { copyKey, unitLabel } from '../combatants'
import type { Combatant, Fight, Group, Id } from '../schema'
import type { Log } from '../context'
import { idsInSight, isInSight } from './disclosure'

/** Those whom the players know keep their numbers. The rest are numbered in this order. */
const [KNOWN, NEW, COMING, HIDDEN] = [0, 1, 2, 3]
const MOST_NAMED = 3

interface Numbered {
  name: string
  copy: number
  rank: number
}

const isUnseen = ({ presence, hidden }: Combatant) => hidden || presence === 'waiting'
const copyNumber = ({ copy }: Numbered) => copy || 1

/** The new number of each who needs one. */
function renumbered<T extends Numbered>(all: readonly T[]): [T, number][] {
  const news = all.filter(({ rank }) => rank === NEW)
  const namesakes = new Map(news.map(({ name }) => [copyKey(name), [] as T[]]))
  for (const one of all) namesakes.get(copyKey(one.name))?.push(one)
  return [...namesakes.values()].flatMap((kin) => {
    const taken = new Set(kin.filter(({ rank }) => rank === KNOWN).map(copyNumber))
    const alone = taken.size === 0 && kin.filter(({ rank }) => rank === NEW).length === 1
    let number = 0
    return kin
      .filter(({ rank }) => rank !== KNOWN)
      .sort((one, other) => one.rank - other.rank || copyNumber(one) - copyNumber(other))
      .map((one): [T, number] => {
        while (taken.has(++number));
        return [one, number === 1 && (alone || one.copy === 0) ? 0 : number]
      })
      .filter(([one, copy]) => one.copy !== copy)
  })
}

/** A numbered group has its number in its name, and a boss goes by that name. */
function numberedGroups(fight: Fight, numberingRank: (group: Group) => number) {
  const byName = new Map<string, Numbered & { groups: Id[] }>()
  for (const group of fight.groups) {
    const [, stem = '', digits = '0'] = /^(.*) (\d+)$/s.exec(group.name) ?? []
    const given = (name: string) => fight.copies[copyKey(`group:${name}`)] ?? 0
    const copy = Number(digits) > 1 && Number(digits) <= given(stem) ? Number(digits) : 0
    const name = copy ? stem : group.name
    if (given(name) < 2) continue
    // A group that has split off keeps the name.
    const named = byName.get(group.name) ?? { name, copy, rank: HIDDEN, groups: [] }
    named.rank = Math.min(named.rank, numberingRank(group))
    named.groups.push(group.id)
    byName.set(group.name, named)
  }
  return [...byName.values()]
}

/** `isNew` is asked of those in sight. */
function renumbering(fight: Fight, seen: ReadonlySet<Id>, isNew: (unit: Combatant) => boolean) {
  function numberingRank(unit: Combatant): number {
    if (seen.has(unit.id)) return isNew(unit) ? NEW : KNOWN
    return unit.hidden ? HIDDEN : unit.presence === 'removed' ? KNOWN : COMING
  }
  const all = fight.units.map((unit) => {
    const { id, name, copy } = unit
    return { id, name, copy, rank: numberingRank(unit) }
  })
  if (!all.some(({ rank }) => rank === NEW)) return undefined
  const units = renumbered(all)
  const groups = renumbered(
    numberedGroups(fight, ({ members }) =>
      members.length === 0 ? KNOWN : Math.min(...members.map((id) => at(all, id).rank)),
    ),
  )
  if (units.length + groups.length === 0) return undefined
  return (changed: Fight, log?: Log) => {
    for (const [{ id }, copy] of units) at(changed.units, id).copy = copy
    for (const [{ name, groups: ids }, copy] of groups)
      for (const id of ids)
        at(changed.groups, id).name = unitLabel({ name, copy: copy > 1 ? copy : 0 })
    const changes = units.map(([one, copy]) => `${unitLabel(one)} → ${unitLabel({ ...one, copy })}`)
    const more = changes.length > MOST_NAMED ? `, and ${changes.length - MOST_NAMED} more` : ''
    if (changes.length > 0)
      log?.say(
        'Those in sight take the lowest numbers',
        changes.slice(0, MOST_NAMED).join(', ') + more,
      )
  }
}

/** For a fight that has just been made, and that no one has seen yet. */
export function numberAtStart(fight: Fight): void {
  if (!fight.units.some(isUnseen)) return
  const seen = new Set(fight.units.filter(isInSight).map(({ id }) => id))
  renumbering(fight, seen, () => true)?.(fight)
}

/** What has to change once a command has added, revealed, brought in or renamed someone. */
export function renumberingAfter(before: Fight, after: Fight) {
  if (!before.units.some(isUnseen) && !after.units.some(isUnseen)) return undefined
  const known = idsInSight(before)
  const isNew = ({ id, name }: Combatant) => !known.has(id) || at(before.units, id).name !== name
  return renumbering(after, idsInSight(after), isNew)
}
