import { counted } from '../words'
import type { Catalog } from './catalog'
import type { Campaign, Recap } from './schema'
import type { MemberState } from './shapes'
import { standing } from './wear'

const OUTCOMES = { party: 'The party won', enemy: 'The party lost', neither: 'No one won' }
export const SIDE_TITLES = { party: 'The party', enemy: 'The enemy' } as const

export function outcomeText({ winner, rounds }: Recap): string {
  return `${OUTCOMES[winner]} after ${counted(rounds, 'round')}`
}

/** Such as `HP 60 → 42`, or '' where no gauge differs. */
export function changeInWords(
  catalog: Catalog,
  campaign: Campaign,
  id: string,
  before: MemberState,
  after: MemberState,
) {
  const was = standing(catalog, campaign, { ...before, id })
  const now = standing(catalog, campaign, { ...after, id })
  const unmatched = [...was.gauges]
  const changes = now.gauges.flatMap(({ label, value }) => {
    const index = unmatched.findIndex((gauge) => gauge.label === label)
    const [old] = index < 0 ? [] : unmatched.splice(index, 1)
    if (!old) return [`${label} ${value} (new)`]
    return old.value === value ? [] : [`${label} ${old.value} → ${value}`]
  })
  if (now.state && now.state !== was.state) changes.unshift(now.state)
  return changes.join(', ')
}

/** The party members who were in a fight, each with what it did to them. */
export function membersIn(catalog: Catalog, campaign: Campaign, { members, carried }: Recap) {
  return (
    members ??
    carried.map(({ member, before, after }) => ({
      member,
      name: after.sheet.name,
      text: changeInWords(catalog, campaign, member, before, after),
    }))
  )
}

/** Those of them whom it changed. */
export function carriedBy(catalog: Catalog, campaign: Campaign, recap: Recap) {
  return membersIn(catalog, campaign, recap).filter(({ text }) => text !== '')
}

/** What was found in the fight, and then what was claimed after it. */
export function allLoot({ loot, owed = [], claims = [] }: Recap): string[] {
  const standing = claims.filter((claim) => owed.some(({ id }) => id === claim.owed))
  return [...loot, ...standing.flatMap(({ lines }) => lines)]
}

/** Keeps a name as text wherever the Markdown is shown. */
const escaped = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|#~&!]/g, '\\$&')
    .replace(/^(\d*)([-+.)])/, '$1\\$2')

export function recapMarkdown(catalog: Catalog, campaign: Campaign, recap: Recap): string {
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`
  const section = (title: string, lines: string[]) =>
    lines.length === 0 ? [] : [`## ${title}`, lines.join('\n')]
  const side = (which: keyof typeof SIDE_TITLES) => {
    const rows = recap.rows.filter((one) => one.side === which)
    const head = ['Name', ...recap.columns]
    const body = rows.map(({ name, cells }) => row([name, ...cells].map(escaped)))
    return section(
      SIDE_TITLES[which],
      body.length === 0 ? [] : [row(head), row(head.map(() => '---')), ...body],
    )
  }
  const carried = carriedBy(catalog, campaign, recap).map(({ name, text }) => `${name}: ${text}`)
  const bullets = (lines: string[]) => lines.map((line) => `- ${escaped(line)}`)
  const blocks = [
    `# ${escaped(recap.name)}`,
    `${outcomeText(recap)}.`,
    ...side('party'),
    ...side('enemy'),
    ...section('Loot', bullets(allLoot(recap))),
    ...section('Carried over', bullets(carried)),
    ...section('Notes', recap.notes.trim() ? [recap.notes.trim()] : []),
  ]
  return `${blocks.join('\n\n')}\n`
}
