/** Cuts pasted text into stat blocks, weapons and items. The stat line reader reads each. */
import { tagsOf, type Findings } from '../../../import/findings'
import { looksLikeName, nameOf, type Line } from '../../../import/lines'
import { at } from '../../../lookup'
import { Refusal } from '../../../refusal'
import { quoted } from '../../../words'
import { readItem } from '../sheet/item-line'
import { checkProfile } from '../sheet/profiles'
import { readStatLine, type StatLine } from '../sheet/read-stat-line'
import type { Talent } from '../sheet/schema'
import { readWeapon } from '../sheet/weapon-line'
import { senseOf, type Sense } from './sense'
import { keptAsNote } from './unknown'

interface Sensed extends Line {
  sense: Sense
}

interface Block {
  /** Left out where the first stat line starts with it. */
  name?: string
  line: number
  lines: Sensed[]
  notes: string[]
  tags: string[]
  /** The numbers that it has. A second Gd or HP is someone else's. */
  stats: Set<string>
}

/** How many lines are looked at to tell whether a name starts someone else's stats. */
const LOOK_AHEAD = 12
/** The comma in `HP 1,200` parts no phrases. */
const GROUPED_HP = /\b(hp:? ?\d{1,3}),(\d{3})\b/gi
const STATS_LABEL = /^(?:stats?|stat line|defen[cs]es?) ?: ?(?=.)/i
const NOTE = /^(?:(tags?)|notes?|description|tactics) ?: ?/i
const GEAR_HEADING = /^(?:equipment|gear|items?|weapons?) ?:?$/i
const TALENT_HEADING = /^(?:talents?|stats) ?:?$/i

/** Joins a line that ends in a comma to the next, as where a long list wraps. */
function* unwrapped(lines: readonly Line[]): Generator<Line> {
  let above: Line | undefined
  for (const line of lines) {
    const open = above?.text.endsWith(',') && above.text.length < 2_000
    if (above && open && !line.apart && !line.bullet) above.text += ` ${line.text}`
    else {
      if (above) yield above
      const text = /\d,\d/.test(line.text) ? line.text.replace(GROUPED_HP, '$1$2') : line.text
      above = { ...line, text: text.replace(STATS_LABEL, '') }
    }
  }
  if (above) yield above
}

const isKnown = ({ sense }: Sensed) => sense.is === 'words' && sense.known === true
const notesOf = (lines: Line[]) => lines.map(({ text }) => text.replace(NOTE, ''))

/** One line under a name was read when it was sensed, unless it gives a name of its own. */
function alreadyRead({ name, lines }: Block): StatLine | undefined {
  const read = lines.length === 1 ? lines[0]?.sense.read : undefined
  if (!name || read?.profile.name !== 'Unnamed') return undefined
  return { ...read, profile: { ...read.profile, name } }
}

class BlockReader {
  private open: Block | undefined
  /** Lines of plain words, until the next line shows whether they are a name or a note. */
  private words: Sensed[] = []
  private listsGear = false
  /** The line that is being read, and those after it. Sensing all at once would fill the heap. */
  private readonly ahead: Sensed[] = []

  constructor(
    private readonly talents: readonly Talent[],
    private readonly out: Findings,
  ) {}

  read(lines: Iterable<Line>): void {
    for (const line of lines) {
      const { number, text, apart, bullet, heading } = line
      const sensed = { number, text, apart, bullet, heading, sense: senseOf(text, this.talents) }
      if (this.ahead.push(sensed) === LOOK_AHEAD) this.step()
    }
    while (this.ahead.length > 0) this.step()
    this.settleWords()
    this.close()
  }

  private step(): void {
    const line = at(this.ahead, 0)
    if (line.apart && !line.bullet) this.listsGear = false
    const { sense } = line
    if (sense.is === 'stats' && !NOTE.test(line.text)) this.stats(line)
    else if (sense.is === 'weapon' || sense.is === 'item') this.gear(line)
    else this.plain(line)
    this.ahead.shift()
  }

  private plain(line: Sensed): void {
    const note = NOTE.exec(line.text)
    const { open } = this
    if (open && note && this.words.every(({ apart }) => !apart)) {
      this.settleWords()
      const text = line.text.slice(note[0].length)
      if (note[1]) open.tags.push(...tagsOf(text))
      else open.notes.push(text)
    } else if (open && (GEAR_HEADING.test(line.text) || TALENT_HEADING.test(line.text))) {
      this.settleWords()
      this.listsGear = GEAR_HEADING.test(line.text)
    } else if (open && line.bullet && this.words.length === 0) open.lines.push(this.listed(line))
    else this.words.push(line)
  }

  private listed(line: Sensed): Sensed {
    return this.listsGear ? { ...line, text: `Gear: ${line.text}` } : line
  }

  /** Words straight under a block are part of it. Any others belong to nothing. */
  private settleWords(): void {
    let attached = this.open
    for (const line of this.words.splice(0)) {
      if (line.apart || line.heading) attached = undefined
      if (attached) attached.lines.push(this.listed(line))
      else if (line.heading)
        this.out.remarks.push(`The heading ${quoted(line.text)} names nothing.`)
      else this.out.skip(line.number, `${quoted(line.text)} was left out: no stats follow it.`)
    }
  }

