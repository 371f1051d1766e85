/** The card while nothing is open: the current actor's next move, or the end of the round. */
import { ENDINGS } from '../../../fight/gm/gm'
import { isWaiting } from '../../../fight/rounds'
import { findWinner } from '../../../fight/victory'
import { counted } from '../../../words'
import { BAND_NAMES, LONG } from '../bands'
import { weaponFor, chosenWeapon } from '../fight/attack/arms'
import { planAttack, findShooters } from '../fight/attack/attack'
import { resolveAim, attackWarnings, targetsWithin } from '../fight/attack/targets'
import { isBetweenStrikes, runRound, strikesOn } from '../fight/movement/flight'
import { groupName } from '../fight/movement/groups'
import { nextFlightMove } from '../fight/movement/movement'
import { isAloft, rangeBetween, rangeTo } from '../fight/movement/range'
import { attackSpentText, currentActor } from '../fight/rounds/turn'
import type { Aim, Attack, Fight, Group, Unit } from '../fight/schema'
import { unitGroup, rowName, unitAt } from '../fight/units'
import { game } from '../game'
import { planLines } from './attack-lines'
import { askAttackRoll } from './attack-questions'
import { runLabel } from './chips'
import { addForm } from './forms'
import { weaponSummary } from './row'
import { owedOptions } from './table-flows'
import { choose, option, type Card } from './types'

const EMPTY = { subtitle: '', actor: undefined, targets: [], lines: [], warnings: [] }
const VOLLEYS = { one: 'at one target', spread: 'spread out', concentrate: 'concentrated' }
const END_TURN = option('End the turn', { type: 'endTurn' })

/** What a flyer's pattern does next, in words. */
function flightMoveText(fight: Fight, unit: Unit, chosen?: Group): string {
  const group = unitGroup(fight, unit)
  const next = nextFlightMove(fight, unit, chosen)
  if (!next || !group.flight) return 'Circle'
  const now = rangeBetween(fight, group, next.target)
  const move = next.band < now ? 'Dive on' : next.band > now ? 'Pull out from' : 'Hold course over'
  const strike = strikesOn(group.flight, runRound(fight, group)) ? ', then strike' : ''
  return `${move} ${groupName(fight, next.target)}${next.band === now ? '' : `, to ${BAND_NAMES[next.band]}`}${strike}`
}

/** A flyer's move comes first, unless it can shoot from where it is. */
function flightAsk(
  fight: Fight,
  unit: Unit,
  target: Unit,
  canShoot: boolean,
): Card['ask'] | undefined {
  const group = unitGroup(fight, unit)
  const below = unitGroup(fight, target)
  if (!group.flight || isAloft(below)) return undefined
  const chosen = group.run ? undefined : below
  const ready = canShoot && !isBetweenStrikes(fight, group, below)
  if (ready) return undefined
  if (group.movedIn === fight.round)
    return choose(canShoot ? 'This is not a strike round' : 'Nothing is in range', [END_TURN])
  return choose(runLabel(fight, group), [
    option(flightMoveText(fight, unit, chosen), { type: 'fly', unit: unit.id, group: chosen?.id }),
    group.run !== null && option('Climb to Long range', { type: 'climb', unit: unit.id }),
    END_TURN,
  ])
}

function noReachAsk(fight: Fight, unit: Unit, target: Unit): Card['ask'] {
  const foe = unitGroup(fight, target)
  const canMove = unit.movedIn !== fight.round && !unitGroup(fight, unit).drop && !isAloft(foe)
  const closeIn =
    canMove &&
    option(`Close in on ${groupName(fight, foe)}`, {
      type: 'closeIn',
      unit: unit.id,
      group: foe.id,
    })
  const crawl =
    unit.pinned > 0 && canMove && option('Crawl from the wreck', { type: 'crawl', unit: unit.id })
  return choose(unit.movedIn === fight.round ? 'Still out of range' : 'Nothing is in range', [
    crawl || closeIn,
    END_TURN,
    option('Attack all the same', { type: 'attack', unit: unit.id }),
  ])
}

