/** Translates a command that version 0.1.0 recorded into today's. */
import { isWaiting } from '@core/fight/rounds'

const RENAMED = {
  'gm:mark': 'addMark',
  'gm:count': 'setCounter',
  'gm:unmark': 'removeMark',
  'gm:disclose': 'disclose',
  'gm:rename': 'renameGroup',
}

/**
 * Run & Gun called a force's sheet its profile. In the other systems, someone who was added to the
 * party's side got a new group, at each enemy's first range, where they would now join the party.
 */
function translatedForce({ profile, ...force }) {
  if (profile) return { ...force, sheet: profile }
  if (force.side === 'enemy') return force
  return { ...force, range: undefined, group: crypto.randomUUID() }
}

export function translated(command, fight) {
  const { type, unit, ...rest } = command
  const units = command.units ?? [unit]
  switch (type) {
    case 'add':
      return { type, forces: rest.forces.map(translatedForce) }
    case 'bringIn': {
      const isDropping =
        fight.groups[rest.group].drop && !isWaiting(fight, fight.groups[rest.group])
      return isDropping ? { ...command, type: 'landNow' } : command
    }
    case 'adjustHp':
      return { type: 'adjust', units, amount: rest.amount }
    case 'setRange':
      return { type: 'setDistance', group: rest.group, other: rest.other, distance: rest.band }
    case 'split':
      return { type: 'regroup', units, group: null }
    case 'duplicate':
    case 'remove':
      return { type, units }
    case 'edit':
      return { type, units, edit: rest.edit ?? rest }
    default:
      return { ...command, type: RENAMED[type] ?? type }
  }
}
