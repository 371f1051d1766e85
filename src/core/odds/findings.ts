/** What a GM should know from a threat matrix without reading every cell. */
import { at, pickBest } from '../lookup'
import { listed } from '../words'
import { percent } from './format'
import type { Cell, Facing, Matrix } from './matrix'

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
  const harms = cells.flatMap(({ threats }) => threats?.map(({ harmChance }) => harmChance) ?? 1)
  return cells.length === 0 ? 1 : harms.reduce((most, harm) => Math.max(most, harm), 0)
}

/** For each attacker who can drop someone, their likeliest way. The worst comes first. */
function kills({ attackers, targets, cells }: Facing) {
  return cells
    .flatMap((row, index) => {
      const ways = row.flatMap(({ threats = [] }, target) =>
        threats.map((threat) => ({ target: at(targets, target), threat })),
      )
      const worst = pickBest(ways, ({ threat }) => threat.dropChance)
      return worst?.threat.dropChance ? { ...worst, attacker: at(attackers, index) } : []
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
  const alsoDeadly = deadly.slice(MOST_NAMES).map(({ attacker }) => attacker)
  const longShots = killers.slice(deadly.length).map(({ attacker }) => attacker)
  const harmless = whose(enemy, (harm) => harm === 0)
  const feeble = whose(enemy, (harm) => harm > 0 && harm < FEEBLE)
  const harmTo = (target: number) => harmIn(party.cells.map((row) => at(row, target)))
  const invulnerable = party.targets.filter((_, target) => harmTo(target) === 0)
  const outclassed = whose(party, (harm) => harm === 0)
  const [rarely, seldom] = [`under ${percent(DEADLY)}`, `under ${percent(FEEBLE)}`]

  note('deadly', alsoDeadly, (who) => `${who} can also drop someone.`)
  note('long-shot', longShots, (who) => `${who} could drop someone in one attack, at ${rarely}.`)
  note('harmless', harmless, (who) => `${who} cannot hurt anyone.`)
  note('feeble', feeble, (who) => `${who} will hurt someone in ${seldom} of attacks.`)
  note('invulnerable', invulnerable, (who) => `No one in the party can hurt ${who}.`)
  note('outclassed', outclassed, (who) => `${who} cannot hurt any enemy.`)
  return findings
}
