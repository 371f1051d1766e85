/** Makes an entry of one stat block, and lists all in it that was not understood. */
import type { Parsed } from '../definition/vocabulary'
import { at } from '../lookup'
import { listUnder } from '../text/gear-names'
import { lexicon } from '../text/lexicon'
import { firstFault, keptAsNote, newProblem, problemText } from '../text/problems'
import { isAmount, resembledWord, strayStats } from '../text/slips'
import { quoted } from '../words'
import type { Findings, Thing } from './findings'
import type { BlockFormat } from './line-kinds'
import type { Line } from './lines'

export interface Block {
  /** Left out where the first stat line starts with it. */
  name?: string
  line: number
  lines: Line[]
  /** The lines that are kept as they are. */
  notes: Line[]
  tags: string[]
}

export const NOTE = /^(?:(tags?)|notes?|description|tactics) ?: ?/i
/** Such as `Caliber: 5.56`, which inside a block is a note whatever follows it. */
export const LABELLED = /^(?!name:)[^:]+: *\S/i

/** Finds the numbers of the lines at rising positions in their joined text. */
function lineFinder(lines: readonly Line[]): (position: number) => number {
  let [row, end] = [-1, -1]
  return (position) => {
    while (position > end) end += 1 + at(lines, ++row).text.length
    return at(lines, row).number
  }
}

/** A line that is kept as a note is listed, unless its label shows that it is meant as one. */
function noteDoubt(
  name: string,
  { text }: Line,
  { vocabularies }: BlockFormat,
): string | undefined {
  if (NOTE.test(text)) return undefined
  const like = vocabularies.find((one) => resembledWord(one, text) ?? strayStats(one, text)[0])
  const [label = '', value = ''] = text.split(/: */)
  // `Wound: -1` has a number, and a part of a stat's name.
  const mayBeStat = isAmount(value) && vocabularies.some((one) => lexicon(one).mentions(label))
  if (!like && !mayBeStat && LABELLED.test(text) && !listUnder(label)) return undefined
  return keptAsNote(
    name,
    newProblem(like ?? at(vocabularies, 0), { text, from: 0, to: text.length }),
  )
}

/** `Dodeg 3` may stand where a name would. */
function nameDoubt(name: string, { vocabularies }: BlockFormat): string | undefined {
  if (!/\p{L}/u.test(name)) return `${quoted(name)} is taken for a name.`
  const [stat] = vocabularies.flatMap((one) => strayStats(one, name))
  return (
    stat && `${quoted(name)} is taken for a name, though it looks like ${quoted(stat)} and a value.`
  )
}

/** A bad value costs the whole block. Words that are not known go to its notes. */
export function addBlock(
  block: Block,
  read: (text: string, name?: string) => Parsed<Thing>,
  format: BlockFormat,
  out: Findings,
): void {
  const { name, line, lines, tags } = block
  const what = name ? quoted(name) : `The stat block on line ${line}`
  const text = lines.map((one) => one.text).join('\n')
  const doubt = (number: number, message?: string) => message && out.doubt(number, message)
  out.attempt(lines.length === 1 ? at(lines, 0).number : line, what, () => {
    const { sheet, problems, stated = ['thing'] } = read(text, name)
    const lineAt = lineFinder(lines)
    const fault = firstFault(problems)
    if (fault) return out.skip(lineAt(fault.from), `${what} was left out. ${problemText(fault)}`)

    const unnamed = !name && !text.toLowerCase().includes(sheet.name.toLowerCase())
    doubt(
      line,
      unnamed
        ? `These stats have no name, so they are ${quoted(sheet.name)}.`
        : nameDoubt(sheet.name, format),
    )
    for (const one of problems) doubt(lineAt(one.from), keptAsNote(sheet.name, one))
    for (const note of block.notes) doubt(note.number, noteDoubt(sheet.name, note, format))
    const notes = [...block.notes, ...problems].map((one) => one.text.replace(NOTE, '')).join('\n')
    const besides = [
      ...(block.notes.length > 0 ? ['notes'] : []),
      ...(tags.length > 0 ? ['tags'] : []),
    ]
    out.add(line, sheet, { notes, tags, stated: [...stated, ...besides], unnamed })
  })
}
