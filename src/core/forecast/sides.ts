/**
 * A forecast's thread is one script, which cannot load parts later. So it takes each system's
 * `forecaster.ts` and `catalog.ts`, rather than the registry with all that it can load. Nothing that
 * they reach may use `import()`, which would turn that module's constants into variables.
 */
import type { Catalog } from '../campaign/catalog'
import type { Forecaster } from './forecaster'
import type { Sides } from './simulator'

const forecasters = import.meta.glob<Forecaster>('../systems/*/**/forecaster.ts', {
  eager: true,
  import: 'forecaster',
})
const catalogs = import.meta.glob<Catalog>('../systems/*/**/catalog.ts', {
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
