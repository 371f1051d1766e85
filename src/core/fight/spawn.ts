/** From sheets to combatants. Nothing that a fight changes is shared with the roster. */
import type { Game, Rules } from '../definition/game'
import { fullRules } from '../definition/house-rules'
import type { Entrant, Force, NamedSheet } from '../definition/spawning'
import { seedState } from '../dice/dice'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { comesLater, placeForce, type Grounds } from './battlefield/placing'
import { checkRoomFor, nextCopy } from './combatants'
import { applyWear } from './gauges'
import type { Combatant, Fight, Group } from './schema'
import { unitAt } from './units'
import { takeSeat } from './vehicles/boarding'

/** What a combatant has on entering, beyond its sheet. */
type Entry = Pick<Combatant, 'presence' | 'hidden' | 'protected'> &
  Partial<Pick<Combatant, 'origin' | 'impliedCrew'>>

/** The shared fields of a combatant to whom nothing has happened yet. */
export function newcomer() {
  return {
    effects: [],
    anchors: [],
    origin: '',
    ride: null,
    seat: 'passenger',
    crew: [],
    attacks: 0,
    dealt: 0,
    taken: 0,
    kills: 0,
  } satisfies Partial<Combatant>
}

/** Adds one fresh combatant to a group. The first of a name goes without a number if it is `alone`. */
export function addCombatant(
  game: Game,
  fight: Fight,
  group: Group,
  sheet: NamedSheet,
  entry: Entry,
  alone: boolean,
): Combatant {
  const id = fight.units.length
  const unit: Combatant = {
    id,
    name: sheet.name,
    copy: nextCopy(fight, sheet.name, alone),
    side: group.side,
    group: group.id,
    notes: '',
    impliedCrew: false,
    ...newcomer(),
    ...entry,
  }
  fight.units.push(game.newUnit({ ...unit, sheet }, fight))
  group.members.push(id)
  return unitAt(fight, id)
}

/** A sheet itself, or its sections. */
const bodySheets = (game: Game, sheet: NamedSheet) => game.inSections?.(sheet)?.sections ?? [sheet]

/** Adds the combatants that one entrant is. A force's crew arrive, hide and are protected with it. */
function addEntrant(game: Game, fight: Fight, group: Group, entrant: Entrant, force: Force) {
  const { sheet, origin = '', condition } = entrant
  const isDriven = force.crew?.some(({ seat }) => seat === 'driver')
  const drivesItself = !isDriven && (group.side === 'enemy' || group.fails !== null)
  const alone = entrant !== force || (force.count ?? 1) === 1
  const units = bodySheets(game, sheet).map((body) => {
    const entry: Entry = {
      origin,
      presence: comesLater(fight, force) ? 'waiting' : 'present',
      hidden: Boolean(entrant.hidden || force.hidden),
      protected: force.protected ?? false,
      impliedCrew: drivesItself && Boolean(game.hasSeats?.(body)),
    }
    return addCombatant(game, fight, group, body, entry, alone)
  })
  if (condition) applyWear(condition, units, game.gauges(sheet, fight.rules, fight), game.death)
  return units
}

/** Adds one copy of a force, with its crew. */
function addCopy(game: Game, fight: Fight, group: Group, force: Force): Combatant[] {
  const bodies = addEntrant(game, fight, group, force, force)
  const { fails } = group
  const vehicle = at(bodies, fails?.when === 'core' ? fails.section : 0)
  // A sheet names its core by position, and a fight by id.
  if (fails?.when === 'core') fails.section = vehicle.id
  const crew = (force.crew ?? []).map((rider) => {
    if (game.inSections?.(rider.sheet))
      throw new Refusal(`${rider.sheet.name} is too large to ride in anything.`)
    const unit = at(addEntrant(game, fight, group, rider, force), 0)
    takeSeat(game, fight, unit, vehicle, rider.seat)
    return unit
  })
  return [...bodies, ...crew]
}

function addForce(game: Game, fight: Fight, force: Force, grounds: Grounds): Combatant[] {
  const units: Combatant[] = []
  let group: Group | undefined
  for (let copy = 0; copy < (force.count ?? 1); copy++) {
    if (!group || group.fails) group = placeForce(game, fight, force, grounds)
    units.push(...addCopy(game, fight, group, force))
  }
  game.afterSpawning?.(fight, units)
  return units
}

/** Adds forces to a fight, and gives the newcomers. They have no turns yet. */
export function spawn<F extends Fight, U extends Combatant, Sheet extends NamedSheet>(
  game: Game<F, U, Sheet>,
  fight: F,
  forces: readonly Force<Sheet>[],
  grounds: Grounds = [],
): U[] {
  let newcomers = 0
  for (const { sheet, count = 1, crew = [] } of forces) {
    for (const entrant of [{ sheet }, ...crew]) {
      const fault = game.sheetFault?.(entrant.sheet)
      if (fault) throw new Refusal(fault)
    }
    newcomers += count * (bodySheets(game, sheet).length + crew.length)
  }
  checkRoomFor(fight, newcomers)
  return forces.flatMap((force) => addForce(game, fight, force, grounds) as U[])
}

export interface Setup<Sheet = NamedSheet> {
  name: string
  /** The campaign's id. */
  campaign: string
  seed: number
  rules?: Rules | undefined
  forces: readonly Force<Sheet>[]
  grounds?: Grounds
}

/** A fight before its first round. `own` replaces fields of the game's own before anyone is added. */
export function createFight<F extends Fight, U extends Combatant, Sheet extends NamedSheet>(
  game: Game<F, U, Sheet>,
  { name, campaign, seed, rules, forces, grounds }: Setup<Sheet>,
  own: Partial<F> = {},
): F {
  const empty = game.newFight({
    system: game.id,
    campaign,
    name,
    rules: fullRules(game.rulings, rules),
    generator: seedState(seed),
    round: 0,
    ended: null,
    units: [],
    groups: [],
    copies: {},
    turns: [],
    order: [],
    passed: 0,
    current: null,
  })
  const fight = { ...empty, ...own }
  spawn(game, fight, forces, grounds)
  return fight
}
