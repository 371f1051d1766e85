import type { RuleSystem } from '../../definition/system'

export const braveYoungBoys: RuleSystem = {
  id: 'brave-young-boys',
  name: 'Brave Young Boys',
  schemas: async () => (await import('./schemas')).schemas,
  tracker: async () => (await import('./view/tracker')).tracker,
  catalog: async () => (await import('./catalog')).catalog,
  builders: async () => (await import('./builders')).builders,
  reader: async () => (await import('./reader')).reader,
  odds: async () => (await import('./odds')).odds,
  forecaster: async () => (await import('./forecaster')).forecaster,
}
