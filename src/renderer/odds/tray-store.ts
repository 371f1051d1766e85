import { SeededDice, seedState } from '@core/dice/dice'
import type { Roll } from '@core/dice/notation'
import { facesText, throwDice } from '@core/odds/throw'
import { reply } from '@core/refusal'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { newSeed } from '../ui/seed'

const KEPT = 8

interface Rolled {
  id: number
  roll: Roll
  notation: string
  total: number
  faces: string
}

/** The tray outlives its dialog. Its dice are its own, and leave a fight's generator alone. */
export const useTray = defineStore('dice-tray', () => {
  const dice = new SeededDice(seedState(newSeed()))
  const text = ref('')
  /** Why the last throw failed, as it does when explosions pass the limit. */
  const refusal = ref<string>()
  watch(text, () => (refusal.value = undefined), { flush: 'sync' })
  /** The id of the table that was last chosen. */
  const table = ref('')
  /** Newest first. */
  const rolls = shallowRef<Rolled[]>([])

  function throwNow(roll: Roll) {
    const { value: thrown, refusal: why } = reply(() => throwDice(dice, roll))
    refusal.value = why
    if (!thrown) return
    const { notation, total } = thrown
    const id = (rolls.value[0]?.id ?? 0) + 1
    const rolled = { id, roll, notation, total, faces: facesText(roll, thrown) }
    rolls.value = [rolled, ...rolls.value].slice(0, KEPT)
  }

  return { text, refusal, table, rolls, throwNow }
})
