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

  // Its sheets are more than tables of stats, so it gives what would be made from them.
  schemas: () => import('./schemas'),
  catalog: () => import('./campaign/catalog'),
  builders: () => import('./builders/builders'),
  reader: () => import('./import/reader'),
  sampleFight: () => import('./sample'),
})
