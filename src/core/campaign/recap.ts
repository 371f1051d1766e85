import { counted } from '../words'
import type { Catalog } from './catalog'
import type { Campaign, Recap } from './schema'

const OUTCOMES = { party: 'The party won', enemy: 'The party lost', neither: 'No one won' }
export const SIDE_TITLES = { party: 'The party', enemy: 'The enemy' } as const

export function outcomeOf({ winner, rounds }: Recap): string {
  return `${OUTCOMES[winner]} after ${counted(rounds, 'round')}`
}

/** What a fight did to each party member, such as `HP 60 → 42`. */
export function carriedBy(catalog: Catalog, campaign: Campaign, recap: Recap) {
  return recap.carried.flatMap(({ member, before, after }) => {
    const [was, now] = [catalog.standing(campaign, before), catalog.standing(campaign, after)]
    const unmatched = [...was.gauges]
    const changes = now.gauges.flatMap(({ label, value }) => {
      const index = unmatched.findIndex((gauge) => gauge.label === label)
      const [old] = index < 0 ? [] : unmatched.splice(index, 1)
      if (!old) return [`${label} ${value} (new)`]
      return old.value === value ? [] : [`${label} ${old.value} → ${value}`]
    })
    if (now.state && now.state !== was.state) changes.unshift(now.state)
    return changes.length === 0
      ? []
      : [{ member, name: after.sheet.name, text: changes.join(', ') }]
  })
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
    `${outcomeOf(recap)}.`,
    ...side('party'),
    ...side('enemy'),
    ...section('Loot', bullets(recap.loot)),
    ...section('Carried over', bullets(carried)),
    ...section('Notes', recap.notes.trim() ? [recap.notes.trim()] : []),
  ]
  return `${blocks.join('\n\n')}\n`
}
