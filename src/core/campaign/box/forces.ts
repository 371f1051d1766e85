/**
 * The second step of the grammar. A part with a name is a force. One without is a heading for those
 * after it, or says more of those before it. Joiners put riders in vehicles.
 */
import { at } from '../../lookup'
import { quoted } from '../../words'
import type { Context } from './context'
import { addDetails, report, type Part } from './parts'
import type { Span } from './scanner'
import type { Details } from './words'

export const NO_NAME = 'Name someone from the roster or the garage.'

export interface Force extends Part {
  /** `countsAll` is for `4 sentries in 2 trucks`, where the count is not that of each vehicle. */
  ride?: { vehicle: Force; seat: string; countsAll: boolean }
  /** What its heading says. It holds where the force does not say otherwise. */
  heading: Details
  /** The `and` that would make it one more of the crew before it. */
  andAfter?: Span
  /** The force just before it, where `and` or `with` joins the two. */
  beside?: Force
}

export const joiner = (part: Part | undefined, ...kinds: Part['joiners'][number]['joins'][]) =>
  part?.joiners.find(({ joins }) => kinds.includes(joins))

/** `2 more` and `2 of them` are the same people as those before. The second are taken from them. */
function repeat(part: Part, last: Force): void {
  if (last.name) part.name = last.name
  part.stats.unshift(...last.stats)
  const { count, grade, side, isSome } = last.details
  if (!part.details.isSome) {
    part.details = { ...(grade && { grade }), ...(side && { side }), ...part.details }
    return
  }
  const left = Number(count) - Number(part.details.count)
  if (isSome || last.ride || !(left > 0)) return report(part, 'Give each lot a line of its own.')
  last.details.count = String(left)
  part.details = { ...last.details, ...part.details }
}

class Linker {
  readonly forces: Force[] = []
  /** The position of the first force since the last full stop. */
  private sentence = 0
  private heading: Details = {}
  /** A heading that no force has followed yet. */
  private waiting: Part | undefined
  /** Those whom the last part was about. */
  private subjects: Force[] = []

  constructor(private readonly context: Context) {}

  link(parts: readonly Part[]): Force[] {
    for (const [index, part] of parts.entries()) {
      const startsAfresh = joiner(part, 'then', 'stop') !== undefined
      if (startsAfresh && !this.waiting) this.heading = {}
      const last = this.forces.at(-1)
      if (part.details.isCorrection) {
        this.correct(part, last)
        continue
      }
      if (!part.name && last && (part.details.isMore ?? part.details.isSome)) repeat(part, last)
      else if (part.details.isSome) report(part, 'Put “of them” after a comma, with no name.')

      const { count, about, arrives, isLate, refersBack } = part.details
      const next = parts[index + 1]
      // `and in round 3, 4 paratroopers` is about those who follow.
      const announces = next?.name && (isLate ?? (arrives && joiner(part, 'and')))
      const isHeading =
        !about &&
        !refersBack &&
        (!last || this.waiting || startsAfresh || announces || joiner(next, 'colon'))
      if (part.name || part.problem || joiner(part, 'crew', 'vehicle')) this.addForce(part)
      else if (part.to === part.from) continue
      else if (count && !(joiner(part, 'colon') && last)) this.addForce(part)
      else if (isHeading && !count) this.addHeading(part)
      else this.addToLast(part)
    }
    if (this.waiting) this.addForce(this.waiting)
    return this.forces
  }

  /** `make that 8` changes the last force. With a name, it is not plain whom it replaces. */
  private correct(part: Part, last: Force | undefined): void {
    const { isCorrection: _isCorrection, ...details } = part.details
    const isPlain = !part.name && !part.problem && part.stats.length === 0 && !details.about
    if (last && isPlain && Object.keys(details).length > 0) Object.assign(last.details, details)
    else {
      report(part, 'Only a count, a range or the like can be corrected so. Change the text itself.')
      this.addForce(part)
    }
  }

  private addHeading(part: Part): void {
    if (this.waiting) addDetails(this.waiting, part.details)
    this.waiting ??= part
    this.heading = this.waiting.details
    if (this.waiting.problem || part.stats.length > 0) this.addForce(this.waiting)
  }

  /** The forces that `both` or `all` stands for. */
  private lastFew(count: number): Force[] {
    return this.forces.slice(this.sentence).slice(-count)
  }

  private addToLast(part: Part): void {
    const { about, ...details } = part.details
    if (about) this.subjects = this.lastFew(about)
    if (this.subjects.length === 0) return this.addForce(part)
    for (const force of this.subjects) {
      addDetails(force, details)
      force.stats.push(...part.stats)
    }
    at(this.subjects, this.subjects.length - 1).to = part.to
    if (details.isAboard) this.board(this.subjects)
  }

  private addForce(part: Part): void {
    const force: Force = { ...part, heading: this.heading }
    const [before, last] = [this.subjects, this.forces.at(-1)]
    const link = joiner(part, 'crew', 'vehicle')
    const and = part.joiners.length === 1 && joiner(part, 'and')
    if (!part.name) report(force, NO_NAME)
    if (joiner(part, 'stop')) this.sentence = this.forces.length
    if (joiner(part, 'colon') && last && !this.waiting && !last.problem)
      report(last, 'Only a round, a range or the like can stand before a colon.')

    if (link && 'seat' in link) {
      const words = this.context.typed.slice(link.from, link.to)
      force.from = link.from
      if (!last || this.waiting) report(force, `Say who that is before ${quoted(words)}.`)
      else if (link.joins === 'crew')
        force.ride = { vehicle: last.ride?.vehicle ?? last, seat: link.seat, countsAll: false }
      else
        for (const rider of before)
          rider.ride = { vehicle: force, seat: link.seat, countsAll: true }
    } else if (and && last?.ride && !last.ride.countsAll)
      Object.assign(force, { ride: last.ride, andAfter: and })
    else if (last && part.joiners.length === 1 && joiner(part, 'and', 'with')) force.beside = last

    this.forces.push(force)
    this.waiting = undefined
    const { about, ...details } = part.details
    this.subjects = about ? this.lastFew(about) : [force]
    if (about) this.share(force, details)
    if (details.isAboard) this.board([force])
  }

  /** In `a sentry and a marksman both at long`, all but the count and the grade is about both. */
  private share(force: Force, { count: _count, grade: _grade, ...details }: Details): void {
    const typed = this.context.typed.slice(force.from, force.name?.from)
    if (/\b(?:both|all)\b/i.test(typed))
      return report(force, 'Put “both” or “all” after the names.')
    for (const other of this.subjects) addDetails(other, details)
  }

  /** `with 2 sentries aboard` is in the force before them. */
  private board(riders: Force[]): void {
    const vehicle = this.forces.at(-1 - riders.length)
    for (const rider of riders) {
      if (vehicle)
        rider.ride = { vehicle: vehicle.ride?.vehicle ?? vehicle, seat: 'driver', countsAll: false }
      else report(rider, 'Name the vehicle that they are in.')
    }
  }
}

export const linkForces = (context: Context, parts: readonly Part[]) =>
  new Linker(context).link(parts)
