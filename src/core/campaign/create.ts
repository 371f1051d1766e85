import type { Catalog } from './catalog'
import type { Campaign, Encounter, Entry, Line, Member, Mission } from './schema'
import type { Named, Shapes } from './shapes'

export function newCampaign<S extends Shapes>(
  catalog: Pick<Catalog<S>, 'system' | 'newOptions'>,
  name: string,
): Campaign<S> {
  return {
    name,
    system: catalog.system,
    archived: false,
    notes: '',
    rules: {},
    options: catalog.newOptions(),
    party: [],
    roster: [],
    armory: [],
    garage: [],
    tables: [],
    missions: [],
    recaps: [],
  }
}

export function newEntry<Sheet extends Named>(id: string, sheet: Sheet): Entry<Sheet> {
  return { id, tags: [], notes: '', sheet }
}

export function newMember<S extends Shapes = Shapes>(id: string, sheet: S['sheet']): Member<S> {
  return { ...newEntry(id, sheet), condition: null, earned: 0, ride: null }
}

export function newMission<S extends Shapes = Shapes>(id: string, name: string): Mission<S> {
  return { id, name, notes: '', completed: false, award: 0, encounters: [] }
}

export function newEncounter<S extends Shapes = Shapes>(id: string, name: string): Encounter<S> {
  return { id, name, notes: '', lines: [], placements: [], grounds: [], table: '' }
}

export function newLine<S extends Shapes = Shapes>(id: string, fields: Partial<Line<S>>): Line<S> {
  return {
    entry: '',
    sheet: null,
    count: '1',
    side: 'enemy',
    range: '',
    ranges: [],
    group: '',
    terrain: null,
    arrives: 1,
    hidden: false,
    protected: false,
    locked: false,
    ride: null,
    ...fields,
    id,
  }
}
