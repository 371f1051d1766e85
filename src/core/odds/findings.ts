/** What a GM should know from a threat matrix without reading every cell. */
import { at } from '../lookup'
import { listed } from '../words'
import { percent } from './format'
import type { Cell, Facing, Matrix } from './matrix'
import type { Threat } from './odds'

export interface Finding {
  kind: 'deadly' | 'long-shot' | 'harmless' | 'feeble' | 'invulnerable' | 'outclassed'
  text: string
}

/** A chance to drop someone that is worth a line of its own. */
export const DEADLY = 0.05
/** Harm that comes less often than this will hardly be seen in one fight. */
const FEEBLE = 0.05
const MOST_NAMES = 5

function names(all: readonly string[]): string {
  const more = all.length - MOST_NAMES
  return listed(more > 1 ? [...all.slice(0, MOST_NAMES), `${more} more`] : all)
}

/** The best chance of any harm. Where the odds are not known, no one is called harmless. */
function harmIn(cells: readonly Cell[]): number {
  let most = cells.length === 0 ? 1 : 0
  for (const { threats } of cells) {
    for (const { harmChance } of threats ?? [{ harmChance: 1 }]) most = Math.max(most, harmChance)
  }
  return most
}

/** For each attacker who can drop someone, their likeliest way. The worst comes first. */
function kills({ attackers, targets, cells }: Facing) {
  return cells
    .flatMap((row, index) => {
      let worst: { attacker: string; target: string; threat: Threat } | undefined
      row.forEach(({ threats = [] }, target) => {
        for (const threat of threats) {
          if (threat.dropChance > (worst?.threat.dropChance ?? 0))
            worst = { attacker: at(attackers, index), target: at(targets, target), threat }
        }
      })
      return worst ?? []
    })
    .sort((one, other) => other.threat.dropChance - one.threat.dropChance)
}

export function listFindings({ enemy, party }: Matrix): Finding[] {
  const findings: Finding[] = []
  const note = (kind: Finding['kind'], who: string[], text: (who: string) => string) => {
    if (who.length > 0) findings.push({ kind, text: text(names(who)) })
  }
  const whose = ({ attackers, cells }: Facing, harm: (chance: number) => boolean) =>
    attackers.filter((_, index) => harm(harmIn(at(cells, index))))

  const killers = kills(enemy)
  const deadly = killers.filter(({ threat }) => threat.dropChance >= DEADLY)
  for (const { attacker, target, threat } of deadly.slice(0, MOST_NAMES)) {
    findings.push({
      kind: 'deadly',
      text: `${attacker} can drop ${target} in one attack: ${percent(threat.dropChance)} (${threat.label}).`,
    })
  }
  const others = (list: typeof killers) => list.map(({ attacker }) => attacker)
  note('deadly', others(deadly.slice(MOST_NAMES)), (who) => `${who} can also drop someone.`)
  note(
    'long-shot',
    others(killers.slice(deadly.length)),
    (who) => `${who} could drop someone in one attack, at under ${percent(DEADLY)}.`,
  )
  note(
    'harmless',
    whose(enemy, (harm) => harm === 0),
    (who) => `${who} cannot hurt anyone.`,
  )
  note(
    'feeble',
    whose(enemy, (harm) => harm > 0 && harm < FEEBLE),
    (who) => `${who} will hurt someone in under ${percent(FEEBLE)} of attacks.`,
  )
  note(
    'invulnerable',
    party.targets.filter((_, target) => harmIn(party.cells.map((row) => at(row, target))) === 0),
    (who) => `No one in the party can hurt ${who}.`,
  )
  note(
    'outclassed',
    whose(party, (harm) => harm === 0),
    (who) => `${who} cannot hurt any enemy.`,
  )
  return findings
}
