import type { Id } from '../../../fight/schema'
import type { Fight, Unit } from '../fight/schema'
import { findPilot, unitAt } from '../fight/units'

/** The person meant by a row: a vehicle's badge stands for its driver. */
export function personAt(fight: Fight, id: Id): Unit {
  const unit = unitAt(fight, id)
  return findPilot(fight, unit) ?? unit
}
