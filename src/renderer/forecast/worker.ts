/**
 * The page's forecast thread. It is one classic script, which cannot load parts later, so it takes
 * just the two sides that it needs from each system rather than the whole registry.
 */
import type { Catalog } from '@core/campaign/catalog'
import type { Forecaster } from '@core/forecast/forecaster'
import { Simulator } from '@core/forecast/simulator'
import { expose } from 'comlink'

const forecasters = import.meta.glob<Forecaster>('../../core/systems/*/forecast/forecaster.ts', {
  eager: true,
  import: 'forecaster',
})
const catalogs = import.meta.glob<Catalog>('../../core/systems/*/campaign/catalog.ts', {
  eager: true,
  import: 'catalog',
})

function sideOf<Side>(sides: Record<string, Side>, system: string): () => Promise<Side> {
  const found = Object.entries(sides).find(([path]) => path.includes(`/systems/${system}/`))
  return async () => {
    if (!found) throw new Error(`The system ${system} has no forecast`)
    return found[1]
  }
}

expose(
  new Simulator((id) => ({ forecaster: sideOf(forecasters, id), catalog: sideOf(catalogs, id) })),
)
