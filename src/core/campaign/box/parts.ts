/**
 * The first step of the grammar, which cuts the text into parts:
 *
 *     part = joiner* detail* [name (detail | bracket | stats)*]
 *
 * Every token ends up in a part's name, details or stats, or in its problem.
 */
import { at } from '../../lookup'
import { reply } from '../../refusal'
import { capitalised, quoted } from '../../words'
import type { Context } from './context'
import { inQuotes, LONGEST_NAME } from './names'
import { isJoiner, isPlural, keywordFor, Scanner, type Found, type Span } from './scanner'
import { nextComma, statsEnd } from './stats'
import { inside, tokenise, type Token } from './tokens'
import type { Details, Joiner } from './words'

/** Other text for a stretch of what was typed. */
export interface Fix extends Span {
  label: string
  text: string
}

export interface Name extends Span {
  tokens: Token[]
  isQuoted: boolean
  /** What was said before it. */
  before: Details
  /** Its number among entries of one name, as in `Guard #2`. */
  which?: number
}

export interface Part extends Span {
  joiners: (Joiner & Span)[]
  details: Details
  name?: Name
  stats: string[]
  /** The first thing that is wrong with it. */
  problem?: { message: string; fixes: Fix[] }
}

export function report(part: Part, message: string, fixes: Fix[] = []): void {
  part.problem ??= { message, fixes }
}

export const SOMEONE_NEW = 'Someone new'

export const asNewName = ({ from, to }: Span, typed: string): Fix => ({
  from,
  to,
  label: SOMEONE_NEW,
  text: inQuotes(typed.slice(from, to)),
})

const PLACE = /^(?:in|on|at|to|by|from|near|behind|under|inside)\s+(?:(?:the|an?)\s+)?(.+)/is

/** What words that are not known may stand for: `on the roof` a group, `if seen` a call. */
export function waysOut({ from, to }: Span, typed: string): Fix[] {
  const text = typed.slice(from, to)
  const place = capitalised(PLACE.exec(text)?.[1] ?? '')
  return [
    place !== '' && { from, to, label: `Group ${place}`, text: `group ${inQuotes(place)}` },
    /^(?:if|when|once)\s/i.test(text) && { from, to, label: 'On call', text: 'on call' },
    !/^not\b/i.test(text) && { from, to, label: 'Leave it out', text: '' },
  ].filter((fix) => fix !== false)
}

/** Adds to what is said of a part. Nothing may be said twice in two ways. */
export function addDetails(part: Part, details: Details): void {
  const NOUNS = { count: 'count', range: 'range', arrives: 'round', group: 'group', grade: 'grade' }
  for (const key of Object.keys(NOUNS) as (keyof typeof NOUNS)[]) {
    const [old, added = old] = [part.details[key], details[key]]
    if (old !== undefined && added !== old) report(part, `It has more than one ${NOUNS[key]}.`)
  }
  Object.assign(part.details, details)
}

class Parser {
  private readonly scanner: Scanner
  private next = 0

  constructor(
    private readonly context: Context,
    private readonly tokens: readonly Token[],
  ) {
    this.scanner = new Scanner(context, tokens)
  }

  parse(): Part[] {
    const parts: Part[] = []
    while (this.next < this.tokens.length) parts.push(this.readPart())
    return parts
  }

  private keywordFor(token: Token): string | undefined {
    return keywordFor(token, this.context.vocabulary)
  }

  private readPart(): Part {
    const joiners: Part['joiners'] = []
    // The first joiner follows a name, as `as passengers in` must.
    const peek = () =>
      [
        this.next > 0 && joiners.length === 0 ? this.scanner.phrase(this.next, 'after') : undefined,
        this.scanner.phrase(this.next, 'before'),
      ].find(isJoiner)
    for (let found = peek(); found; found = peek()) {
      joiners.push({ ...found.means, ...this.scanner.span(this.next, found.end) })
      this.next = found.end
    }
    const from = this.tokens[this.next]?.from ?? this.context.typed.length
    const part: Part = { from, to: from, joiners, details: {}, stats: [] }
    while (this.next < this.tokens.length && this.readNext(part))
      part.to = at(this.tokens, this.next - 1).to
    return part
  }

