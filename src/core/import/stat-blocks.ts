/** Cuts pasted text into stat blocks, weapons and items, which a rule system then reads. */
import type { Parsed } from '../definition/vocabulary'
import { at } from '../lookup'
import { listUnder } from '../text/gear-names'
import { firstFault, keptAsNote, newProblem, problemText } from '../text/problems'
import { nearWord, resembledWord } from '../text/slips'
import { quoted } from '../words'
import { readTags, type Findings, type Thing } from './findings'
import type { BlockFormat, LineKind } from './line-kinds'
import { looksLikeName, cleanName, type Line } from './lines'

interface Classified extends Line {
  kind: LineKind
}

interface Block {
  /** Left out where the first stat line starts with it. */
  name?: string
  line: number
  lines: Classified[]
  /** The lines that are kept as they are. */
  notes: Line[]
  tags: string[]
  /** The stats that it has. One that comes again is someone else's. */
  stats: Set<string>
}

/** How many lines are looked at to tell whether a name starts someone else's stats. */
const LOOK_AHEAD = 12
const STATS_LABEL = /^(?:stats?|stat line|defen[cs]es?) ?: ?(?=.)/i
const NOTE = /^(?:(tags?)|notes?|description|tactics) ?: ?/i
/** Such as `Caliber: 5.56`, which inside a block is a note whatever follows it. */
const LABELLED = /^(?!name:)[^:]+: *\S/i
const GEAR_HEADING = /^(?:equipment|gear|items?|weapons?) ?:?$/i
const TALENT_HEADING = /^(?:talents?|stats) ?:?$/i

const OPEN_END = /(?:,| and| or| &)$/

/** Joins a line that ends in a comma or an `and` to the next, as where a long list wraps. */
function* unwrapped(lines: readonly Line[]): Generator<Line> {
  let above: Line | undefined
  for (const line of lines) {
    const open = above && OPEN_END.test(above.text.slice(-6)) && above.text.length < 2_000
    if (above && open && !line.apart && !line.bullet) above.text += ` ${line.text}`
    else {
      if (above) yield above
      above = { ...line, text: line.text.replace(STATS_LABEL, '') }
    }
  }
  if (above) yield above
}

const isKnown = ({ kind }: Classified) => kind.is === 'words' && kind.known
const isGear = ({ kind }: Classified) => kind.is === 'stats' && kind.isGear

/** Finds the numbers of the lines at rising positions in their joined text. */
function lineFinder(lines: readonly Line[]): (position: number) => number {
  let [row, end] = [0, at(lines, 0).text.length]
  return (position) => {
    while (position > end) end += 1 + at(lines, ++row).text.length
    return at(lines, row).number
  }
}

class BlockReader {
  private open: Block | undefined
  /** Lines of plain words, until the next line shows whether they are a name or a note. */
  private words: Classified[] = []
  private wordsHaveGap = false
  /** The heading such as `Weapons:` under which the lines now stand. */
  private heading = ''
  /** The line that is being read, and those after it. Classifying all at once would fill the heap. */
  private readonly ahead: Classified[] = []

  constructor(
    private readonly format: BlockFormat,
    private readonly out: Findings,
  ) {}

  read(lines: Iterable<Line>): void {
    for (const line of lines) {
      const classified = Object.assign(line, { kind: this.format.classify(line.text) })
      if (this.ahead.push(classified) === LOOK_AHEAD) this.step()
    }
    while (this.ahead.length > 0) this.step()
    this.settleWords()
    this.close()
  }

  private step(): void {
    const line = at(this.ahead, 0)
    if (line.apart && !line.bullet) this.heading = ''
    const { kind } = line
    const { open } = this
    const isListed =
      kind.is === 'stats' &&
      kind.keys.length === 0 &&
      !kind.startsSection &&
      this.heading &&
      this.words.length === 0
    if (open && isListed && !line.text.includes(':')) this.attach(open, line)
    else if (kind.is === 'stats' && !NOTE.test(line.text)) this.stats(line, kind)
    else if (kind.is === 'gear') this.gear(line, kind)
    else this.plain(line)
    this.ahead.shift()
  }

