/** A boss is a list of sheets, and anyone else is one. */
import type { Character, Gear, Profile, Vehicle } from '../sheet/schema'

export type Built = Profile | Gear
export type SheetEdit = <Sheet extends Character | Vehicle>(sheet: Sheet) => Sheet

export const isProfile = (built: Built): built is Profile =>
  built.kind !== 'weapon' && built.kind !== 'item'

export function withEachSheet(profile: Profile, edit: SheetEdit): Profile {
  return profile.kind === 'boss'
    ? { ...profile, sections: profile.sections.map(edit) }
    : edit(profile)
}

export const sheetsOf = (profile: Profile) =>
  profile.kind === 'boss' ? profile.sections : [profile]