  /** Gives false at the end of the part. */
  private readNext(part: Part): boolean {
    const token = at(this.tokens, this.next)
    const found = this.scanner.phrase(this.next, part.name ? 'after' : 'before')
    if (isJoiner(found))
      return Boolean(part.name) && (this.readGear(part, found) || this.readStats(part, found))
    if (part.name && part.details.count && this.scanner.startsForce(this.next)) return false

    // With no name in it, as in `8 conscripts, long`, a part may hold what follows one.
    const isAlone = !part.name && !found && this.scanner.standsAlone(this.next)
    const detail = found ?? (isAlone ? this.scanner.phrase(this.next, 'after') : undefined)
    if (detail) this.readDetail(part, detail)
    else if (token.kind === 'bracket') this.readBracket(part)
    else if (part.name ? !this.readStats(part) : !this.readName(part)) this.readUnknown(part)
    return true
  }

  private readDetail(part: Part, { means, values, end }: Found): void {
    this.next = end
    if (means === 'group') return this.readGroup(part)
    const { value = {}, refusal } = reply(() =>
      typeof means === 'function' ? means(...values) : {},
    )
    if (refusal) report(part, refusal)
    addDetails(part, value)
  }

  private readGroup(part: Part): void {
    const start = this.next
    const first = this.tokens[start]
    if (!first || first.kind === 'mark') return report(part, 'Give the group a name.')
    do this.next++
    while (first.kind !== 'quote' && this.continuesGroup())
    const typed = this.scanner.text(start, this.next)
    addDetails(part, { group: first.kind === 'quote' ? typed.slice(1, -1).trim() : typed })
  }

  /** A group's name runs to the next thing that the box knows, or to a slip for one in lower case. */
  private continuesGroup(): boolean {
    const { scanner, next } = this
    const token = this.tokens[next]
    if (token?.kind === 'figure')
      return !scanner.startsForce(next) && scanner.phrase(next, 'after')?.end === next + 1
    if (!token || !scanner.isPlain(next)) return false
    return /^\p{Lu}/u.test(token.text) || !this.keywordFor(token)
  }

  /** Each phrase in brackets is details, or else part of a stat line. */
  private readBracket(part: Part): void {
    const inner = new Parser(this.context, inside(at(this.tokens, this.next++)))
    while (inner.next < inner.tokens.length) {
      const start = inner.next
      const end = nextComma(inner.tokens, start)
      const isCount = inner.scanner.phrase(start, 'after')?.end === end
      if (end > start && !isCount && !inner.scanner.standsAlone(start))
        part.stats.push(inner.scanner.text(start, end))
      else while (inner.next < end) inner.readInnerDetail(part)
      inner.next = end + 1
    }
    // `2 marksmen (both hidden)` is about those two.
    if (part.details.count === '2' && part.details.about === 2) delete part.details.about
  }

  private readInnerDetail(part: Part): void {
    const found = this.scanner.phrase(this.next, 'after')
    if (found && (!isJoiner(found) || found.means.joins === 'and')) this.readDetail(part, found)
    else this.readUnknown(part)
  }

  /** Gives false if no name can start here. */
  private readName(part: Part): boolean {
    const start = this.next
    const first = at(this.tokens, start)
    const isQuoted = first.kind === 'quote'
    const end = isQuoted ? start + 1 : this.nameEnd(start)
    if (end === start || first.key === '') return false
    const tokens = isQuoted ? inside(first) : this.tokens.slice(start, end)
    const [mark, which] = this.tokens.slice(end, end + 2)
    const isNumbered = mark?.key === '#' && which?.kind === 'figure'
    this.next = isNumbered ? end + 2 : end
    part.name = {
      ...this.scanner.span(start, this.next),
      tokens,
      isQuoted,
      before: { ...part.details },
    }
    if (isNumbered) part.name.which = Number(which.text)
    return true
  }

