import { defineSystem } from '../define'

export const tarafore = defineSystem({
  id: 'tarafore',
  name: 'Tarafore',
  campaign: {
    words: {
      refresh: 'wounds and ammunition',
      example: '3 militiamen at 40, 1 marksman at 200, 1d4 looters round 2',
    },
  },
  game: () => import('./game'),
  engine: () => import('./engine'),
  view: () => import('./view'),
  stored: () => import('./schemas'),
  odds: () => import('./odds'),
  tactics: () => import('./tactics'),
  creation: { hero: 'Guns 12, Assault Rifle' },
  sample: () => import('@resources/tarafore/sample-fight.json', { with: { type: 'json' } }),
  starter: () => import('@resources/tarafore/starter.json'),
  reference: () => import('@resources/tarafore/reference.json'),
})
