/** What an import would do, and the GM's say in it. */
import type { Campaign, Mission } from '../campaign/schema'
import type { Found, Problem, Shelf } from './findings'
import type { Shelved } from './shelves'

/** What to do with something that the GM has under the same name, and that differs. */
export type OnClash = 'update' | 'keep both' | 'keep mine'

export interface Choice {
  shelf?: Shelf
  /** What a table is for. */
  use?: string
  leaveOut?: boolean
  onClash?: OnClash
}

export interface Choices {
  onClash: OnClash
  /** Whatever can join the party does. */
  toParty?: boolean
  /** The GM's word on single entries and missions, by their `source`. */
  each: ReadonlyMap<string, Choice>
}

export const USUAL_CHOICES: Choices = { onClash: 'update', toParty: false, each: new Map() }

export type Fate = 'new' | 'renamed' | 'updated' | 'mine kept' | 'already here' | 'left out'

export interface Planned {
  /** As it will be stored, under its new name if it has one. */
  found: Shelved
  /** Its id in the reading. */
  source: string
  /** The GM's entry of that name, where it differs. */
  mine?: Found
  fate: Fate
}

export interface PlannedMission {
  /** As it will be stored. */
  mission: Mission
  source: string
  /** The GM's mission of that name, where it differs. */
  mine?: Mission
  fate: Fate
}

export interface Plan {
  entries: Planned[]
  missions: PlannedMission[]
  problems: Problem[]
  remarks: string[]
  /** The parts of the campaign that change. */
  changes: Partial<Campaign>
}

export const CLASH_FATES = {
  update: 'updated',
  'keep both': 'new',
  'keep mine': 'mine kept',
} as const

export const isStored = ({ fate }: { fate: Fate }) =>
  fate === 'new' || fate === 'renamed' || fate === 'updated'

/** `old` with each replacement in its place, and the rest of `added` after it. */
export function joined<T extends { id: string }>(old: readonly T[], added: readonly T[]): T[] {
  const places = new Map<string, number>()
  const all = [...old]
  all.forEach(({ id }, place) => places.set(id, place))
  for (const entry of added) all[places.get(entry.id) ?? all.length] = entry
  return all
}
