/** What a completed mission gives. */
import type { Award } from '../../../definition/carry-over'
import { counted } from '../../../words'
import { derive } from '../sheet/derive'
import { levelAt, LEVELS } from '../sheet/levels'
import type { Character } from '../sheet/schema'
import type { Campaign, Member } from './schema'
import { talentBook } from './talent-book'

export function awarded(campaign: Campaign, member: Member, { points, raise }: Award) {
  const { sheet } = member
  if (sheet.kind !== 'character' || member.condition?.dead) return undefined
  const book = talentBook(campaign.options)
  const before = derive(sheet, book)
  const listed = { ...sheet.listed }
  // A listed rank does not follow the talents, so the points count as spent.
  if (listed.rank !== undefined) listed.rank += points

  const total = LEVELS[sheet.level].talentPoints + member.earned + points
  const level = raise && points > 0 ? levelAt(total, sheet.level) : sheet.level
  const next: Character = { ...sheet, level, listed }
  const after = derive(next, book)

  // Listed numbers are final, so they get what the new level adds.
  const [was, now] = [LEVELS[before.level], LEVELS[after.level]]
  if (listed.hp !== undefined) listed.hp += now.hp - was.hp
  if (listed.bp !== undefined) listed.bp += now.points - was.points
  if (listed.fp !== undefined) listed.fp += now.points - was.points

  const rise =
    after.level === before.level ? '' : `, and rises from ${before.level} to ${after.level}`
  return {
    member: { ...member, sheet: next, earned: Math.max(0, total - LEVELS[level].talentPoints) },
    text: `gets ${counted(points, 'talent point')}${rise}`,
  }
}
