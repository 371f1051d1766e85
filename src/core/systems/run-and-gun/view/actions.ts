/** What the current actor can do with their turn. */
import { unitLabel } from '../../../fight/combatants'
import { pickGroup } from '../../../fight/gm/gm-menu'
import type { Id, Seat } from '../../../fight/schema'
import { at } from '../../../lookup'
import { capitalised } from '../../../words'
import { BAND_NAMES, clampBand, INTIMATE, LONG } from '../bands'
import { chosenWeapon, sameChoice, weaponChoices } from '../fight/attack/arms'
import { fillTargets, resolveAim, targetsWithin } from '../fight/attack/targets'
import { coverBonus } from '../fight/defence/cover'
import { groupName } from '../fight/movement/groups'
import { stepsAllowed } from '../fight/movement/movement'
import { rangeBetween, standingFoes } from '../fight/movement/range'
import { canCapture } from '../fight/movement/vehicles'
import type { Fight, Group, Unit, WeaponChoice } from '../fight/schema'
import {
  groupAt,
  groupMembers,
  isUp,
  outerBody,
  rowName,
  squadMembers,
  unitAt,
  unitGroup,
} from '../fight/units'
import { game } from '../game'
import { targetLimit } from '../sheet/weapons'
import { weaponSummary } from './row'
import {
  askDice,
  askNumber,
  button,
  choose,
  menuItem,
  option,
  pick,
  pickAnyone,
  run,
} from './shorthands'
import type { Flow, MaybeMenuItem } from './shorthands'

function moveFlow(fight: Fight, actor: Unit, type: 'closeIn' | 'retreat', along?: number[]): Flow {
  const own = unitGroup(fight, actor)
  const closing = type === 'closeIn'
  const foes = standingFoes(fight, own)
    .filter((foe) => !closing || rangeBetween(fight, own, foe) > INTIMATE)
    .sort((one, other) => rangeBetween(fight, own, one) - rangeBetween(fight, own, other))
  function howFar(group: number): Flow {
    const now = rangeBetween(fight, own, groupAt(fight, group))
    const move = (steps: number) => ({ type, unit: actor.id, group, steps, along })
    if (!closing && now === LONG)
      return choose('There is nothing beyond Long range', [option('Flee the fight', move(1))])
    const band = (steps: number) => clampBand(now + (closing ? -steps : steps))
    if (stepsAllowed(fight, actor, closing) < 2 || band(1) === band(2)) return run(move(1))
    return choose(
      'How far',
      [1, 2].map((steps) => option(`To ${BAND_NAMES[band(steps)]} range`, move(steps))),
    )
  }
  const prompt = `${along ? groupName(fight, own) : rowName(fight, actor)} ${closing ? 'closes in on' : 'retreats from'}`
  const range = (foe: Group) => BAND_NAMES[rangeBetween(fight, own, foe)]
  return pickGroup(game, fight, prompt, foes, howFar, range)
}

/** The key takes the next weapon. Fists come up only when there is nothing else. */
export function weaponMenu(fight: Fight, unit: Unit, inHand: WeaponChoice): MaybeMenuItem[] {
  const choices = weaponChoices(fight, unit)
  const cycle = choices.length > 2 ? choices.slice(0, -1) : choices
  const place = cycle.findIndex((choice) => sameChoice(choice, inHand))
  const next = at(cycle, (place + 1) % cycle.length)
  return choices
    .filter((choice) => !sameChoice(choice, inHand))
    .map((choice) => {
      const weapon = chosenWeapon(fight, unit, choice)
      const take = { type: 'aim', unit: unit.id, weapon: choice } as const
      return choice === next
        ? button(weapon.name, 'W', take, choices.length > 2)
        : menuItem(`Weapon: ${weapon.name}, ${weaponSummary(weapon)}`, take)
    })
}

const NEXT_VOLLEY = {
  one: { volley: 'spread', label: 'Spread out' },
  spread: { volley: 'concentrate', label: 'Concentrate' },
  concentrate: { volley: 'one', label: 'One target' },
} as const

function aimMenu(fight: Fight, actor: Unit): MaybeMenuItem[] {
  const aim = resolveAim(fight, actor)
  const weapon = chosenWeapon(fight, actor, aim.weapon)
  const limit = targetLimit(weapon, actor.perks.rapidTargets)
  const unit = actor.id
  const { volley, label } = NEXT_VOLLEY[aim.volley]
  function toggle(id: number): Flow {
    const row = squadMembers(fight, unitAt(fight, id)).map((member) => member.id)
    const kept = aim.targets.filter((target) => !row.includes(target))
    const more =
      kept.length < aim.targets.length && kept.length > 0
        ? []
        : fillTargets(fight, actor, weapon, unitAt(fight, id))
    const added = more.slice(0, Math.max(1, limit - kept.length))
    const targets = [...kept.slice(0, Math.max(1, limit - added.length)), ...added]
    return run({ type: 'aim', unit, weapon: aim.weapon, targets })
  }
  const addTarget = () =>
    pickAnyone('Add or drop a target', targetsWithin(fight, actor, weapon.range, 200), toggle)
  const switchMove = { type: 'aim', unit, movesAfter: !aim.movesAfter } as const
  const mayDeclare =
    actor.movedIn !== fight.round && actor.attackedIn !== fight.round && actor.side === 'party'
  return [
    ...weaponMenu(fight, actor, aim.weapon),
    button('Add a target', ',', addTarget, aim.targets.length < limit),
    actor.squad !== null && button(label, 'C', { type: 'aim', unit, volley }),
    button(aim.movesAfter ? 'No move after' : 'Move after', ';', switchMove, mayDeclare),
  ]
}

