import { defineSystem } from '../define'

export const d100 = defineSystem({
  id: 'd100',
  name: 'd100 Firearms',
  campaign: {
    words: {
      refresh: 'Strength, armor, limbs and ammo',
      example: '3 gangers at street, 1 rooftop sniper far, 1d4 contract guards round 2',
    },
  },
  game: () => import('./game'),
  engine: () => import('./engine'),
  view: () => import('./view'),
  stored: () => import('./schemas'),
  odds: () => import('./odds'),
  tactics: () => import('./tactics'),
  creation: { hero: 'Firearms 55, Explosives 40, Melee 45, Strength 60, Armor Light, Pistol' },
  sample: () => import('@resources/d100/sample-fight.json', { with: { type: 'json' } }),
  starter: () => import('@resources/d100/starter.json'),
  reference: () => import('@resources/d100/reference.json'),
})
