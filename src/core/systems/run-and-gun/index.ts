import type { RuleSystem } from '../system'

export const runAndGun: RuleSystem = {
  id: 'run-and-gun',
  name: 'Run & Gun',
  schemas: async () => (await import('./schemas')).schemas,
}
