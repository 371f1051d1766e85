/** What a forecast is of: a fight as it stands, or a prepared encounter. */
import { fightFrom } from '../campaign/muster'
import type { Campaign, Encounter, Line } from '../campaign/schema'
import type { RuleSystem } from '../definition/system'
import type { Policies } from '../definition/tactics'
import { readRoll, rollTotal } from '../dice/notation'
import type { Fight } from '../fight/schema'
import { countingDice } from './trial'

export type Source = { fight: Fight } | { campaign: Campaign; encounter: Encounter }

export interface Job {
  system: string
  /** A `Source` as JSON, which crosses to a thread faster than a tree of objects. */
  source: string
  /** A side without one plays the system's default. */
  policies?: Partial<Policies> | undefined
  seed: number
}

export type Subject = Pick<Job, 'system' | 'source'>

export function fightSubject(fight: Fight): Subject {
  return { system: fight.system, source: JSON.stringify({ fight } satisfies Source) }
}

/** It takes only what can change the fight, so that its text is the same while the fight is. */
export function encounterSubject(campaign: Campaign, encounter: Encounter): Subject {
  const used = new Set(encounter.lines.map(({ entry }) => entry))
  const bare = <T>(entry: T) => ({ ...entry, notes: '', tags: [] })
  const source: Source = {
    campaign: {
      ...campaign,
      name: '',
      notes: '',
      party: campaign.party.map(bare),
      roster: campaign.roster.filter(({ id }) => used.has(id)).map(bare),
      garage: campaign.garage.filter(({ id }) => used.has(id)).map(bare),
      armory: [],
      tables: [],
      missions: [],
      recaps: [],
      portraits: [],
    },
    encounter: {
      ...encounter,
      name: 'this encounter',
      notes: '',
      lines: encounter.lines.map((line) => ({ ...line, locked: false })),
    },
  }
  return { system: campaign.system, source: JSON.stringify(source) }
}

/** The fights that a source's trials start from. */
export interface Starts {
  /** The only one, or else one that has someone of every line. */
  typical(): Fight
  /** Where enemies are counted in dice, each trial rolls its own. Like rolls have the same key. */
  forTrial?(trial: number): { key: string; fight(): Fight }
}

export async function loadStarts(
  system: Pick<RuleSystem, 'catalog'>,
  source: Source,
  seed: number,
): Promise<Starts> {
  if ('fight' in source) return { typical: () => source.fight }
  const { campaign, encounter } = source
  const catalog = await system.catalog()
  const rolls = encounter.lines.map(({ count }) => readRoll(count))
  const rollCounts = (trial: number) => {
    const dice = countingDice(seed, trial)
    return rolls.map((roll) => Math.max(0, rollTotal(dice, roll)))
  }
  const fightWith = (counts: readonly number[]) => {
    const lines = encounter.lines.map((line, index) => ({ ...line, count: `${counts[index]}` }))
    return fightFrom(catalog, campaign, { ...encounter, lines }, { campaign: '', seed })
  }

  // The party's table has one set of rows for all trials, so allies are counted once.
  const varies = ({ side, protected: guarded, count }: Line) =>
    side === 'enemy' && !guarded && /d/i.test(count)
  const varying = encounter.lines.map(varies)
  const fixed = rollCounts(0)
  const typical = () =>
    fightWith(fixed.map((count, line) => Math.max(count, Number(varying[line]))))
  if (!varying.includes(true)) return { typical }
  return {
    typical,
    forTrial(trial) {
      const counts = rollCounts(trial).map((count, line) =>
        varying[line] ? count : (fixed[line] ?? 0),
      )
      return { key: counts.join(), fight: () => fightWith(counts) }
    },
  }
}
