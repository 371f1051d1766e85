/**
 * The page's forecast thread is one classic script, which cannot load parts later. So it takes each
 * system's `forecaster.ts` and `catalog.ts`, rather than the registry with all that it can load.
 */
import type { Catalog } from '@core/campaign/catalog'
import type { Forecaster } from '@core/forecast/forecaster'
import type { Sides } from '@core/forecast/simulator'

const forecasters = import.meta.glob<Forecaster>('../../core/systems/*/**/forecaster.ts', {
  eager: true,
  import: 'forecaster',
})
const catalogs = import.meta.glob<Catalog>('../../core/systems/*/**/catalog.ts', {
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

export function sidesOf(system: string): Sides {
  return { forecaster: sideOf(forecasters, system), catalog: sideOf(catalogs, system) }
}
