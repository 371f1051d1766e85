import type { RuleSystem } from '../../definition/system'

export const runAndGun: RuleSystem = {
  id: 'run-and-gun',
  name: 'Run & Gun',
  schemas: async () => (await import('./schemas')).schemas,
  tracker: async () => (await import('./view/tracker')).tracker,
  catalog: async () => (await import('./campaign/catalog')).catalog,
  builders: async () => (await import('./builders/builders')).builders,
  reader: async () => (await import('./import/reader')).reader,
  odds: async () => (await import('./odds/odds')).odds,
  forecaster: async () => (await import('./forecast/forecaster')).forecaster,
  terms: async () => (await import('./terms')).terms,
}
