/** Translates a command that version 0.1.0 recorded into today's. */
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

export function translated(command) {
  if (command.type === 'add') return { ...command, forces: command.forces.map(translatedForce) }
  return { ...command, type: RENAMED[command.type] ?? command.type }
}
