import { defineSystem } from '../define'

export const western = defineSystem({
  id: 'western',
  name: 'd10 Western',
  campaign: {
    words: {
      refresh: 'health and shots',
      example: '3 rustlers at medium, 1 sharpshooter long, 1d4 hired guns round 2',
    },
  },
  game: () => import('./game'),
  engine: () => import('./engine'),
  view: () => import('./view'),
  stored: () => import('./schemas'),
  odds: () => import('./odds'),
  tactics: () => import('./tactics'),
  creation: () => import('./creation'),
  sample: () => import('@resources/western/sample-fight.json', { with: { type: 'json' } }),
  starter: () => import('@resources/western/starter.json'),
  reference: () => import('@resources/western/reference.json'),
})
