import type { Policies } from '@core/definition/tactics'
import type { DifficultyId } from '@core/forecast/difficulty'
import type { Forecaster } from '@core/forecast/forecaster'
import { systemById } from '@core/systems/registry'
import { computedAsync } from '@vueuse/core'
import { reactive, type Ref } from 'vue'

/** What the generator was last asked for, kept from one encounter to the next. */
export const request = reactive<{ difficulty: DifficultyId; shape: string }>({
  difficulty: 'fair',
  shape: '',
})

const chosen = reactive<Record<string, Partial<Policies>>>({})

/** The policies that the GM has picked for a system. The forecast and the generator share them. */
export function policiesFor(system: string): Partial<Policies> {
  chosen[system] ??= {}
  return chosen[system]
}

export function useForecaster(system: () => string): Ref<Forecaster | undefined> {
  return computedAsync(() => systemById(system()).forecaster?.(), undefined, { shallow: true })
}
