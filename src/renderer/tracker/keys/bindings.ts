import { defineStore } from 'pinia'
import { computed } from 'vue'
import { notify } from '../../api/notices'
import { useSetting } from '../../ui/settings'
import type { Press } from '../../ui/keys'
import { useFight } from '../fight-store'
import { canBind, commandAt, withKey, withLatinName, type KeyMap } from './rebinding'

export const REOPEN_KEY = 'R'

/** The GM's own choice of keys, for each rule system. A command is known by the key that it starts with. */
export const useBindings = defineStore('key-bindings', () => {
  const store = useFight()
  const own = useSetting<Record<string, string>>(
    () => `keys.${store.fight.system}`,
    {},
    (keys) => Object.values(keys).every((key) => typeof key === 'string' && key !== ''),
  )
  const commands = computed<Record<string, string>>(() => ({
    ...store.tracker.keys,
    [REOPEN_KEY]: 'Reopen the last attack',
  }))

  const boundKey = <Command extends string | undefined>(command: Command) =>
    (own.value[command ?? ''] ?? command) as string | Command
  const keys = computed(() =>
    Object.fromEntries(Object.keys(commands.value).map((command) => [command, boundKey(command)])),
  )
  const commandForKey = (name: string) => commandAt(keys.value, name)

  function keep(next: KeyMap) {
    own.value = Object.fromEntries(Object.entries(next).filter(([usual, key]) => usual !== key))
  }

  /**
   * A stored key may be a layout's own letter, such as `Ф`. Only a press tells which key that is.
   * From then on it goes by its Latin name, so that no badge or other command shares it.
   */
  function adopt({ name, ownName }: Press) {
    const command = ownName !== name && /\P{ASCII}/u.test(ownName) && commandForKey(ownName)
    if (!command || !canBind(name)) return
    const other = commandForKey(name)
    keep(withLatinName(keys.value, command, name))
    if (other)
      notify(
        `${ownName} and ${name} are one key, so the key for “${commands.value[other]}” is now ${boundKey(other)}.`,
      )
  }

  return {
    commands,
    boundKey,
    commandForKey,
    adopt,
    isChosen: (name: string) => Object.values(own.value).includes(name),
    changed: computed(() => Object.keys(own.value).length > 0),
    bind: (command: string, name: string) => keep(withKey(keys.value, command, name)),
    reset: () => (own.value = {}),
  }
})
