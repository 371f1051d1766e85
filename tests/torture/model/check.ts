/** What must hold on a laptop whenever things are quiet. */
import type { Campaign } from '@core/campaign/schema'
import { standing } from '@core/campaign/wear'
import type { StorageNotice } from '@main/api/contract'
import type { Ref } from '@main/storage/layout'
import { expect } from 'vitest'
import { CAMPAIGN, filesBelow, keyFor } from './disk'
import type { Laptop } from './laptop'
import { wordsIn } from './oracle'
import { isAbout, kindOfQuestion, named } from './questions'
import { until, type World } from './world'

/** What storage may rightly say besides its questions. */
const NEWS = /is in the bin|is not there/

const plain = (value: unknown) => JSON.parse(JSON.stringify(value ?? null))

export async function check(world: World, laptop: Laptop) {
  await world.calm(laptop)
  await laptop.notices()
  const refs = await world.showAll(laptop)
  await world.calm(laptop)
  const notices = await until(async () => {
    const notices = await laptop.notices()
    for (const tab of laptop.tabs) {
      const asked = (all: { choices?: string[] }[]) => plain(all.filter(({ choices }) => choices))
      expect(asked(tab.page.notices), 'a tab asks what storage asks').toEqual(asked(notices))
    }
    return notices
  })
  const unexpected = notices.filter((one) => !kindOfQuestion(one) && !NEWS.test(one.text))
  expect(unexpected, 'storage has nothing else to complain of').toEqual([])
  expect(laptop.tabs.flatMap(({ faults }) => faults)).toEqual([])

  for (const ref of world.refs) {
    const shown = refs.includes(ref) ? await shownByAll(world, laptop, ref) : undefined
    await checkMarks(world, laptop, ref, shown, [...notices, ...laptop.putOff])
    if (shown && ref === CAMPAIGN) checkResults(world, world.stateAt(laptop, ref) as Campaign)
  }
  return notices
}

function shownByAll(world: World, laptop: Laptop, ref: Ref) {
  return until(async () => {
    const stored = await world.stored(laptop, ref)
    for (const tab of laptop.tabs) {
      const { revision, lastChange, state } = tab.open.get(keyFor(ref))?.doc.value ?? {}
      const message = `a tab shows ${keyFor(ref)} as storage has it`
      expect([revision, lastChange], message).toEqual([stored.revision, stored.lastChange])
      expect(plain(state), message).toEqual(stored.state)
    }
    return stored.state
  })
}

/** Gives the function that tells which of a document's files and backups hold a mark. */
function searchDisk(world: World, laptop: Laptop, ref: Ref) {
  const isVersion = new RegExp(`^(backups/${keyFor(ref)}/|${keyFor(ref)})[^/]*\\.json(\\.gz)?$`)
  const versions = filesBelow(laptop.folder)
    .filter((path) => isVersion.test(path))
    .map((path) => ({ path, words: wordsIn(world.stateAt(laptop, ref, path)) }))
  return (word: string) => versions.filter(({ words }) => words.has(word)).map(({ path }) => path)
}

async function checkMarks(
  world: World,
  laptop: Laptop,
  ref: Ref,
  shown: object | undefined,
  notices: StorageNotice[],
) {
  const isWaiting = notices.some(
    (notice) => kindOfQuestion(notice) === 'parts are missing' && isAbout(ref, notice.text),
  )
  const inSight = wordsIn([
    isWaiting ? world.stateAt(laptop, ref) : shown,
    await named(world, laptop, ref, ...notices),
  ])
  const outOfSight = world.oracle.marks
    .filter((mark) => mark.ref === ref && mark.savedOn.has(laptop))
    .filter(({ word, fate }) => fate !== 'forgone' && !inSight.has(word))
  for (const mark of world.oracle.marksIn(ref, shown)) {
    if (mark.fate === 'wanted') mark.savedOn.add(laptop)
  }
  if (outOfSight.length === 0) return

  const here = searchDisk(world, laptop, ref)
  const there = world.sync.isPartWay ? searchDisk(world, world.other(laptop), ref) : () => []
  const lost = outOfSight
    .map(({ word, fate }) => ({ word, fate, in: here(word) }))
    // A sync can bring the removal of an old backup before the newer file that made it needless.
    .filter((mark) => (mark.in.length > 0 ? mark.fate === 'wanted' : there(mark.word).length === 0))
  const asked = notices.map(({ text }) => text).join('\n')
  expect(lost, `laptop ${laptop.name} keeps what it showed as saved. It says:\n${asked}`).toEqual(
    [],
  )
}

function checkResults({ oracle, catalog }: World, campaign: Campaign) {
  const fights = campaign.recaps.map(({ id }) => id)
  expect(fights, 'a fight has one recap at most').toEqual([...new Set(fights)])
  for (const member of campaign.party) {
    const [{ value = 0, max = 0 } = {}] = standing(catalog, campaign, member).gauges
    const { least, most } = oracle.losses(campaign, member.id)
    const message = `what ${member.sheet.name} lost in ${campaign.recaps.map(({ name }) => name)}`
    expect(max - value, message).toBeLessThanOrEqual(most)
    expect(max - value, message).toBeGreaterThanOrEqual(least)
  }
}
