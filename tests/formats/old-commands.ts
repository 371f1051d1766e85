/** Translates a command that version 0.1.0 recorded into today's. */
const RENAMED = {
  'gm:mark': 'addMark',
  'gm:count': 'setCounter',
  'gm:unmark': 'removeMark',
  'gm:disclose': 'disclose',
  'gm:rename': 'renameGroup',
}

export function translated(command) {
  return { ...command, type: RENAMED[command.type] ?? command.type }
}
