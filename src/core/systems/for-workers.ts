/**
 * The systems as a forecast's workers find them. A worker is one script, so the registry would put
 * every screen's code into it, and each `import()` would also make the rules slower. It takes only
 * each system's `forecaster.ts` and `catalog.ts`, which must reach no `import()` themselves.
 */
import type { Catalog } from '../campaign/catalog'
import type { Forecaster } from '../forecast/forecaster'
import type { FindSystem } from '../forecast/simulator'
import { Refusal } from '../refusal'

const forecasters = import.meta.glob<Forecaster>('./*/**/forecaster.ts', {
  eager: true,
  import: 'forecaster',
})
const catalogs = import.meta.glob<Catalog>('./*/**/catalog.ts', { eager: true, import: 'catalog' })

/** A system's folder is named after its id. */
function inFolder<Part>(parts: Record<string, Part>, id: string): Part | undefined {
  return Object.entries(parts).find(([path]) => path.startsWith(`./${id}/`))?.[1]
}

export const findSystem: FindSystem = (id) => {
  const catalog = inFolder(catalogs, id)
  const forecaster = inFolder(forecasters, id)
  if (!catalog || !forecaster) throw new Refusal(`The rule system “${id}” has no forecast.`)
  return { name: id, catalog: async () => catalog, forecaster: async () => forecaster }
}
