import { defineSystem } from '../define'

export const runAndGun = defineSystem({
  id: 'run-and-gun',
  name: 'Run & Gun',
  game: () => import('./game'),
  engine: () => import('./engine'),
  view: () => import('./view'),
  odds: () => import('./odds/odds'),
  tactics: () => import('./forecast/tactics'),
  reference: () => import('@resources/run-and-gun/reference.json'),
  terms: () => import('./terms'),
  stored: () => import('./schemas'),
  campaign: () => import('./campaign'),
  creation: () => import('./builders'),
  sample: () => import('@resources/run-and-gun/sample-fight.json', { with: { type: 'json' } }),
  importing: () => import('./import/reader'),
  starter: () => import('./import/starter'),
})
