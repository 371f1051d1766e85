import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useSetting } from '../api/settings'
import { useFight } from './fight-store'

export const REOPEN_KEY = 'R'

/** A key's name as commands and badges have it, whatever Caps Lock says. */
export const keyName = (key: string) => (key === ' ' ? 'Space' : key.toUpperCase())

/** Digits and signs start a number, and `?` always lists the keys. */
export const canBind = (key: string) =>
  (key.length === 1 && !/[\d+−?-]/.test(key)) || /^F[2-9]$/.test(key)

/** The GM's own choice of keys, for each rule system. A command is known by the key that it starts with. */
export const useBindings = defineStore('key-bindings', () => {
  const store = useFight()
  const own = useSetting<Record<string, string>>(
    () => `keys.${store.fight.system}`,
    {},
    (keys) => Object.values(keys).every((key) => typeof key === 'string' && key !== ''),
  )
  const commands = computed(() => ({
    ...store.tracker.keys,
    [REOPEN_KEY]: 'Reopen the last attack',
  }))

  const keyOf = <Command extends string | undefined>(command: Command) =>
    (own.value[command ?? ''] ?? command) as string | Command
  const commandOf = (key: string) =>
    Object.keys(commands.value).find((command) => keyOf(command) === key)

  return {
    commands,
    keyOf,
    commandOf,
    changed: computed(() => Object.keys(own.value).length > 0),
    /** A key that another command has is swapped with it, so that none is left without. */
    bind(command: string, key: string) {
      const other = commandOf(key)
      own.value = {
        ...own.value,
        ...(other && { [other]: keyOf(command) }),
        [command]: key,
      }
    },
    reset: () => (own.value = {}),
  }
})