/** The attack that an actor is about to make, if they have a target and an attack left. */
export function comingAttack(
  fight: Fight,
  actor: Unit,
  asked?: Partial<Aim>,
): { aim: Aim; attack: Attack } | undefined {
  const aim = resolveAim(fight, actor, asked)
  const shooters = findShooters(fight, actor)
  if (aim.targets.length === 0 || shooters.every((shooter) => attackSpentText(fight, shooter)))
    return undefined
  return { aim, attack: planAttack(fight, shooters, aim, 'turn') }
}

function actorCard(fight: Fight, actor: Unit): Card {
  const title = `${rowName(fight, actor)}’s turn`
  const coming = comingAttack(fight, actor)
  const [shot] = coming?.attack.shots ?? []
  if (!coming || !shot) {
    const waiting = fight.groups.filter((group) => isWaiting(fight, group))
    const arrivals = waiting.map((group) =>
      option(`Bring in ${groupName(fight, group)}`, { type: 'bringIn', group: group.id }),
    )
    const spent = attackSpentText(fight, actor)
    return {
      ...EMPTY,
      title,
      actor: actor.id,
      ask: choose(spent ?? 'No enemy is in sight', [
        END_TURN,
        ...(spent ? [] : [...arrivals, { label: 'Add combatants', next: () => addForm(fight) }]),
      ]),
    }
  }

  const { aim, attack } = coming
  const targets = aim.targets.map((id) => unitAt(fight, id))
  const target = targets[0] as Unit
  const weapon = chosenWeapon(fight, actor, aim.weapon)
  const canShoot = weaponFor(fight, actor, rangeTo(fight, actor, target)) !== undefined
  const [nearest = target] = canShoot ? [] : targetsWithin(fight, actor, LONG, 1)
  const reachesAnyone =
    canShoot || weaponFor(fight, actor, rangeTo(fight, actor, nearest)) !== undefined
  const instead =
    flightAsk(fight, actor, target, canShoot) ??
    (reachesAnyone ? undefined : noReachAsk(fight, actor, target))
  const how = [
    attack.shots.length > 1 && `${counted(attack.shots.length, 'shot')} ${VOLLEYS[aim.volley]}`,
    aim.movesAfter && 'moves afterwards',
  ]
  return {
    title,
    subtitle: [weapon.name, weaponSummary(weapon), ...how].filter(Boolean).join(', '),
    actor: actor.id,
    targets: [...new Set(attack.strikes.map((strike) => strike.target))],
    lines: instead ? [] : planLines(fight, attack),
    warnings: instead ? [] : attackWarnings(fight, actor, aim.weapon, targets),
    ask:
      instead ??
      askAttackRoll(fight, attack, shot, (total) => ({ type: 'attack', unit: actor.id, total })),
  }
}

export function turnCard(fight: Fight): Card {
  const nextRound = option(`Start round ${fight.round + 1}`, { type: 'nextRound' })
  const actor = currentActor(fight)
  const winner = fight.round > 0 && findWinner(game, fight)
  if (winner) {
    const options = [
      ...owedOptions(fight).slice(0, 6),
      option('End the fight', { type: 'end', winner }),
      { ...(actor ? END_TURN : nextRound), hint: 'and play on' },
      winner === 'enemy' && option('Refresh the party', { type: 'refresh' }, 'and fight on'),
    ]
    return { ...EMPTY, title: ENDINGS[winner], actor: actor?.id, ask: choose('What next', options) }
  }
  if (actor) return actorCard(fight, actor)
  const title = fight.round === 0 ? 'Ready' : `Round ${fight.round} is over`
  return {
    ...EMPTY,
    title,
    ask: choose(fight.round === 0 ? 'Everyone is in place' : 'Everyone has acted', [nextRound]),
  }
}
