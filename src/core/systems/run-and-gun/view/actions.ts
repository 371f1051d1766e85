/** What the current actor can do with their turn. */
import { rollFromPools } from '../../../dice/notation'
import { unitLabel } from '../../../fight/combatants'
import { pickGroup } from '../../../fight/gm/gm-offers'
import { at } from '../../../lookup'
import { capitalised } from '../../../words'
import { BAND_NAMES, clampBand, INTIMATE, LONG } from '../bands'
import { sameChoice, weaponChoices, chosenWeapon } from '../fight/attack/arms'
import { resolveAim, fillTargets, targetsWithin } from '../fight/attack/targets'
import { coverBonus } from '../fight/defence/cover'
import { groupName } from '../fight/movement/groups'
import { stepsAllowed } from '../fight/movement/movement'
import { standingFoes, rangeBetween } from '../fight/movement/range'
import { canCapture } from '../fight/movement/vehicles'
import type { Fight, Unit, WeaponChoice } from '../fight/schema'
import {
  outerBody,
  groupAt,
  unitGroup,
  isUp,
  groupMembers,
  rowName,
  squadMembers,
  unitAt,
} from '../fight/units'
import { game } from '../game'
import { targetLimit } from '../sheet/weapons'
import { weaponSummary } from './row'
import { askNumber, askRoll, choose, option, pick, run, type Flow, type MaybeOffer } from './types'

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
  return pickGroup(
    game,
    fight,
    prompt,
    foes,
    howFar,
    (foe) => BAND_NAMES[rangeBetween(fight, own, foe)],
  )
}

/** The key takes the next weapon. Fists come up only when there is nothing else. */
export function weaponOffers(fight: Fight, unit: Unit, inHand: WeaponChoice): MaybeOffer[] {
  const choices = weaponChoices(fight, unit)
  const cycle = choices.length > 2 ? choices.slice(0, -1) : choices
  const next = at(
    cycle,
    (cycle.findIndex((choice) => sameChoice(choice, inHand)) + 1) % cycle.length,
  )
  return choices
    .filter((choice) => !sameChoice(choice, inHand))
    .map((weapon) => ({
      label:
        weapon === next
          ? chosenWeapon(fight, unit, weapon).name
          : `Weapon: ${chosenWeapon(fight, unit, weapon).name}, ${weaponSummary(chosenWeapon(fight, unit, weapon))}`,
      key: weapon === next ? 'W' : undefined,
      shown: weapon === next && choices.length > 2,
      flow: () => run({ type: 'aim', unit: unit.id, weapon }),
    }))
}

function aimOffers(fight: Fight, actor: Unit): MaybeOffer[] {
  const aim = resolveAim(fight, actor)
  const weapon = chosenWeapon(fight, actor, aim.weapon)
  const limit = targetLimit(weapon, actor.perks.rapidTargets)
  const unit = actor.id
  const volley = ({ one: 'spread', spread: 'concentrate', concentrate: 'one' } as const)[aim.volley]
  function toggle(id: number): Flow {
    const row = squadMembers(fight, unitAt(fight, id)).map((member) => member.id)
    const kept = aim.targets.filter((target) => !row.includes(target))
    const more =
      kept.length < aim.targets.length && kept.length > 0
        ? []
        : fillTargets(fight, actor, weapon, unitAt(fight, id))
    const added = more.slice(0, Math.max(1, limit - kept.length))
    return run({
      type: 'aim',
      unit,
      weapon: aim.weapon,
      targets: [...kept.slice(0, Math.max(1, limit - added.length)), ...added],
    })
  }
  return [
    ...weaponOffers(fight, actor, aim.weapon),
    {
      label: 'Add a target',
      key: ',',
      shown: aim.targets.length < limit,
      flow: () =>
        pick('Add or drop a target', targetsWithin(fight, actor, weapon.range, 200), toggle, {
          anyone: true,
        }),
    },
    actor.squad !== null && {
      label: { one: 'One target', spread: 'Spread out', concentrate: 'Concentrate' }[volley],
      key: 'C',
      shown: true,
      flow: () => run({ type: 'aim', unit, volley }),
    },
    {
      label: aim.movesAfter ? 'No move after' : 'Move after',
      key: ';',
      shown:
        actor.movedIn !== fight.round && actor.attackedIn !== fight.round && actor.side === 'party',
      flow: () => run({ type: 'aim', unit, movesAfter: !aim.movesAfter }),
    },
  ]
}

