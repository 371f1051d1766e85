import { SeededDice, seedState } from '@core/dice/dice'
import type { Roll } from '@core/dice/notation'
import { facesText, throwDice } from '@core/odds/throw'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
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
  /** Newest first. */
  const rolls = shallowRef<Rolled[]>([])

  function throwNow(roll: Roll) {
    const thrown = throwDice(dice, roll)
    const { notation, total } = thrown
    const id = (rolls.value[0]?.id ?? 0) + 1
    const rolled = { id, roll, notation, total, faces: facesText(roll, thrown) }
    rolls.value = [rolled, ...rolls.value].slice(0, KEPT)
  }

  return { text, rolls, throwNow }
})
