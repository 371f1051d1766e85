/** A boss has a body for each of its sections, and anyone else is one body. */
import type { Character, Profile, Vehicle } from '../sheet/schema'

export type Body = Character | Vehicle
export type BodyEdit = <Own extends Body>(body: Own, index: number) => Own

export const bodies = (profile: Profile) => (profile.kind === 'boss' ? profile.sections : [profile])

export function withBodies(profile: Profile, edit: BodyEdit): Profile {
  return profile.kind === 'boss'
    ? { ...profile, sections: profile.sections.map(edit) }
    : edit(profile, 0)
}
