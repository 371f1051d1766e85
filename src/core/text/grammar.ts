/** A kind of sheet as text, and the ways to read it. */
import type { Values } from '../definition/stats'
import type { Armory, Parsed, Vocabulary } from '../definition/vocabulary'
import { oncePer } from '../memo'
import { Refusal } from '../refusal'
import { Parser, type StatLine } from './parser'
import { splitPhrases } from './phrases'
import { strictly } from './problems'

export interface Grammar<Sheet, Gear = unknown> {
  vocabulary: Vocabulary<Gear>
  /** It leaves the line as it is, since many sheets may be made from one. */
  build(line: StatLine<Gear>): Parsed<Sheet>
}

/**
 * Reads a stat line. Unless a `name` is given, the line starts with one, if it has one. `offset` is
 * where the text starts in a longer one, to which the problems then point.
 */
export function parseStatLine<Gear>(
  vocabulary: Vocabulary<Gear>,
  text: string,
  name?: string,
  offset = 0,
): StatLine<Gear> {
  return new Parser(
    vocabulary,
    splitPhrases(text, vocabulary.separators, offset),
    name,
    true,
  ).parse()
}

/** Reads a line of a paste, in which a name may as well stand on the line above. */
export function scanStatLine<Gear>(vocabulary: Vocabulary<Gear>, text: string): StatLine<Gear> {
  return new Parser(vocabulary, splitPhrases(text, vocabulary.separators), undefined, false).parse()
}

/** `given` is what is known besides the text, such as from a spreadsheet's other cells. */
export function readSheet<Sheet>(
  { vocabulary, build }: Grammar<Sheet>,
  text: string,
  name?: string,
  given?: Values,
): Parsed<Sheet> {
  const line = parseStatLine(vocabulary, text, name)
  if (given) line.whole.values = Object.assign({}, given, line.whole.values)
  return build(line)
}

/** Reads one thing as it would stand under a heading such as `Gear`, or refuses it. */
export function readOneGear<Gear>(
  vocabulary: Vocabulary<Gear>,
  heading: string,
  text: string,
): Gear {
  const { whole, problems } = parseStatLine(vocabulary, `${heading}: ${text}`, '')
  const [gear, ...others] = strictly({ sheet: whole.gear, problems })
  const saysMore = others.length + whole.ranked.length + Object.keys(whole.values).length > 0
  if (gear === undefined || saysMore) throw new Refusal('Type the name of one piece of gear.')
  return gear
}

const armed = oncePer((grammar: Grammar<unknown>) =>
  oncePer((entries: Armory): Grammar<unknown> => {
    const { vocabulary } = grammar
    const armory = [...(vocabulary.armory ?? []), ...entries.map(({ sheet }) => sheet)]
    return { ...grammar, vocabulary: { ...vocabulary, armory } }
  }),
)

/** A grammar in which the name of anything in this armory is that gear. */
export const withArmory = <Sheet, Gear>(grammar: Grammar<Sheet, Gear>, armory: Armory) =>
  armory.length === 0 ? grammar : (armed(grammar)(armory) as Grammar<Sheet, Gear>)
