/** From a prepared encounter to a fight. */
import { SeededDice, seedState, type Dice } from '../dice/dice'
import { readRoll, rollTotal } from '../dice/notation'
import { numberAtStart } from '../fight/players/numbering'
import type { Fight } from '../fight/schema'
import { Refusal } from '../refusal'
import { quoted } from '../words'
import type { Catalog, Lineup, Mustered } from './catalog'
import type { Campaign, Encounter, Entry, Line, Placement } from './schema'
import type { PreparedFight, Ride } from './schema'
import type { Shapes } from './shapes'

const indexes = new WeakMap<readonly Entry[], Map<string, Entry>>()

function find<E extends Entry>(list: readonly E[], id: string): E | undefined {
  let index = indexes.get(list)
  if (index?.size !== list.length) indexes.set(list, (index = new Map(list.map((e) => [e.id, e]))))
  return index.get(id) as E | undefined
}

/** Undefined once the line's entry has been deleted. */
export function sheetOfLine<S extends Shapes>(
  campaign: Campaign<S>,
  line: Line<S>,
): S['sheet'] | undefined {
  return (
    line.sheet ?? (find(campaign.roster, line.entry) ?? find(campaign.garage, line.entry))?.sheet
  )
}

export function findPlacement(encounter: Encounter, member: string): Placement {
  const placed = encounter.placements.find((placement) => placement.member === member)
  return placed ?? { member, absent: false, group: '', ride: null }
}

/** Without dice, each line counts one, which is enough to lay out the field. */
export function muster<S extends Shapes>(
  campaign: Campaign<S>,
  lines: readonly Line<S>[],
  dice?: Dice,
): Mustered<S>[] {
  return lines.flatMap((line, index) => {
    const sheet = sheetOfLine(campaign, line)
    if (!sheet)
      throw new Refusal(`Line ${index + 1} is of an entry that has been deleted. Remove it.`)
    const count = dice ? rollTotal(dice, readRoll(line.count)) : 1
    return count > 0 ? [{ line, sheet, count }] : []
  })
}

export function buildLineup<S extends Shapes>(
  campaign: Campaign<S>,
  encounter: Encounter<S>,
  dice?: Dice,
): Lineup<S> {
  const lines = muster(campaign, encounter.lines, dice)
  const present = campaign.party.filter(({ id }) => !findPlacement(encounter, id).absent)
  const here = new Set([...present, ...lines.map(({ line }) => line)].map(({ id }) => id))
  const ifHere = (ride: Ride | null) => (ride && here.has(ride.vehicle) ? ride : null)
  return {
    encounter,
    party: present.map((member) => {
      const { group, ride } = findPlacement(encounter, member.id)
      return { member, group, ride: ifHere(ride) ?? ifHere(member.ride) }
    }),
    lines: lines.map((one) => ({ ...one, line: { ...one.line, ride: ifHere(one.line.ride) } })),
  }
}

/**
 * The fight that an encounter makes, before its first round. `seed` rolls counts such as `1d4`,
 * and the fight's own dice. Neither the campaign nor the encounter is changed.
 */
export function fightFrom<S extends Shapes, F extends Fight>(
  catalog: Catalog<S, F>,
  campaign: Campaign<S>,
  encounter: Encounter<S>,
  start: { campaign: string; seed: number },
): PreparedFight<F, S> {
  // Another stream than the fight's, or a high count would foretell a high first roll.
  const lineup = buildLineup(
    campaign,
    encounter,
    new SeededDice(seedState(start.seed ^ 0x5bd1e995)),
  )
  if (lineup.party.length + lineup.lines.length === 0)
    throw new Refusal(`No one is in ${quoted(encounter.name)} yet.`)
  const party = lineup.party.map(({ member: { id, sheet, condition } }) => ({
    member: id,
    sheet,
    condition,
  }))
  const fight = catalog.createFight(campaign, lineup, start)
  numberAtStart(fight)
  return { ...fight, outset: { encounter: encounter.id, party } }
}
