/** Flintlock's sheets, and the ready-made content that is written in them. */
import type { Character, Sheets, Weapon } from '../../definition/sheets'
import type { Sample } from '../../import/sample'
import type { Starter } from '../../import/starter'

export type Gun = Weapon & { bore: number }
export type Sheet = Character<Gun> & { eye: number; dash: number; pluck: number }

export const STONE: Gun = { kind: 'weapon', name: 'Stone', bore: 1 }

export const sheets: Sheets<Sheet> = {
  character: {
    stats: [
      { key: 'eye', name: 'Eye', kind: 'number', min: 0, max: 9 },
      { key: 'dash', name: 'Dash', kind: 'number', min: 0, max: 9 },
      { key: 'pluck', name: 'Pluck', kind: 'number', min: 1, max: 99 },
    ],
    blank: (name) => ({ kind: 'character', name, eye: 0, dash: 0, pluck: 3, weapons: [] }),
    example: 'Eye 2, Dash 1, Pluck 5, Musket',
    summary: ({ eye, pluck }) => `Eye ${eye}, Pluck ${pluck}`,
  },
  weapon: {
    stats: [{ key: 'bore', name: 'Bore', kind: 'number', min: 1, max: 9 }],
    blank: (name) => ({ ...STONE, name }),
    example: 'Bore 4',
    summary: ({ bore }) => `${bore} damage`,
  },
  stock: [
    { kind: 'weapon', name: 'Flintlock', bore: 2 },
    { kind: 'weapon', name: 'Musket', bore: 3 },
  ],
}

const party = [
  { name: 'Captain Wren', stats: 'Eye 2, Dash 3, Pluck 6, Flintlock' },
  { name: 'Long Meg', stats: 'Eye 4, Dash 1, Pluck 4, Musket' },
  { name: 'Bosun Okoro', stats: 'Eye 1, Dash 1, Pluck 8, Musket' },
  { name: 'Pip', stats: 'Eye 2, Dash 4, Pluck 4, Flintlock' },
]

const roster = [
  { name: 'Deckhand', stats: 'Dash 1, Pluck 2, Flintlock' },
  { name: 'Wrecker', stats: 'Eye 1, Pluck 2, Flintlock' },
  { name: 'Powder Monkey', stats: 'Dash 4, Pluck 1, Flintlock' },
  { name: 'Smuggler', stats: 'Eye 1, Dash 2, Flintlock' },
  { name: 'Exciseman', stats: 'Eye 2, Dash 1, Flintlock' },
  { name: 'Marine', stats: 'Eye 2, Pluck 4, Musket' },
  { name: 'Topman', stats: 'Eye 3, Dash 2, Musket' },
  { name: 'First Mate', stats: 'Eye 3, Dash 2, Pluck 6, Flintlock' },
  { name: 'Duellist', stats: 'Eye 4, Dash 5, Pluck 5, Flintlock' },
  { name: 'Commodore', stats: 'Eye 4, Dash 2, Pluck 8, Musket' },
]

const landing = {
  name: 'The landing',
  notes: '',
  lines: [{ entry: 'Marine' }, { entry: 'Topman' }],
}

export const starter: Starter = {
  notes: 'A small game of pirates whose guns hold one shot.',
  party,
  roster,
  missions: [{ name: 'Gull Cove', notes: '', encounters: [landing] }],
}

export const sample: Sample = { name: 'Boarders', party, enemies: roster.slice(3, 8) }

export const reference = [
  { title: 'Order', text: 'Everyone has one turn in a round, from the highest Dash down.' },
  { title: 'Shooting', text: 'Roll 2d6 + Eye against 7 + range + cover. A hit costs Bore Pluck.' },
  { title: 'Reloading', text: 'A gun holds one shot, and reloading takes a turn.' },
]
