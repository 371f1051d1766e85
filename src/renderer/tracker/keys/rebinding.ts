/** The key of each command. A command is known by the key that it starts with. */
export type KeyMap = Readonly<Record<string, string>>

/** Digits and signs start a number, and `?` always lists the keys. */
export const canBind = (name: string) => /^([^\d+−?-]|Space|F[2-9])$/u.test(name)

export const commandAt = (keys: KeyMap, name: string) =>
  Object.keys(keys).find((command) => keys[command] === name)

/** A key that another command has is swapped with it, so that none is left without. */
export function withKey(keys: KeyMap, command: string, name: string): KeyMap {
  const other = commandAt(keys, name)
  return { ...keys, ...(other && { [other]: keys[command] ?? command }), [command]: name }
}

/**
 * Moves a command from a layout's own letter to the Latin name of the same key. There is then no
 * key to swap, so a command that had that name gets a usual key that has fallen free.
 */
export function withLatinName(keys: KeyMap, command: string, name: string): KeyMap {
  const other = commandAt(keys, name)
  const moved = { ...keys, [command]: name }
  const free = [command, ...Object.keys(keys)].find((usual) => !commandAt(moved, usual))
  return other && free ? { ...moved, [other]: free } : moved
}