  private plain(line: Classified): void {
    const note = NOTE.exec(line.text)
    const { open } = this
    if (open && note && !this.wordsHaveGap) {
      this.settleWords()
      if (note[1]) open.tags.push(...readTags(line.text.slice(note[0].length)))
      else open.notes.push(line)
    } else if (open && (GEAR_HEADING.test(line.text) || TALENT_HEADING.test(line.text))) {
      this.settleWords()
      this.heading = GEAR_HEADING.test(line.text) ? cleanName(line.text) : ''
    } else if (open && line.bullet && this.words.length === 0 && !this.endsBlock(line)) {
      this.attach(open, line)
    } else {
      this.words.push(line)
      this.wordsHaveGap ||= line.apart
    }
  }

  /** Under a name, it says more about them rather than naming someone else. */
  private isDetail(line: Classified): boolean {
    const { kind, bullet, text } = line
    if (isKnown(line) || (kind.is === 'prose' && (bullet || LABELLED.test(text)))) return true
    return this.format.vocabularies.some((one) => nearWord(one, text))
  }

  /** A gap before a name ends a compact block. */
  private endsBlock(line: Classified): boolean {
    return this.format.isCompact && line.apart && looksLikeName(line) && !this.isDetail(line)
  }

  private attach(block: Block, line: Classified): void {
    if (this.heading) block.lines.push({ ...line, text: `${this.heading}: ${line.text}` })
    else if (line.kind.is === 'prose') block.notes.push(line)
    else block.lines.push(line)
  }

  /** Words under a block are part of it. Any others belong to nothing, unless it `goesOn` below them. */
  private settleWords(goesOn = false): void {
    let attached = this.open
    this.wordsHaveGap = false
    for (const line of this.words.splice(0)) {
      const isApart = this.format.isCompact ? this.endsBlock(line) : line.apart
      if ((isApart && !goesOn) || line.heading) attached = undefined
      if (attached) this.attach(attached, line)
      else if (line.heading)
        this.out.remarks.push(`The heading ${quoted(line.text)} names nothing.`)
      else this.out.skip(line.number, `${quoted(line.text)} was left out: no stats follow it.`)
    }
  }

  /** Ends the open block, and takes the name and description of what starts now. */
  private begin(named: boolean): { title?: Classified; under: Classified[] } {
    const names = (line: Classified, index: number) =>
      looksLikeName(line) &&
      !NOTE.test(line.text) &&
      (index === 0 || line.apart || !this.isDetail(line))
    const last = named ? -1 : this.words.findLastIndex(names)
    const [title, ...under] = last < 0 ? [] : this.words.splice(last)
    this.settleWords()
    this.close()
    return { title, under }
  }

