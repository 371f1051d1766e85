import {
  houseNumberText,
  isHouseRule,
  chosenReading,
  type Ruling,
  type Rulings,
} from '../definition/rulings'
import type { Fight, Id } from '../fight/schema'
import { groupBy } from '../lookup'

/** One entry of a rules reference. A system's `reference.json` is a list of them. */
export interface Article {
  title: string
  text: string
  topic?: string
  /** What we add where the game is silent. It is shown as ours. */
  ours?: string
  /** Whose the whole of it is, if not the game's. */
  mark?: string
  /** Small print, such as a cost. */
  detail?: string
}

/** The named things that a system keeps as data, such as talents, each with what it does. */
export interface Terms<Options = object, F extends Fight = Fight> {
  /** With a campaign's `options`, as that campaign has them. */
  all(options?: Options): Article[]
  /** Those that bear on a combatant now. */
  on(fight: F, unit: Id): Article[]
}

/** Whose a ruling is, in the words that every screen uses. */
function rulingMark(ruling: Ruling): string {
  if (ruling.printed) return 'Chosen for this campaign'
  return isHouseRule(ruling) ? 'House rule' : 'Our ruling'
}

function rulingArticle(ruling: Ruling, id: string, chosen: Chosen): Article {
  const reading = chosenReading(ruling, chosen[id])
  const figures = Object.entries(ruling.numbers ?? {}).map(
    ([key, number]) => `${number.label}: ${houseNumberText(number, chosen[key])}`,
  )
  const others = ruling.readings.filter((other) => other !== reading)
  return {
    topic: ruling.printed ? 'Optional rules' : isHouseRule(ruling) ? 'House rules' : 'Our rulings',
    title: ruling.title,
    text: [reading.text, ...figures].join('\n'),
    mark: ruling.printed ? undefined : rulingMark(ruling),
    detail: others.map(({ text }) => `Not in force: ${text}`).join('\n'),
  }
}

type Chosen = Readonly<Record<string, string>>
export type Filed = Article & { topic: string }

/** A rule and a ruling on it may share a title. */
export const articlePath = ({ topic, title }: Filed) => `${topic}/${title}`

/** The whole reference, topic by topic, with each ruling as `chosen` reads it. */
export function buildReference(
  written: readonly Article[],
  rulings: Rulings,
  chosen: Chosen,
): Filed[] {
  const ruled = Object.entries(rulings).map(([id, ruling]) => rulingArticle(ruling, id, chosen))
  const filed = [...written, ...ruled].map((one) => ({ ...one, topic: one.topic ?? 'Rules' }))
  return groupBy(filed, ({ topic }) => topic).flat()
}
