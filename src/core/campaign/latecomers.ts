/** Party members who join a prepared fight after it has begun. */
import { perform, type Engine } from '../encounter/engine'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Catalog } from './catalog'
import type { Campaign, Member, PreparedFight } from './schema'
import { standing } from './wear'

/** A sample fight brings a party of its own, so it has none. */
export function latecomers({ party }: Campaign, { outset, ended }: PreparedFight): Member[] {
  if (!outset || ended !== null) return []
  const present = new Set(outset.party.map(({ member }) => member))
  return party.filter(({ id }) => !present.has(id))
}

/** One step, which also notes how they stood on joining, so that what befalls them carries over. */
export function joinLate(
  { engine, catalog }: { engine: Engine; catalog: Catalog },
  campaign: Campaign,
  before: PreparedFight,
  id: string,
) {
  const member = latecomers(campaign, before).find((candidate) => candidate.id === id)
  if (!member) throw new Refusal('They are in this fight already, or no longer in the party.')
  const { sheet, condition } = member
  const { state } = standing(catalog, campaign, member)
  if (state)
    throw new Refusal(
      `${quoted(sheet.name)} is ${state.toLowerCase()}. Change that on the campaign’s overview first.`,
    )
  const joining: Engine<PreparedFight> = {
    ...engine,
    describe: () => ({ label: `Bring in ${sheet.name}`, minor: false, reopens: false }),
    next: () => undefined,
    run(fight, _, table) {
      engine.run(fight, catalog.admit(member), table)
      fight.outset?.party.push({ member: id, sheet, condition })
    },
  }
  return perform(joining, before, { type: 'join' })
}
