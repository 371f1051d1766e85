import type { Field } from '@core/campaign/catalog'
import { lineupOf, sheetOfLine } from '@core/campaign/muster'
import { encounterIn, vehiclesIn } from '@core/campaign/prep'
import type { Campaign, Encounter, Line } from '@core/campaign/schema'
import { Refusal } from '@core/refusal'
import { createInjectionState } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { useCampaign } from '../campaigns/store'

export const ROWS_ON_PAGE = 20

const [providePrep, injectPrep] = createInjectionState((encounter: Ref<Encounter>) => {
  const store = useCampaign()
  const laidOut = computed((): { field?: Field; problem?: string } => {
    try {
      return {
        field: store.catalog.field(store.campaign, lineupOf(store.campaign, encounter.value)),
      }
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.message }
      throw error
    }
  })
  const vehicles = computed(() => vehiclesIn(store.catalog, store.campaign, encounter.value))
  return {
    encounter,
    field: computed(() => laidOut.value.field),
    problem: computed(() => laidOut.value.problem),
    vehicles,
    /** What a line could ride in. */
    ridesFor(line: Line) {
      const sheet = sheetOfLine(store.campaign, line)
      const canRide = sheet && !line.protected && store.catalog.canRide(sheet)
      return canRide ? vehicles.value[line.side] : []
    },
    change: (label: string, recipe: (draft: Encounter, campaign: Campaign) => void) =>
      store.edit(label, (draft) => recipe(encounterIn(draft, encounter.value.id), draft)),
  }
})

export { providePrep }

/** The encounter on screen. */
export function usePrep() {
  const prep = injectPrep()
  if (!prep) throw new Error('No encounter is being prepared')
  return prep
}

export const valueOf = ({ target }: Event) => (target as HTMLInputElement).value
