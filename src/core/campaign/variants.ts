/** A roster entry that is changed for one encounter, by adding to its stat line. */
import { clamp } from '../limits'
import { Refusal } from '../refusal'
import { capitalised, quoted } from '../words'
import type { Catalog } from './catalog'
import type { Campaign } from './schema'
import type { Named } from './shapes'
import type { Rating } from './stat-lines'

export type Grade = 'elite' | 'weak'

/** A name and a signed number that make up a whole phrase. */
const SIGNED_STAT = /(?<=^|, ?)(\p{L}[\p{L} ]*?) ?([-+]\d+)(?=,|$)/gu

type Armed = Named & { weapons?: readonly unknown[] }

const DICE = [4, 6, 8, 10, 12, 20]

/** A number moves by a quarter, and by at least 1, and a die by one size. None drops below 1. */
function graded({ name, value, max, isDie }: Rating, grade: Grade): string[] {
  const step = Math.max(1, Math.round(value / 4)) * (grade === 'elite' ? 1 : -1)
  const die = step > 0 ? DICE.find((size) => size > value) : DICE.findLast((size) => size < value)
  const next = isDie ? (die ?? value) : clamp(value + step, 1, max)
  return value > 0 && next !== value ? [`${name} ${isDie ? 'd' : ''}${next}`] : []
}

/** `HP +10` is ten more than the entry has, although a stat line would read it as 10. */
const withTotals = (stats: string, ratings: readonly Rating[]) =>
  stats.replace(SIGNED_STAT, (typed, word: string, change: string) => {
    const rating = ratings.find(({ name }) => name.toLowerCase() === word.toLowerCase())
    return rating && !rating.isDie ? `${rating.name} ${rating.value + Number(change)}` : typed
  })

/** A fight starts with the first weapon in hand, and `with shotguns` means that those are. */
function withNewWeaponsFirst(old: Armed, sheet: Armed): Armed {
  const { weapons } = sheet
  const had = old.weapons?.length ?? 0
  return weapons ? { ...sheet, weapons: [...weapons.slice(had), ...weapons.slice(0, had)] } : sheet
}

/** The changed sheet, and its changes in words. Typed stats go before those of the grade. */
export function makeVariant(
  catalog: Catalog,
  campaign: Campaign,
  sheet: Named,
  { grade, stats: typed }: { grade?: Grade | undefined; stats: readonly string[] },
): { sheet: Named; changes: string } {
  const written = catalog.statLines.write(campaign, sheet)
  const stats = typed.map((text) => withTotals(text, written[0]?.ratings ?? []))
  const lines = written.map(({ text, ratings }) => {
    const isTyped = ({ name }: Rating) =>
      stats.some((stat) => stat.toLowerCase().startsWith(`${name.toLowerCase()} `))
    const rest = ratings.filter((rating) => !isTyped(rating))
    return { text, changes: grade ? rest.flatMap((rating) => graded(rating, grade)) : [] }
  })
  if (lines.length > 1 && stats.length > 0)
    throw new Refusal(
      `${quoted(sheet.name)} has stats for each section. Change a copy of it in the roster.`,
    )
  const name = grade ? `${capitalised(grade)} ${sheet.name}` : sheet.name
  const whole = [...lines.flatMap(({ text, changes }) => [text, ...changes]), stats.join(', ')]
  const changes = [...lines.flatMap((line) => line.changes), ...stats]
  return {
    sheet: withNewWeaponsFirst(sheet, catalog.readSheet(campaign, name, whole.join('\n'))),
    changes: lines.length > 1 ? `every section is ${grade}` : changes.join(', '),
  }
}
