import type { DifficultyId } from '@core/forecast/difficulty'
import { reactive } from 'vue'

/** What the generator was last asked for, kept from one encounter to the next. */
export const request = reactive<{ difficulty: DifficultyId; shape: string }>({
  difficulty: 'fair',
  shape: '',
})
