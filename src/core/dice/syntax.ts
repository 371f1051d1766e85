/**
 * The syntax tree of dice notation, and its parser.
 *
 *     sum     = [sign] product { sign product }
 *     product = factor { ("x" | "*" | "/") factor }
 *     factor  = number | dice { "!" | keep | ">=" number } | "(" sum ")"
 */
import { LIMITS } from '../limits'
import { Refusal } from '../refusal'
import { counted, quoted, withCommas } from '../words'
import { checkDiceCount } from './dice'
import { tokenAt, type Token } from './tokens'

/** Some dice of one size. A negative count is subtracted. */
export interface Pool {
  count: number
  sides: number
}

/** A sum. The rules of a fight roll only pools and a bonus, which need no walk of a tree. */
export interface Roll {
  pools: Pool[]
  bonus: number
  /** The rest of the sum, in order, from its first term that is not a pool. */
  terms?: { sign: 1 | -1; term: Term }[]
}

export type Term = DiceTerm | Product

export interface DiceTerm {
  kind: 'dice'
  count: number
  /** `F` shows −1, 0 or +1, and `66` and `666` have a d6 for each digit. */
  sides: number | 'F' | '66' | '666'
  /** A die that shows its top face is rolled again, and adds the new roll. */
  explodes?: boolean
  keep?: { end: 'highest' | 'lowest'; count: number }
  /** The total is the number of rolls that reach this. */
  target?: number
}

export interface Product {
  kind: 'product'
  operator: 'x' | '/'
  left: Roll
  right: Roll
}

export const hasDice = ({ pools, terms }: Roll) => pools.length > 0 || terms !== undefined

/** Division rounds down. Adding 0 turns JavaScript's −0 into 0. */
export const operate = (operator: Product['operator'], left: number, right: number) =>
  (operator === 'x' ? left * right : Math.floor(left / right)) + 0

const fixed = (bonus: number): Roll => ({ pools: [], bonus })
const alone = (term: Term): Roll => ({ pools: [], bonus: 0, terms: [{ sign: 1, term }] })

export const unreadable = (text: string, why: string) =>
  new Refusal(`Cannot read ${quoted(text.trim())}: ${why}.`)

class Parser {
  private token: Token
  private last: Token | undefined
  private diceSoFar = 0

  constructor(private readonly text: string) {
    this.token = tokenAt(text, 0)
  }

  whole(): Roll {
    const roll = this.sum(0)
    return this.token.kind === 'end' ? roll : this.refuse(this.whyLeftOver())
  }

  private refuse(why: string): never {
    throw unreadable(this.text, why)
  }

  private take(...kinds: Token['kind'][]): Token | undefined {
    if (!kinds.includes(this.token.kind)) return undefined
    this.last = this.token
    this.token = tokenAt(this.text, this.token.end)
    return this.last
  }

  private limited(value: number): number {
    if (Math.abs(value) <= LIMITS.number) return value
    return this.refuse(`numbers go up to ${withCommas(LIMITS.number)}`)
  }

  private number({ text }: Token): number {
    return this.limited(Number(text.replaceAll(',', '')))
  }

  private deeper(depth: number): number {
    if (depth < LIMITS.formulaDepth) return depth + 1
    return this.refuse(`brackets and products go at most ${LIMITS.formulaDepth} deep`)
  }

  private sum(depth: number): Roll {
    const total = fixed(0)
    let mark = this.take('+', '-')
    do this.addTo(total, mark?.kind === '-' ? -1 : 1, this.product(depth))
    while ((mark = this.take('+', '-')))
    return total
  }

  private addTo(total: Roll, sign: 1 | -1, { pools, bonus, terms = [] }: Roll): void {
    total.bonus = this.limited(total.bonus + sign * bonus)
    const append = (own: number, term: Term) =>
      (total.terms ??= []).push({ sign: sign * own < 0 ? -1 : 1, term })
    for (const { count, sides } of pools) {
      if (total.terms) append(count, { kind: 'dice', count: Math.abs(count), sides })
      else total.pools.push({ count: sign * count, sides })
    }
    for (const one of terms) append(one.sign, one.term)
  }