export function boardFlow(fight: Fight, unit: Unit, free: boolean): Flow {
  const vehicles = fight.units.filter(
    (vehicle) =>
      (vehicle.chassis && vehicle !== unit && vehicle.side === unit.side && isUp(vehicle)) ||
      canCapture(fight, unit, vehicle),
  )
  const seats: Seat[] = unit.chassis ? ['passenger'] : ['driver', 'gunner', 'passenger']
  const mount = { type: 'mount', unit: unit.id, free } as const
  const seatOptions = (vehicle: Id) =>
    seats.map((seat) => option(capitalised(seat), { ...mount, vehicle, seat }))
  return pick(`${unitLabel(unit)} boards`, vehicles, (id) => choose('As', seatOptions(id)))
}

function coverFireFlow(fight: Fight, actor: Unit): Flow {
  const body = outerBody(fight, actor)
  const friends = fight.units.filter(
    (ally) => ally.side === actor.side && isUp(ally) && ally.ride === null && ally !== body,
  )
  const die = { count: 1, sides: actor.stats.gd }
  return pickAnyone('Cover fire for', friends, (ally) =>
    askDice('Cover fire', die, { type: 'coverFire', unit: actor.id, ally }),
  )
}

export function actionMenu(fight: Fight, actor: Unit): MaybeMenuItem[] {
  const unit = actor.id
  const group = unitGroup(fight, actor)
  const allies = groupMembers(fight, group).filter(
    (ally) => isUp(ally) && ally.id !== unit && (ally.squad === null || ally.squad !== actor.squad),
  )
  const others = allies.filter(
    (ally) => ally.ride === null && ally !== outerBody(fight, actor) && !group.fails,
  )
  const along = others.map(({ id }) => id)
  const canMove =
    actor.movedIn !== fight.round && !group.drop && !(group.fails && group.movedIn === fight.round)
  const canAttack = actor.attackedIn !== fight.round
  const isPlayer = actor.side === 'party'
  const onFoot = actor.ride === null && !actor.chassis && !group.flight && !group.drop
  const move = (type: 'closeIn' | 'retreat', allies?: Id[]) => moveFlow(fight, actor, type, allies)
  const askBonus = () =>
    askNumber('The cover’s bonus, 0 to 5', (bonus) => ({ type: 'takeCover', unit, bonus }))
  const dive = () =>
    pickGroup(game, fight, 'Dive on', standingFoes(fight, group), (target) =>
      run({ type: 'fly', unit, group: target }),
    )
  const putOut = (target: Unit) => {
    const label = `Put out ${target === actor ? 'the fire' : unitLabel(target)}`
    return menuItem(label, { type: 'putOut', unit, target: target.id }, { shown: canAttack })
  }
  const burning = [...squadMembers(fight, actor), ...allies].filter(({ fire }) => fire)
  const takeCover = `Cover +${coverBonus(fight, actor)}`
  const board = actor.ride === null ? 'Board a vehicle' : 'Change seat or vehicle'
  const withAllies = [
    menuItem('Close in with the whole group', () => move('closeIn', along)),
    menuItem('Retreat with the whole group', () => move('retreat', along)),
    menuItem('Retreat with one ally', () =>
      pick('With whom', others, (id) => move('retreat', [id])),
    ),
  ]
  return [
    ...aimMenu(fight, actor),
    actor.pinned > 0 && menuItem('Crawl free', { type: 'crawl', unit }, { shown: true }),
    button('Close in', '<', () => move('closeIn'), canMove),
    button('Retreat', '>', () => move('retreat'), canMove),
    button(takeCover, 'K', { type: 'takeCover', unit }, canMove && canAttack && onFoot),
    button('Cover fire', 'V', () => coverFireFlow(fight, actor), canAttack && isPlayer),
    ...burning.slice(0, 4).map(putOut),
    menuItem('Take cover with another bonus', askBonus),
    ...(along.length > 0 ? withAllies : []),
    group.flight && menuItem('Dive on a group', dive, { shown: !group.run && canMove }),
    group.run &&
      menuItem(
        'Climb away',
        { type: 'climb', unit },
        { shown: group.flight?.pattern !== 'strafe' },
      ),
    actor.squad === null && !actor.chassis && menuItem(board, () => boardFlow(fight, actor, false)),
    actor.ride !== null && menuItem('Leave the vehicle', { type: 'leave', unit }),
  ]
}