export function boardFlow(fight: Fight, unit: Unit, free: boolean): Flow {
  const vehicles = fight.units.filter(
    (vehicle) =>
      (vehicle.chassis && vehicle !== unit && vehicle.side === unit.side && isUp(vehicle)) ||
      canCapture(fight, unit, vehicle),
  )
  const seats = unit.chassis
    ? (['passenger'] as const)
    : (['driver', 'gunner', 'passenger'] as const)
  return pick(`${unitLabel(unit)} boards`, vehicles, (vehicle) =>
    choose(
      'As',
      seats.map((seat) =>
        option(capitalised(seat), { type: 'mount', unit: unit.id, vehicle, seat, free }),
      ),
    ),
  )
}

export function actionOffers(fight: Fight, actor: Unit): MaybeOffer[] {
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
  const onFoot = actor.ride === null && !actor.chassis && !group.flight && !group.drop
  const coverFire = (ally: number) =>
    askRoll('Cover fire', rollFromPools({ count: 1, sides: actor.stats.gd }), (total) =>
      run({ type: 'coverFire', unit, ally, total }),
    )
  const friends = () =>
    fight.units.filter(
      (ally) =>
        ally.side === actor.side &&
        isUp(ally) &&
        ally.ride === null &&
        ally !== outerBody(fight, actor),
    )
  return [
    ...aimOffers(fight, actor),
    actor.pinned > 0 && {
      label: 'Crawl free',
      shown: true,
      flow: () => run({ type: 'crawl', unit }),
    },
    { label: 'Close in', key: '<', shown: canMove, flow: () => moveFlow(fight, actor, 'closeIn') },
    { label: 'Retreat', key: '>', shown: canMove, flow: () => moveFlow(fight, actor, 'retreat') },
    {
      label: `Cover +${coverBonus(fight, actor)}`,
      key: 'K',
      shown: canMove && canAttack && onFoot,
      flow: () => run({ type: 'takeCover', unit }),
    },
    {
      label: 'Cover fire',
      key: 'V',
      shown: canAttack && actor.side === 'party',
      flow: () => pick('Cover fire for', friends(), coverFire, { anyone: true }),
    },
    ...[...squadMembers(fight, actor), ...allies]
      .filter(({ fire }) => fire)
      .slice(0, 4)
      .map((target) => ({
        label: target === actor ? 'Put out the fire' : `Put out ${unitLabel(target)}`,
        shown: canAttack,
        flow: () => run({ type: 'putOut', unit, target: target.id }),
      })),
    {
      label: 'Take cover with another bonus',
      flow: () =>
        askNumber('The cover’s bonus, 0 to 5', (bonus) => ({ type: 'takeCover', unit, bonus })),
    },
    along.length > 0 && {
      label: 'Close in with the whole group',
      flow: () => moveFlow(fight, actor, 'closeIn', along),
    },
    along.length > 0 && {
      label: 'Retreat with the whole group',
      flow: () => moveFlow(fight, actor, 'retreat', along),
    },
    along.length > 0 && {
      label: 'Retreat with one ally',
      flow: () => pick('With whom', others, (ally) => moveFlow(fight, actor, 'retreat', [ally])),
    },
    group.flight && {
      label: 'Dive on a group',
      shown: !group.run && canMove,
      flow: () =>
        pickGroup(game, fight, 'Dive on', standingFoes(fight, group), (target) =>
          run({ type: 'fly', unit, group: target }),
        ),
    },
    group.run && {
      label: 'Climb away',
      shown: group.flight?.pattern !== 'strafe',
      flow: () => run({ type: 'climb', unit }),
    },
    actor.squad === null &&
      !actor.chassis && {
        label: actor.ride === null ? 'Board a vehicle' : 'Change seat or vehicle',
        flow: () => boardFlow(fight, actor, false),
      },
    actor.ride !== null && { label: 'Leave the vehicle', flow: () => run({ type: 'leave', unit }) },
  ]
}
