/** What a party member has beyond a sheet: their condition, their points and their seat. */
import type { Catalog } from '../campaign/catalog'
import type { Campaign, Member, Ride } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import { refreshed, standing, withGauge } from '../campaign/wear'
import { menu, number, setters, type Valued } from '../forms/fields'
import type { Field, Section } from '../forms/model'
import type { Change, Save } from './form'

const unnumbered = (label = '') => label.replace(/ \(\d+\)$/, '')

/** A member with a new sheet. A gauge that has only been renamed, with its weapon, stays as it was. */
export function refitted(
  catalog: Catalog,
  campaign: Campaign,
  member: Member,
  sheet: Named,
): Member {
  const next = { ...member, sheet }
  if (member.condition === null) return next
  const before = standing(catalog, campaign, member).gauges
  const after = standing(catalog, campaign, next).gauges
  const renamed = before.filter(
    ({ label }, index) => unnumbered(label) !== unnumbered(after[index]?.label),
  )
  if (renamed.length !== 1 || before.length !== after.length) return next
  // Renaming the first of two rifles also takes the number off the label of the second.
  for (const [index, { label, value, max }] of before.entries()) {
    if (label !== after[index]?.label && max === after[index]?.max)
      Object.assign(next, withGauge(catalog, campaign, next, index, value))
  }
  return next
}

function seatFields(
  catalog: Catalog,
  { party }: Campaign,
  member: Member,
  save: Save<Ride | null>,
): Field<Change>[] {
  const vehicles = party.filter(({ sheet }) => catalog.seats(sheet).length > 0)
  if (!catalog.canRide(member.sheet) || vehicles.length === 0) return []
  const seatsIn = (id: string): Valued<string>[] =>
    vehicles
      .filter((vehicle) => vehicle.id === id)
      .flatMap(({ sheet }) => catalog.seats(sheet))
      .map(({ id: value, label }) => ({ value, label }))

  function board(vehicle: string) {
    const [first, second] = seatsIn(vehicle)
    if (!first) return save(null)
    const taken = party.some(
      ({ id, ride }) => id !== member.id && ride?.vehicle === vehicle && ride.seat === first.value,
    )
    return save({ vehicle, seat: ((taken && second) || first).value })
  }

  const { ride } = member
  const options = [
    { value: '', label: 'On foot' },
    ...vehicles.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
  ]
  const vehicle = menu('Rides in', ride?.vehicle ?? '', options, board, { span: 4 })
  if (!ride) return [vehicle]
  const setSeat = setters(ride, save)('seat')
  return [vehicle, menu('Seat', ride.seat, seatsIn(ride.vehicle), setSeat, { span: 4 })]
}

export function memberSections(
  catalog: Catalog,
  campaign: Campaign,
  member: Member,
  save: Save<Member>,
): Section<Change>[] {
  const part = setters(member, save)
  const { state, gauges } = standing(catalog, campaign, member)
  const fields = gauges.map(({ label, value, max }, index) => {
    const set = (next: number) =>
      save({ ...member, ...withGauge(catalog, campaign, member, index, next) })
    return number(`${label} left`, value, set, {
      span: gauges.some(({ label }) => label.length > 14) ? 4 : 3,
      outOf: max,
    })
  })
  const earns = catalog.canRide(member.sheet)
  const earned = number(`${catalog.words.award} earned`, member.earned, part('earned'), { span: 4 })
  const refresh = {
    label: `Refresh ${catalog.words.refresh}`,
    run: () => save({ ...member, ...refreshed(catalog, campaign, member) }),
  }
  const restore = {
    label: 'Restore everything',
    hint: 'Alive, unharmed and fully loaded',
    run: () => part('condition')(null),
  }
  const between = [
    ...(earns ? [earned] : []),
    ...seatFields(catalog, campaign, member, part('ride')),
  ]
  return [
    {
      title: 'Condition',
      badge: state,
      hint: 'How the last fight left it, and how the next one starts.',
      fields,
      actions: member.condition === null ? [] : [...(earns ? [refresh] : []), restore],
    },
    ...(between.length > 0 ? [{ title: 'In the party', fields: between }] : []),
  ]
}
