/** What the GM lets the players know. */
import type { Naming } from '../../definition/gm'
import { menu, onOff } from '../../forms/fields'
import { unitName } from '../combatants'
import type { GmCommand } from '../gm/gm-commands'
import { squad } from '../names'
import type { Combatant, Detail, Disclosure, Fight, Id } from '../schema'
import type { RuleContext } from '../context'
import { currentTurn } from '../turns'
import { unitAt, unitGroup, unitsAt } from '../units'
import { outerBody, withCrew } from '../vehicles/riders'
import { isSection } from '../vehicles/sections'
import { choose, form, option, run } from '../view/flows'
import type { Flow } from '../view/view'

const DETAILS: { value: Detail; label: string }[] = [
  { value: 'name', label: 'Name only' },
  { value: 'word', label: 'A word for their health' },
  { value: 'numbers', label: 'Numbers' },
]

export const isInSight = ({ presence, hidden }: Combatant) => presence === 'present' && !hidden

/** What rides in a hidden vehicle is hidden too. */
export function idsInSight(fight: Fight): Set<Id> {
  const isShown = (body: Combatant) => isInSight(body) || isSection(fight, body)
  const seen = fight.units.filter((unit) => isInSight(unit) && isShown(outerBody(fight, unit)))
  return new Set(seen.map(({ id }) => id))
}

export function currentDisclosure(fight: Fight): Disclosure {
  return fight.disclosure ?? { enemies: 'word', units: {}, revealOnActing: true }
}

const disclose = (fight: Fight, change: Partial<Disclosure>): GmCommand => ({
  type: 'disclose',
  disclosure: { ...currentDisclosure(fight), ...change },
})

export function detailFor(fight: Fight, unit: Id): Detail {
  const { enemies, units } = currentDisclosure(fight)
  return units[unit] ?? (fight.units[unit]?.side === 'party' ? 'numbers' : enemies)
}

/** Reveals a hidden combatant who has just acted, with their squad, vehicle or boss. */
export function revealActor(
  game: Naming,
  before: Fight,
  fight: Fight,
  hasAttacked: boolean,
  { log }: RuleContext,
): void {
  const turn = currentTurn(before)
  const actor = turn?.actors.find((id) => unitAt(before, id).hidden)
  if (!turn || actor === undefined || !currentDisclosure(fight).revealOnActing) return
  // A turn that is passed, or spent in hiding, is over at once. One that stays open has had an action.
  const now = fight.round === before.round ? fight.turns[turn.id] : undefined
  if (!hasAttacked && !(turn.status === 'waiting' && now?.status === 'started')) return
  const body = outerBody(fight, unitAt(fight, actor))
  const bodies = isSection(fight, body)
    ? unitsAt(fight, unitGroup(fight, body).members)
    : squad(game, fight, body)
  for (const unit of bodies.flatMap((one) => withCrew(fight, one))) unit.hidden = false
  log?.say(`${unitName(fight, actor)} is revealed`)
}

export function disclosureForm(fight: Fight): Flow<GmCommand> {
  const { enemies, revealOnActing } = currentDisclosure(fight)
  return form({
    prompt: 'What the players see',
    submit: 'Set',
    values: { enemies, revealOnActing },
    fields: (values, part) => [
      menu('Of enemies', values.enemies, DETAILS, part('enemies'), { span: 5 }),
      onOff(
        'Reveal a hidden unit when it first acts',
        values.revealOnActing,
        part('revealOnActing'),
      ),
    ],
    preview: () => ['A row’s own menu hides it, or shows more or less of it.'],
    next: (values) => run(disclose(fight, values)),
  })
}

export function detailFlow(fight: Fight, row: readonly Id[]): Flow<GmCommand> {
  const { units } = currentDisclosure(fight)
  const now = detailFor(fight, row[0] ?? 0)
  const options = DETAILS.map(({ value, label }) => {
    const changed = { ...units, ...Object.fromEntries(row.map((unit) => [unit, value])) }
    return option(label, disclose(fight, { units: changed }), value === now ? 'now' : undefined)
  })
  return choose('The players see', options)
}
