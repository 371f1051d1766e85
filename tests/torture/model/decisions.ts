/** The moves in which the GM gives up one version for another, which the oracle must be told of. */
import type { StorageNotice } from '@main/api/contract'
import { backupFor, CAMPAIGN } from './disk'
import { editAtRandom } from './edits'
import type { Laptop } from './laptop'
import { isAbout, kindOfQuestion, named } from './questions'
import type { Tab } from './tab'
import type { World } from './world'

export const ANSWERS = [
  'Keep the one in use',
  'Use the other',
  'Open the other as a new campaign',
  'Bring back',
  'Put in the bin',
  'Stop waiting',
  'Put off',
]

const plainly = (choice: string) => choice.replace(/ (it|them) /, ' ')

/** Half the time, the other tab has edits on their way that were made before the decision. */
async function withOtherTabBehind(world: World, laptop: Laptop, tab: Tab) {
  await world.calm(laptop)
  const other = laptop.tabs.find((one) => one !== tab) as Tab
  if (world.chance.below(2) === 0) return
  other.line = 'requests lost'
  editAtRandom(world, other)
}

export async function restore(world: World, laptop: Laptop, tab: Tab) {
  await withOtherTabBehind(world, laptop, tab)
  const ref = world.chance.pick([CAMPAIGN, ...world.refs])
  const before = world.stateAt(laptop, ref)
  const backups = await laptop.backups(ref)
  if (!before || backups.length === 0) return false
  const { id } = world.chance.pick(backups)
  const after = world.stateAt(laptop, ref, backupFor(ref, id))
  // Opening a file that a sync has just brought may have rotated it out.
  if (!after) return false
  world.note(`${ref.id} from ${id}`)
  const restored = await tab.page.client.restoreBackup(ref.kind, ref.id, id).then(
    () => true,
    (error: { status?: number }) => error.status !== 404 && Promise.reject(error),
  )
  if (!restored) return false
  for (const mark of world.oracle.moved(ref, before, after)) mark.savedOn.add(laptop)
  if (ref !== CAMPAIGN) await tab.begin(tab.page.loadCaughtUp(CAMPAIGN.id))
  return true
}

/** Gives the answer that has been given least, so that a short run meets them all. */
export async function answerOne(world: World, laptop: Laptop, tab: Tab) {
  await withOtherTabBehind(world, laptop, tab)
  const options = (await laptop.notices()).flatMap((question) =>
    (question.choices ? [...question.choices, 'Put off'] : [])
      // The GM is warned that the party then has results for which there is no recap.
      .filter((choice) => choice !== 'Stop waiting' || !/\d recap/.test(question.text))
      .map((choice) => ({ question, choice })),
  )
  const given = ({ choice }: { choice: string }) => world.counts.get(plainly(choice)) ?? 0
  // A question about two versions will be there next time too, and so will one to put off.
  const lasts = ({ question, choice }: (typeof options)[number]) =>
    Number(choice === 'Put off' || question.choices?.includes('Use the other'))
  const [next] = world.chance
    .shuffled(options)
    .sort((a, b) => given(a) - given(b) || lasts(a) - lasts(b))
  if (!next) return false
  const { question, choice } = next
  world.count(plainly(choice))
  world.note(`${choice}: ${question.text}`)
  if (choice === 'Put off') {
    laptop.putOff.push(question)
    await laptop.app.fetch(`/api/notices/${question.id}`, { method: 'DELETE' })
  } else if (kindOfQuestion(question) === 'a file is gone') {
    await tab.page.answer(question.id, choice)
    const binned = await tab.page.client.listBin()
    for (const { kind, id } of binned.sort((a, b) => a.kind.localeCompare(b.kind))) {
      await tab.page.client.restoreFromBin(kind, id)
    }
  } else await choose(world, laptop, tab, question, choice)
  return true
}

/** Answers, if there is an answer to be given that never has been. */
export async function tryNewAnswer(world: World, laptop: Laptop) {
  const choices = (await laptop.notices()).flatMap(({ choices = [] }) => choices)
  if (choices.every((choice) => world.counts.has(plainly(choice)))) return
  world.diary.push(`answer (${laptop.name}1)`)
  await answerOne(world, laptop, laptop.tabs[0] as Tab)
}

async function choose(
  world: World,
  laptop: Laptop,
  tab: Tab,
  question: StorageNotice,
  choice: string,
) {
  const ref = world.refs.find((one) => isAbout(one, question.text))
  if (!ref) return tab.page.answer(question.id, choice)
  const current = world.stateAt(laptop, ref)
  const other = await named(world, laptop, ref, question)
  const shown = (await world.stored(laptop, ref)).state
  await tab.page.answer(question.id, choice)
  const { oracle } = world
  if (choice === 'Stop waiting') oracle.declined(laptop, ref, current, shown)
  else if (choice !== 'Use the other') oracle.declined(laptop, ref, other, current)
  else {
    oracle.declined(laptop, ref, current, other)
    for (const mark of oracle.moved(ref, current, other)) mark.savedOn.add(laptop)
  }
}
