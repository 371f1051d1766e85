/** A boss is a list of sheets, and anyone else is one. */
import type { Workbench } from '../../../definition/builders'
import type { Shapes } from '../campaign/schema'
import type { Character, Profile, Vehicle } from '../sheet/schema'

export type Bench = Workbench<Shapes>
export type SheetEdit = <Sheet extends Character | Vehicle>(sheet: Sheet) => Sheet

export function withEachSheet(profile: Profile, edit: SheetEdit): Profile {
  return profile.kind === 'boss'
    ? { ...profile, sections: profile.sections.map(edit) }
    : edit(profile)
}

export const sheetsIn = (profile: Profile) =>
  profile.kind === 'boss' ? profile.sections : [profile]