  private product(depth: number): Roll {
    let left = this.factor(depth)
    for (let mark; (mark = this.take('x', '/'));) {
      const operator = mark.kind === 'x' ? 'x' : '/'
      const right = this.factor((depth = this.deeper(depth)))
      if (hasDice(left) || hasDice(right)) left = alone({ kind: 'product', operator, left, right })
      else if (operator === '/' && right.bonus === 0) this.refuse('it divides by zero')
      else left = fixed(this.limited(operate(operator, left.bonus, right.bonus)))
    }
    return left
  }

  private factor(depth: number): Roll {
    const token = this.take('number', 'dice', '(') ?? this.refuse(this.whyMissing())
    if (token.kind === 'number') return fixed(this.number(token))
    if (token.kind === 'dice') return this.dice(token)
    const inner = this.sum(this.deeper(depth))
    if (this.take(')')) return inner
    return this.refuse(this.token.kind === 'end' ? 'a bracket is not closed' : this.whyLeftOver())
  }

  private dice({ text }: Token): Roll {
    const [, digits, size = ''] = /^(\d*).(.*)$/.exec(text) ?? []
    const term: DiceTerm = { kind: 'dice', count: Number(digits || 1), sides: this.sides(size) }
    const { count, sides } = term
    checkDiceCount((this.diceSoFar += typeof sides === 'number' ? count : sides.length * count))

    let isPool = true
    for (let option; (option = this.take('!', 'keep', '>=')); isPool = false) {
      const field = option.kind === '!' ? 'explodes' : option.kind === 'keep' ? 'keep' : 'target'
      if (field in term) this.refuse(`${quoted(option.text)} is one too many for the same dice`)
      if (field === 'explodes') term.explodes = this.explodes(term)
      else if (field === 'keep') term.keep = this.keep(term, option.text)
      else term.target = this.target()
    }
    if (count === 0) return fixed(0)
    return isPool && typeof sides === 'number'
      ? { pools: [{ count, sides }], bonus: 0 }
      : alone(term)
  }

  private sides(size: string): DiceTerm['sides'] {
    if (size === '') this.refuse('the die needs a size, as in 2d6')
    if (size === '%') return 100
    if (size === 'f') return 'F'
    if (size === '66' || size === '666') return size
    return this.limited(Number(size)) || this.refuse('a die needs at least one side')
  }

  private explodes({ sides }: DiceTerm): true {
    if (sides === 1) this.refuse('a d1 would explode for ever')
    return typeof sides === 'number' || this.refuse(`a d${sides} cannot explode`)
  }

  /** `kh3` and `k3` keep the highest, and `kl3` the lowest. `dl1` and `dh1` drop them instead. */
  private keep({ count }: DiceTerm, text: string): NonNullable<DiceTerm['keep']> {
    const named = Number(/\d+/.exec(text)?.[0] ?? 1)
    const kept = text.startsWith('d') ? count - named : named
    if (kept < 1) this.refuse('it must keep at least one die')
    if (kept > count) this.refuse(`it keeps ${kept} of only ${counted(count, 'die', 'dice')}`)
    return { end: /^(?:kl|dh|keep.*low|drop.*high)/.test(text) ? 'lowest' : 'highest', count: kept }
  }

  private target(): number {
    const token = this.take('number') ?? this.refuse('a number must follow the >=')
    return this.number(token)
  }

  private rest(): string {
    return quoted(this.text.slice(this.token.start).trim())
  }

  private whyMissing(): string {
    if (!this.last) return 'type a number, or dice such as 2d6+1'
    if (this.token.kind === 'other') return `${this.rest()} is not a number or dice`
    return `a number or dice must follow the ${this.last.text}`
  }

  private whyLeftOver(): string {
    const { kind, text, start } = this.token
    if (kind === ')') return 'a bracket is closed that was not opened'
    if (kind === 'number' || kind === 'dice') return `put + or - before ${this.rest()}`
    if (kind === '(') return `put +, - or x before ${this.rest()}`
    if (kind !== 'other') return `${quoted(text)} must come right after dice`
    if (/[<>=≤]/.test(text)) return 'count the dice that reach a number with >=, as in 5d10>=8'
    if (/^[.,]\d/.test(this.text.slice(start, start + 2))) return 'use whole numbers'
    return `${this.rest()} is not a number or dice`
  }
}

export const parseRoll = (text: string): Roll => new Parser(text).whole()
