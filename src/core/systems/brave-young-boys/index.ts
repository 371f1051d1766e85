import { defineSystem } from '../define'

export const braveYoungBoys = defineSystem({
  id: 'brave-young-boys',
  name: 'Brave Young Boys',
  campaign: {
    words: {
      example: '4 conscripts near, 2 shock troopers far, 1d4 guard dogs round 2',
    },
  },
  game: () => import('./game'),
  engine: () => import('./engine'),
  view: () => import('./view'),
  stored: () => import('./schemas'),
  odds: () => import('./odds'),
  tactics: () => import('./tactics'),
  creation: () => import('./creation'),
  sample: () => import('@resources/brave-young-boys/sample-fight.json', { with: { type: 'json' } }),
  starter: () => import('@resources/brave-young-boys/starter.json'),
  reference: () => import('@resources/brave-young-boys/reference.json'),
})
