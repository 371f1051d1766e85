import type { Deployment } from '@core/campaign/catalog'
import { buildLineup, sheetOfLine } from '@core/campaign/muster'
import { encounterIn, vehiclesIn } from '@core/campaign/prep'
import type { Campaign, Encounter, Line } from '@core/campaign/schema'
import { reply, type Reply } from '@core/refusal'
import { createInjectionState } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useCampaign } from '../campaigns/store'
import { afterFrame } from '../ui/after-frame'
import { latestRun } from '../ui/latest-run'

export const ROWS_ON_PAGE = 20
/** With more lines than this, the range grid follows a frame behind, and never holds up an edit. */
const LAID_OUT_AT_ONCE = 100

const [providePrep, injectPrep] = createInjectionState((encounter: Ref<Encounter>) => {
  const store = useCampaign()
  const lined = computed(() => reply(() => buildLineup(store.campaign, encounter.value)))
  function layOut(): Reply<Deployment> {
    const { value: lineup, refusal } = lined.value
    return lineup ? reply(() => store.catalog.field(store.campaign, lineup)) : { refusal }
  }
  const laidOut = shallowRef(layOut())
  watch(lined, async () => {
    const isLatest = latestRun()
    if (encounter.value.lines.length > LAID_OUT_AT_ONCE) await afterFrame()
    if (isLatest()) laidOut.value = layOut()
  })
  const vehicles = computed(() => vehiclesIn(store.catalog, store.campaign, encounter.value))
  return {
    encounter,
    field: computed(() => laidOut.value.value),
    problem: computed(() => lined.value.refusal ?? laidOut.value.refusal),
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