  /** Ends the open block, and takes the name and description of what starts now. */
  private begin(named: boolean): { title?: Line; under: Sensed[] } {
    const names = (line: Sensed, index: number) =>
      looksLikeName(line) && !NOTE.test(line.text) && (index === 0 || line.apart || !isKnown(line))
    const last = named ? -1 : this.words.findLastIndex(names)
    const [title, ...under] = last < 0 ? [] : this.words.splice(last)
    this.settleWords()
    this.close()
    return { title, under }
  }

  private beginBlock(line: Sensed): Block {
    const named = line.sense.is === 'stats' && line.sense.named && !this.isTitled(line)
    const { title, under } = this.begin(named)
    const [lines, notes] = [under.filter(isKnown), notesOf(under.filter((one) => !isKnown(one)))]
    const name = title && nameOf(title.text.replace(/^\d+[.)] /, ''))
    return { name, line: (title ?? line).number, lines, notes, tags: [], stats: new Set() }
  }

  /** A name stands right above this line, and under nothing else. */
  private isTitled(line: Line): boolean {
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

  private setOff(): boolean {
    return this.words.some((line) => line.apart || line.heading || /^name ?:/i.test(line.text))
  }

  /** Whether the stat lines from here on repeat a number that the open block has. */
  private repeats(block: Block, reach: number): boolean {
    for (const { sense } of this.ahead.slice(0, reach)) {
      if (sense.is === 'words' || (sense.is === 'stats' && sense.section)) return false
      if (sense.is === 'stats' && sense.stats.some((stat) => block.stats.has(stat))) return true
    }
    return false
  }

  private stats(line: Sensed): void {
    if (line.sense.is !== 'stats') return
    const { named, section, stats } = line.sense
    if (
      !this.open ||
      this.setOff() ||
      (named && (line.apart ? !line.bullet : this.open.name === undefined)) ||
      this.repeats(this.open, this.words.length > 0 ? LOOK_AHEAD : 1)
    ) {
      this.open = this.beginBlock(line)
    } else this.settleWords()
    this.listsGear = false
    if (section) this.open.stats.clear()
    for (const stat of stats) this.open.stats.add(stat)
    this.open.lines.push(line)
  }

  private gear(line: Sensed): void {
    const next = this.ahead[1]
    const named = 'name' in line.sense ? line.sense.name : undefined
    const leadsStats = next?.sense.is === 'stats' && !next.apart && !next.sense.named
    const { open } = this
    const follows = open && !this.setOff() && !(named && line.apart && !this.listsGear)
    const restarts = open && this.words.length > 0 && this.repeats(open, LOOK_AHEAD)

    if (follows && !restarts) {
      const title = named ? undefined : this.words.pop()
      this.settleWords()
      open.lines.push(title ? { ...line, text: `${nameOf(title.text)}: ${line.text}` } : line)
    } else if (leadsStats && this.words.length > 0) {
      this.open = this.beginBlock(line)
      this.open.lines.push(line)
    } else this.loneGear(line, named)
  }

  private loneGear(line: Sensed, named: string | undefined): void {
    const { title, under } = this.begin(named !== undefined)
    const name = named ?? (title && nameOf(title.text))
    const { sense } = line
    this.out.attempt(line.number, name ? quoted(name) : 'This line', () => {
      const item = sense.is === 'item' ? readItem(name ?? '', sense.text) : undefined
      if (item && !name) throw new Refusal('An item needs a name on the line above it.')
      const [stats, extras] = item ? ['', []] : this.withoutExtras(line.text)
      const gear = item ?? readWeapon(stats, name)
      for (const extra of extras) this.out.doubt(line.number, keptAsNote(gear.name, extra, []))
      this.out.add((title ?? line).number, gear, {
        notes: [...notesOf(under), ...extras].join('\n'),
      })
    })
  }

  /** A weapon's line, and the remarks after it. One about ammo is a figure that must be right. */
  private withoutExtras(text: string): [string, string[]] {
    const phrases = text.split(/[,;]/).map((phrase) => phrase.trim().replace(/\.$/, ''))
    const isStats = (phrase: string, index: number) => index < 2 || /\bammo\b|^\d/i.test(phrase)
    const extras = phrases.filter((phrase, index) => phrase !== '' && !isStats(phrase, index))
    return [phrases.filter(isStats).join(', '), extras]
  }

  private close(): void {
    const block = this.open
    this.open = undefined
    this.listsGear = false
    if (!block) return
    const { name, lines, tags } = block
    const faulty = lines.find(({ sense }) => sense.faulty)
    const what = name ? quoted(name) : `The stat block on line ${block.line}`
    this.out.attempt(faulty?.number ?? block.line, what, () => {
      const text = lines.map((line) => line.text).join('\n')
      const { profile, unknown } =
        alreadyRead(block) ?? readStatLine(text, { name, talents: this.talents })
      checkProfile(profile)
      if (!name && !text.includes(profile.name)) {
        this.out.doubt(block.line, `These stats have no name, so they are ${quoted(profile.name)}.`)
      }
      let row = 0
      for (const phrase of unknown) {
        while (row < lines.length - 1 && !lines[row]?.text.includes(phrase)) row++
        this.out.doubt(
          lines[row]?.number ?? block.line,
          keptAsNote(profile.name, phrase, this.talents),
        )
      }
      this.out.add(block.line, profile, { notes: [...block.notes, ...unknown].join('\n'), tags })
    })
  }
}

export function readStatBlocks(lines: readonly Line[], talents: readonly Talent[], out: Findings) {
  new BlockReader(talents, out).read(unwrapped(lines))
}