  private beginBlock(line: Classified): Block {
    const named = line.kind.is === 'stats' && line.kind.named && !this.isTitled(line)
    const { title, under } = this.begin(named)
    const [lines, notes] = [under.filter(isKnown), under.filter((one) => !isKnown(one))]
    const { name, rest } = title
      ? this.format.splitTitle(cleanName(title.text.replace(/^\d+[.)] /, '')))
      : {}
    if (title && rest) lines.unshift({ ...title, text: rest })
    return { name, line: (title ?? line).number, lines, notes, tags: [], stats: new Set() }
  }

  /** A name stands right above this line, and under nothing else. */
  private isTitled(line: Line): boolean {
    if (this.format.isCompact) return this.hasNameAbove()
    const above = this.words.at(-1)
    return (
      !line.apart &&
      above !== undefined &&
      above.apart &&
      !above.heading &&
      looksLikeName(above) &&
      !above.text.endsWith(':')
    )
  }

  /** In compact blocks, a name follows a gap or stands right above its stats. */
  private hasNameAbove(): boolean {
    const above = this.words.at(-1)
    if (above && looksLikeName(above) && !this.isDetail(above)) return true
    return this.words.some((line) => this.endsBlock(line))
  }

  private setOff(): boolean {
    // Where every line is set apart, `Hardy` between two stats is no name.
    const isName = (line: Classified) =>
      line.apart && !(at(this.ahead, 0).apart && this.isDetail(line))
    return this.words.some((line) => isName(line) || line.heading || /^name ?:/i.test(line.text))
  }

  /** Whether the stat lines from here on repeat a number that the open block has. */
  private repeats(block: Block, reach: number): boolean {
    for (const { kind } of this.ahead.slice(0, reach)) {
      if (kind.is === 'gear') continue
      if (kind.is !== 'stats' || kind.startsSection) return false
      if (kind.keys.some((key) => block.stats.has(key))) return true
    }
    return false
  }

  private startsBlock(line: Classified, named: boolean, open: Block): boolean {
    const first = open.lines.find(({ kind }) => kind.is === 'stats') ?? line
    const isOther = line.apart && (isGear(line) || isGear(first))
    if (this.format.isCompact && (named || isOther || this.hasNameAbove())) return true
    if (this.setOff()) return true
    if (named && (line.apart ? !line.bullet : open.name === undefined)) return true
    return this.repeats(open, named || this.words.length > 0 ? LOOK_AHEAD : 1)
  }

  private stats(
    line: Classified,
    { named, startsSection, keys }: LineKind & { is: 'stats' },
  ): void {
    if (!this.open || this.startsBlock(line, named, this.open)) this.open = this.beginBlock(line)
    else this.settleWords(true)
    this.heading = ''
    if (startsSection) this.open.stats.clear()
    for (const key of keys) this.open.stats.add(key)
    this.open.lines.push(line)
  }

  private gear(line: Classified, gear: LineKind & { is: 'gear' }): void {
    const next = this.ahead[1]
    const named = gear.name
    const leadsStats = next?.kind.is === 'stats' && !next.apart && !next.kind.named
    const { open } = this
    const follows = open && !this.setOff() && !(named && line.apart && !this.heading)
    const restarts = open && this.words.length > 0 && this.repeats(open, LOOK_AHEAD)

    if (follows && !restarts) {
      const title = named ? undefined : this.words.pop()
      this.settleWords()
      open.lines.push(title ? { ...line, text: `${cleanName(title.text)}: ${line.text}` } : line)
    } else if (leadsStats && this.words.length > 0) {
      this.open = this.beginBlock(line)
      this.open.lines.push(line)
    } else {
      const { title, under } = this.begin(named !== undefined)
      const name = named ?? (title && cleanName(title.text))
      const block = { line: (title ?? line).number, lines: [line], notes: under, tags: [] }
      const what = name ? quoted(name) : 'This line'
      this.out.attempt(line.number, what, () => this.add(block, what, gear.read(name)))
    }
  }

  private close(): void {
    const block = this.open
    this.open = undefined
    this.heading = ''
    if (!block) return
    const { name, line, lines } = block
    const what = name ? quoted(name) : `The stat block on line ${line}`
    this.out.attempt(line, what, () => {
      const text = lines.map((one) => one.text).join('\n')
      const reading = this.format.read(text, name)
      const isUnnamed = !name && !text.toLowerCase().includes(reading.sheet.name.toLowerCase())
      if (isUnnamed && !firstFault(reading.problems)) {
        this.out.doubt(line, `These stats have no name, so they are ${quoted(reading.sheet.name)}.`)
      }
      this.add(block, what, reading, isUnnamed)
    })
  }

  /** A bad value costs the whole block. Words that are not known go to its notes. */
  private add(
    block: Omit<Block, 'stats'>,
    what: string,
    { sheet, problems, stated = ['thing'] }: Parsed<Thing>,
    unnamed = false,
  ): void {
    const lineAt = lineFinder(block.lines)
    const fault = firstFault(problems)
    if (fault)
      return this.out.skip(lineAt(fault.from), `${what} was left out. ${problemText(fault)}`)
    for (const one of problems) this.out.doubt(lineAt(one.from), keptAsNote(sheet.name, one))
    for (const line of block.notes) this.checkNote(sheet.name, line)
    const notes = [...block.notes, ...problems].map(({ text }) => text.replace(NOTE, '')).join('\n')
    const { tags } = block
    const besides = [block.notes.length > 0 && 'notes', tags.length > 0 && 'tags'].filter(
      (key) => key !== false,
    )
    this.out.add(block.line, sheet, { notes, tags, stated: [...stated, ...besides], unnamed })
  }

  /** A line that is kept as a note is listed if it may have been meant as more. */
  private checkNote(name: string, { text, number }: Line): void {
    if (NOTE.test(text)) return
    const { vocabularies } = this.format
    const like = vocabularies.find((one) => resembledWord(one, text))
    const isList = listUnder(text.split(':')[0]) !== undefined
    if (!like && !isList && (!/\d/.test(text) || LABELLED.test(text))) return
    const problem = newProblem(like ?? at(vocabularies, 0), { text, from: 0, to: text.length })
    this.out.doubt(number, keptAsNote(name, problem))
  }
}

export function readStatBlocks(lines: readonly Line[], format: BlockFormat, out: Findings): void {
  new BlockReader(format, out).read(unwrapped(lines))
}