  /** A name that is not known ends at its plural, and before a slip for one of the box's words. */
  private nameEnd(start: number): number {
    const { scanner, tokens } = this
    const known = scanner.nameEnd(start)
    if (!scanner.isPlain(start) && !scanner.phrase(start, 'after')) return known
    const words = scanner.wordsEnd(start)
    if (known >= words) return known
    if (this.context.names.fitting(tokens.slice(start, words)).entries.length > 0) return words
    if (known > start) return known
    // The first letter must be right, or the end of Hell Hound would be a slip for `round`.
    const isKeyword = (token: Token) => this.keywordFor(token)?.[0] === token.key[0]
    const endsName = (end: number) =>
      isKeyword(at(tokens, end)) || (isPlural(at(tokens, end - 1).key) && tokens[end]?.key !== 'of')
    let end = start + 1
    while (end < words && !endsName(end)) end++
    return end
  }

  private readUnknown(part: Part): void {
    const start = this.next
    this.next = this.scanner.wordsEnd(start)
    const { key } = at(this.tokens, start)
    if (key === '(' || key === ')') return report(part, 'A bracket is not closed.')
    if (/^["“”]$/.test(key)) return report(part, 'A quotation mark is not closed.')

    const fixes = this.tokens.slice(start, this.next).flatMap((token) => {
      const keyword = this.keywordFor(token)
      return keyword ? { from: token.from, to: token.to, label: keyword, text: keyword } : []
    })
    const { name } = part
    const span = this.scanner.span(start, this.next)
    fixes.push(...waysOut(span, this.context.typed))
    if (name && name.to === this.tokens[start - 1]?.to && !name.isQuoted)
      fixes.push(asNewName({ ...span, from: name.from }, this.context.typed))
    const hint = this.context.hintFor(this.scanner.text(start, this.next), fixes[0])
    report(part, `${quoted(this.scanner.text(start, this.next))} is not known. ${hint}`, fixes)
  }

  /** Reads `with a shotgun`, and then `and a knife`. */
  private readGear(part: Part, { means, end }: Found<Joiner>): boolean {
    if (means.joins !== 'with' && !(means.joins === 'and' && part.stats.length > 0)) return false
    const start = /^an?$/.test(this.tokens[end]?.key ?? '') ? end + 1 : end
    const tokens = this.tokens.slice(start, start + LONGEST_NAME)
    const length = this.context.armory.wholeLength(tokens, () => true)
    const [gear] = this.context.armory.named(tokens.slice(0, length))
    if (length === 0 || !gear || this.scanner.nameEnd(start) >= start + length) return false
    part.stats.push(gear.sheet.name)
    this.next = start + length
    return true
  }

  /** Reads `Guard, Gd d6, HP 10`, or `marksman HP 90`. */
  private readStats(part: Part, joiner?: Found<Joiner>): boolean {
    if (joiner && !['comma', 'with', 'colon'].includes(joiner.means.joins)) return false
    const start = joiner?.end ?? this.next
    const end = statsEnd(this.context, this.scanner, start)
    if (end === start) return false
    part.stats.push(this.scanner.text(start, end))
    this.next = end
    return true
  }
}

export function readParts(context: Context): Part[] {
  // `a truck (crewed by 2 sentries)` reads as it would without its brackets.
  const tokens = tokenise(context.typed).flatMap((token) => {
    const inner = token.kind === 'bracket' ? inside(token) : []
    const first = new Scanner(context, inner).phrase(0, 'after')
    return isJoiner(first) && inner[0]?.kind === 'word' ? inner : token
  })
  return new Parser(context, tokens).parse()
}
