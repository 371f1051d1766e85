/** What a party member has left between fights, in any system. Nothing here changes an argument. */
import type { Gauge } from '../definition/gauges'
import type { Measure } from '../definition/sheet-handling'
import { gaugeId, missingFrom, withinGauge } from '../fight/gauges'
import type { Fight } from '../fight/schema'
import { at } from '../lookup'
import type { Catalog } from './catalog'
import type { Campaign } from './schema'
import type { MemberState, Named } from './shapes'

/** Without an id, a vehicle has its own maxima and none of its driver's. */
type Someone = MemberState & { id?: string }

const DEAD = 'dead'
const measureId = (gauge: Gauge) => `spent ${gaugeId(gauge)}`
const isDead = ({ condition }: MemberState) => condition?.dead === true

/** The first gauge of a member, or of one of its sections. The dead have nothing left of it. */
const isVital = (gauge: Gauge, all: readonly Gauge[]) =>
  all.find(({ section = 0 }) => section === (gauge.section ?? 0)) === gauge

/** Every condition is written here, in one spelling, so that equal ones compare equal. */
function worn(
  sheet: Named,
  gauges: readonly Gauge[],
  missing: (gauge: Gauge) => number,
  dead: boolean,
) {
  const spent = gauges.flatMap((gauge) => {
    const amount = gauge.overfills ? missing(gauge) : Math.max(0, missing(gauge))
    return amount === 0 ? [] : { gauge: gaugeId(gauge), amount }
  })
  return { sheet, condition: dead ? { spent, dead } : spent.length > 0 ? { spent } : null }
}

/** What is left of each gauge, and a `state` such as “Dead”, or '' when there is nothing to say. */
export function standing({ carry }: Catalog, campaign: Campaign, member: Someone) {
  const all = carry.gauges(campaign, member.sheet, member.id)
  function left(gauge: Gauge): number {
    if (isDead(member) && isVital(gauge, all)) return 0
    return Math.max(gauge.keepsLastPoint ? 1 : 0, gauge.max - missingFrom(member.condition, gauge))
  }
  const { out, dead } = carry.states(member.sheet)
  const isOut = all.length > 0 && all.every((gauge) => left(gauge) === 0 || !isVital(gauge, all))
  return {
    state: isDead(member) ? dead : isOut ? out : '',
    gauges: all.map((gauge) => ({ label: gauge.label, value: left(gauge), max: gauge.max })),
  }
}

/** With the gauge at this position set by hand. Any health at all raises the dead. */
export function withGauge(
  { carry }: Catalog,
  campaign: Campaign,
  member: Someone,
  position: number,
  value: number,
): MemberState {
  const all = carry.gauges(campaign, member.sheet, member.id)
  const chosen = at(all, position)
  const left = withinGauge(chosen, value)
  const dead = isVital(chosen, all)
    ? left === 0 && (isDead(member) || chosen.keepsLastPoint === true)
    : isDead(member)
  const missing = (gauge: Gauge) =>
    gauge === chosen ? gauge.max - left : missingFrom(member.condition, gauge)
  return worn(member.sheet, all, missing, dead)
}

/** A refresh does nothing for the dead. */
export function refreshed({ carry }: Catalog, campaign: Campaign, member: Someone): MemberState {
  const { sheet, condition } = member
  if (isDead(member)) return { sheet, condition }
  const missing = (gauge: Gauge) => (gauge.refreshes ? 0 : missingFrom(condition, gauge))
  return worn(sheet, carry.gauges(campaign, sheet), missing, false)
}

/** How a fight has left the member with this id, who went in with the sheet `before`, if they were in it. */
export function afterFight(
  { game }: Catalog,
  fight: Fight,
  member: string,
  before: Named,
): MemberState | undefined {
  const units = fight.units.filter((unit) => unit.origin === member)
  const sheet = units.length > 0 && game.sheetAfter(before, units)
  if (!sheet) return undefined
  const missing = (gauge: Gauge) => gauge.max - gauge.get(at(units, gauge.section ?? 0))
  const dead = units.every((unit) => game.death?.isDead(unit))
  return worn(sheet, game.gauges(sheet, fight.rules, fight), missing, dead)
}

/** All that a fight can change about a member, as the ledger counts it. */
export function measures({ game, carry }: Catalog, campaign: Campaign, member: Someone): Measure[] {
  const gauges = carry.gauges(campaign, member.sheet, member.id).map((gauge) => ({
    id: measureId(gauge),
    amount: missingFrom(member.condition, gauge),
    max: gauge.max,
    refreshes: gauge.refreshes && !isDead(member),
  }))
  const death = { id: DEAD, amount: Number(isDead(member)), max: 1 }
  return [...gauges, death, ...game.belongings(member.sheet)]
}

/** With these amounts, by id. One that applies to nothing, such as a lost gun's ammo, is ignored. */
export function withMeasures(
  { game, carry }: Catalog,
  campaign: Campaign,
  member: Someone,
  changes: ReadonlyMap<string, Measure>,
): MemberState {
  const sheet = game.withBelongings(member.sheet, changes)
  const missing = (gauge: Gauge) =>
    changes.get(measureId(gauge))?.amount ?? missingFrom(member.condition, gauge)
  const dead = (changes.get(DEAD)?.amount ?? Number(isDead(member))) > 0
  return worn(sheet, carry.gauges(campaign, sheet), missing, dead)
}
