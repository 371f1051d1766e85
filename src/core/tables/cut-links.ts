import { LIMITS } from '../limits'
import type { RollTable } from './schema'
import { LINK, linkFinder } from './tables'

export interface CutLink {
  from: RollTable
  to: RollTable
  why: 'circle' | 'depth'
}

/** Turns each link that closes a circle, or makes too long a chain, into plain text, in place. */
export function cutEndlessLinks(tables: readonly RollTable[]): CutLink[] {
  const linksIn = linkFinder(tables)
  const depths = new Map<RollTable, number>()
  const cuts: CutLink[] = []

  /** `path` has the tables that lead to this one, and ends with it. */
  function visit(from: RollTable, path: RollTable[]): number {
    let depth = 1
    const follow = (link: string, name: string) => {
      const [to] = linksIn(link)
      if (!to) return link
      const isCircle = path.includes(to)
      const room = LIMITS.tableDepth - path.length
      const below = isCircle || room === 0 ? Infinity : (depths.get(to) ?? visit(to, [...path, to]))
      if (below > room) {
        cuts.push({ from, to, why: isCircle ? 'circle' : 'depth' })
        // The quotes keep any brackets around the link from closing up into a new one.
        return `“${name}”`
      }
      depth = Math.max(depth, 1 + below)
      return link
    }
    for (const row of from.rows) row.text = row.text.replace(LINK, follow)
    depths.set(from, depth)
    return depth
  }

  for (const table of tables) if (!depths.has(table)) visit(table, [table])
  return cuts
}
