/** A line-up as the forces of a fight: the half of a catalog that is the same in every system. */
import type { Game } from '../definition/game'
import type { Force } from '../definition/spawning'
import { groupDistance } from '../fight/battlefield/battlefield'
import { bandIndex } from '../fight/battlefield/scale'
import { readTerrain } from '../fight/battlefield/terrain'
import type { Combatant, Fight, Id } from '../fight/schema'
import { createFight, spawn } from '../fight/spawn'
import { LIMITS } from '../limits'
import { at } from '../lookup'
import type { Attendee, Deployment, Lineup, Mustered } from './catalog'
import { conditionIn } from './conditions'
import type { Campaign, Member, Ride } from './schema'
import type { Shapes } from './shapes'

const SEATS = [
  { id: 'driver', label: 'Driver' },
  { id: 'gunner', label: 'Gunner' },
  { id: 'passenger', label: 'Passenger' },
] as const

/** A force, with the id of the line or party member that it comes from. */
interface Source<S extends Shapes> {
  id: string
  force: Force<S['sheet']>
  ride: Ride | null
}

function lineSource<S extends Shapes>({ line, sheet, count }: Mustered<S>): Source<S> {
  const { id, ride, range, ranges, group, terrain, arrives, hidden } = line
  const side = line.protected ? 'party' : line.side
  const place = { side, range, ranges, group, terrain, arrives }
  return { id, ride, force: { sheet, count, hidden, protected: line.protected, ...place } }
}

function memberSource<S extends Shapes>({ member, group, ride }: Attendee<S>): Source<S> {
  const { id, sheet, condition } = member
  return { id, ride, force: { sheet, side: 'party', origin: id, condition, group } }
}

function canRideIn(game: Game, rider: Force, vehicle: Force): boolean {
  if (!game.hasSeats?.(vehicle.sheet) || game.hasSeats(rider.sheet)) return false
  if (vehicle.side !== rider.side || rider.protected) return false
  if (vehicle.condition?.dead || rider.condition?.dead) return false
  // A party member is one person, so only the first of several vehicles could take them.
  return !rider.origin || (vehicle.count ?? 1) === 1
}

/** Puts riders into their vehicles' crews, and gives those that are left. Each copy gets the whole crew. */
function seatRiders<S extends Shapes>(game: Game, sources: Source<S>[]): Source<S>[] {
  const forces = new Map(sources.map(({ id, force }) => [id, force]))
  return sources.filter(({ force, ride }) => {
    const vehicle = ride && forces.get(ride.vehicle)
    if (!vehicle || !canRideIn(game, force, vehicle)) return true
    const { sheet, origin, condition, hidden, count = 1 } = force
    const wanted = SEATS.find(({ id }) => id === ride.seat)?.id ?? 'passenger'
    const crew = (vehicle.crew ??= [])
    // With its vehicle, a crew of the limit is past it, and the fight refuses it.
    for (let copy = 0; copy < Math.min(count, LIMITS.combatants); copy++) {
      const isTaken = wanted === 'driver' && crew.some(({ seat }) => seat === 'driver')
      crew.push({ sheet, origin, condition, hidden, seat: isTaken ? 'gunner' : wanted })
    }
    return false
  })
}

/** The party's side comes first, so that the enemy's ranges can name its groups. */
function allSources<S extends Shapes>(game: Game, { party, lines }: Lineup<S>): Source<S>[] {
  const isEnemy = ({ force }: Source<S>) => Number(force.side === 'enemy')
  const sources = seatRiders(game, [...party.map(memberSource), ...lines.map(lineSource)])
  return sources.sort((one, other) => isEnemy(one) - isEnemy(other))
}

/** Read off a real fight, so that prep shows just what the table will get. */
function readDeployment(game: Game, fight: Fight, lineup: Lineup): Deployment {
  // Those who are in the fight already come from no line.
  const linesIn: Record<Id, string[]> = Object.fromEntries(fight.groups.map(({ id }) => [id, ['']]))
  for (const { id, force } of allSources(game, lineup)) {
    const units = spawn(game, fight, [force])
    for (const group of new Set(units.map((unit) => unit.group))) (linesIn[group] ??= []).push(id)
  }
  const scale = game.scale(fight.rules)
  const rangeId = (distance: number) => {
    const band = at(scale.bands, bandIndex(scale, distance))
    return band.at === distance ? band.id : String(distance)
  }
  const rows = fight.groups.filter(({ side }) => side === 'party')
  return {
    rows: rows.map(({ name }) => name),
    columns: fight.groups
      .filter(({ side }) => side === 'enemy')
      .map((group) => ({
        name: group.name,
        lines: linesIn[group.id] ?? [],
        ranges: rows.map((row) => rangeId(groupDistance(fight, group, row))),
      })),
  }
}

/** `ownFields` gives what a game's fights copy from their campaign, beyond its house rules. */
export function lineUpCatalog<S extends Shapes, F extends Fight, U extends Combatant>(
  game: Game<F, U, S['sheet']>,
  ownFields?: (campaign: Campaign<S>) => Partial<F>,
) {
  const add = (sources: Source<S>[]) => ({
    type: 'add' as const,
    forces: sources.map(({ force }) => force),
  })
  const emptyFight = (
    campaign: Campaign<S>,
    start: { campaign: string; seed: number },
    name = '',
  ) =>
    createFight(game, { ...start, name, rules: campaign.rules, forces: [] }, ownFields?.(campaign))
  return {
    system: game.id,
    distances: (rules: Campaign['rules']) =>
      game.prepsInUnits ? [] : game.scale(rules).bands.map(({ id, label }) => ({ id, label })),
    conditions: game.conditions?.list,
    distanceUnit: game.scale({}).unit,
    readTerrain: (text: string) => readTerrain(text, game.usualCover),
    seats: (sheet: S['sheet']) => (game.hasSeats?.(sheet) ? SEATS : []),
    canRide: (sheet: S['sheet']) => !game.hasSeats?.(sheet),
    createFight(
      campaign: Campaign<S>,
      lineup: Lineup<S>,
      start: { campaign: string; seed: number },
    ) {
      const { name, grounds } = lineup.encounter
      const fight = emptyFight(campaign, start, name)
      spawn(game, fight, add(allSources(game, lineup)).forces, grounds)
      for (const condition of game.conditions?.list(campaign.rules) ?? [])
        game.conditions?.set(fight, condition.id, conditionIn(lineup.encounter, condition))
      return fight
    },
    field(campaign: Campaign<S>, lineup: Lineup<S>, running?: F) {
      const fight = running
        ? structuredClone(running)
        : emptyFight(campaign, { campaign: '', seed: 0 })
      return readDeployment(game, fight, lineup)
    },
    reinforce: (lines: readonly Mustered<S>[]) => add(seatRiders(game, lines.map(lineSource))),
    admit: (member: Member<S>) => add([memberSource({ member, group: '', ride: null })]),
  }
}
