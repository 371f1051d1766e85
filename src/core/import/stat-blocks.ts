/** Cuts pasted text into stat blocks, weapons and items, which a rule system then reads. */
import { at } from '../lookup'
import { nearWord, resembledWord, strayStats } from '../text/slips'
import { quoted } from '../words'
import { addBlock, LABELLED, NOTE, type Block } from './block-entries'
import { readTags, type Findings } from './findings'
import type { BlockFormat, LineKind } from './line-kinds'
import { looksLikeName, cleanName, runsOn, type Line } from './lines'

interface Classified extends Line {
  kind: LineKind
}

type StatsKind = LineKind & { is: 'stats' }

interface OpenBlock extends Block {
  /** Its stats are a weapon's. */
  isGear: boolean
  /** The stats that it has. One that comes again is someone else's. */
  stats: Set<string>
}

/** How many lines are looked at to tell whether a name starts someone else's stats. */
const LOOK_AHEAD = 12
const STATS_LABEL = /^(?:stats?|stat line|defen[cs]es?) ?: ?(?=.)/i
const GEAR_HEADING = /^(?:equipment|gear|items?|weapons?) ?:?$/i
const TALENT_HEADING = /^(?:talents?|stats) ?:?$/i
const NUMBERED = /^\d+[.)] /

const OPEN_END = /(?:,| and| or| &)$/i
const OPEN_START = /^(?:and|or|&) /i

/** Joins two lines at a comma or an `and`, as where a long list wraps. */
function* unwrapped(lines: readonly Line[]): Generator<Line> {
  let above: Line | undefined
  for (const line of lines) {
    const open =
      above &&
      (OPEN_END.test(above.text.slice(-6)) || OPEN_START.test(line.text)) &&
      above.text.length < 2_000
    if (above && open && !line.apart && !line.bullet) above.text += ` ${line.text}`
    else {
      if (above) yield above
      above = { ...line, text: line.text.replace(STATS_LABEL, '') }
    }
  }
  if (above) yield above
}

const isKnown = ({ kind }: Classified) => kind.is === 'words' && kind.known
const isGear = ({ kind }: Classified) => 'isGear' in kind && kind.isGear

class BlockReader {
  private open: OpenBlock | undefined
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
      if (NUMBERED.test(line.text) && this.format.isSomeone(line.text.replace(NUMBERED, '')))
        Object.assign(line, { text: line.text.replace(NUMBERED, ''), apart: true })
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
    // A list may stand between a name and its stats.
    const leads = GEAR_HEADING.test(line.text) && this.ahead[1]?.bullet && !line.apart
    if (leads && this.words.length > 0 && (!this.open || this.setOff()))
      this.open = this.beginBlock(line)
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
    return this.format.vocabularies.some(
      (one) => nearWord(one, text, true) ?? strayStats(one, text)[0],
    )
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
      // In a block whose lines are all set apart, so are its last words.
      const isSpaced = isKnown(line) && attached?.lines.at(-1)?.apart
      const isApart = !isSpaced && (this.format.isCompact ? this.endsBlock(line) : line.apart)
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
      (index === 0 || line.apart || !(this.isDetail(line) || runsOn(line.text)))
    const last = named ? -1 : this.words.findLastIndex(names)
    const [title, ...under] = last < 0 ? [] : this.words.splice(last)
    this.settleWords()
    this.close()
    return { title, under }
  }

  private beginBlock(line: Classified): OpenBlock {
    const named = line.kind.is === 'stats' && line.kind.named && !this.isTitled(line)
    const { title, under } = this.begin(named)
    const [lines, notes] = [under.filter(isKnown), under.filter((one) => !isKnown(one))]
    const { name, rest } = title
      ? this.format.splitTitle(cleanName(title.text.replace(NUMBERED, '')))
      : {}
    if (title && rest) lines.unshift({ ...title, text: rest })
    return {
      name,
      line: (title ?? line).number,
      lines,
      notes,
      tags: [],
      stats: new Set(),
      isGear: isGear(line),
    }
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
    const isOurs = (text: string) =>
      this.format.vocabularies.some((one) => resembledWord(one, text))
    if (
      above &&
      looksLikeName(above) &&
      !this.isDetail(above) &&
      (above.apart || !isOurs(above.text))
    )
      return true
    return this.words.some((line) => this.endsBlock(line))
  }

  private setOff(): boolean {
    // `Veteran` is a name only over stats that could be someone's own.
    const next = at(this.ahead, 0)
    const { kind, apart } = next
    const standsAlone =
      kind.is === 'stats' ? !apart && kind.keys.length > (kind.isGear ? 0 : 1) : kind.is === 'gear'
    const isName = (line: Classified) =>
      line.apart && (standsAlone || (isGear(line) && isGear(next)) || !this.isDetail(line))
    return this.words.some((line) => isName(line) || line.heading || /^name ?:/i.test(line.text))
  }

  /** Whether the stat lines from here on repeat a number that the open block has. */
  private repeats(block: OpenBlock, reach: number): boolean {
    for (const [index, { kind }] of this.ahead.slice(0, reach).entries()) {
      if (kind.is === 'gear') continue
      if (kind.is !== 'stats' || kind.startsSection || (kind.named && index > 0)) return false
      if (kind.keys.some((key) => block.stats.has(key))) return true
    }
    return false
  }

  private startsBlock(line: Classified, { named, keys }: StatsKind, open: OpenBlock): boolean {
    if (this.setOff()) return true
    const isOther = line.apart && (isGear(line) || open.isGear)
    // Gear alone starts no one, since `Wepons: Rifle` is no name and a rifle.
    const isTitled = () => keys.length > 0 && (named || this.hasNameAbove())
    if (this.format.isCompact && (isOther || isTitled())) return true
    if (named && (line.apart ? !line.bullet : open.name === undefined && keys.length > 0))
      return true
    return this.repeats(open, named || this.words.length > 0 ? LOOK_AHEAD : 1)
  }

  private stats(line: Classified, kind: StatsKind): void {
    const { startsSection, keys } = kind
    if (!this.open || this.startsBlock(line, kind, this.open)) this.open = this.beginBlock(line)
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
      const block = { name, line: (title ?? line).number, lines: [line], notes: under, tags: [] }
      addBlock(block, () => gear.read(name), this.format, this.out)
    }
  }

  private close(): void {
    if (this.open) addBlock(this.open, this.format.read, this.format, this.out)
    this.open = undefined
    this.heading = ''
  }
}

export function readStatBlocks(lines: readonly Line[], format: BlockFormat, out: Findings): void {
  new BlockReader(format, out).read(unwrapped(lines))
}
