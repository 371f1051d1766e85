/** The card while nothing is open: the current actor's next move, or the end of the round. */
import type { Armory } from '../../../definition/vocabulary'
import { ENDINGS } from '../../../fight/gm/gm'
import type { Id } from '../../../fight/schema'
import { findWinner } from '../../../fight/victory'
import { betweenRoundsCard, noEnemyQuestion, startRoundOption } from '../../../fight/view/cards'
import { at } from '../../../lookup'
import { oddsText, percent } from '../../../odds/format'
import { counted } from '../../../words'
import { BAND_NAMES, LONG } from '../bands'
import { chosenWeapon, weaponFor } from '../fight/attack/arms'
import { findShooters, planAttack } from '../fight/attack/attack'
import { attackWarnings, resolveAim, targetsWithin } from '../fight/attack/targets'
import { isBetweenStrikes, runRound, strikesOn } from '../fight/movement/flight'
import { groupName } from '../fight/movement/groups'
import { nextFlightMove } from '../fight/movement/movement'
import { isAloft, rangeBetween, rangeTo } from '../fight/movement/range'
import { topStep } from '../fight/rounds/pending'
import { attackSpentText, currentActor } from '../fight/rounds/turn'
import type { Aim, Attack, Fight, Group, Unit } from '../fight/schema'
import { rowName, unitAt, unitGroup, unitsAt } from '../fight/units'
import { game } from '../game'
import { quickOdds } from '../odds/attack-odds'
import { askAttackRoll, planLines } from './attack-card'
import { runLabel } from './chips'
import { addForm } from './forms'
import { weaponSummary } from './row'
import { aimOnBadge } from './row-menu'
import { choose, option, type Card } from './shorthands'
import { owedOptions } from './table-flows'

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
function flightAsk(fight: Fight, unit: Unit, target: Unit, canShoot: boolean) {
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
  const move = { type: 'closeIn', unit: unit.id, group: foe.id } as const
  const closeIn = canMove && option(`Close in on ${groupName(fight, foe)}`, move)
  const crawl =
    unit.pinned > 0 && canMove && option('Crawl from the wreck', { type: 'crawl', unit: unit.id })
  return choose(unit.movedIn === fight.round ? 'Still out of range' : 'Nothing is in range', [
    crawl || closeIn,
    END_TURN,
    option('Attack all the same', { type: 'attack', unit: unit.id }),
  ])
}

/** The attack that an actor is about to make, if they have a target and an attack left. */
function comingAttack(fight: Fight, actor: Unit, asked?: Partial<Aim>) {
  const aim = resolveAim(fight, actor, asked)
  const shooters = findShooters(fight, actor)
  if (aim.targets.length === 0 || shooters.every((shooter) => attackSpentText(fight, shooter)))
    return undefined
  return { aim, attack: planAttack(fight, shooters, aim, 'turn') }
}

function actorCard(fight: Fight, actor: Unit, armory: Armory): Card {
  const title = `${rowName(fight, actor)}’s turn`
  const coming = comingAttack(fight, actor)
  const [shot] = coming?.attack.shots ?? []
  if (!coming || !shot) {
    const spent = attackSpentText(fight, actor)
    const add = option('Add combatants', () => addForm(fight, armory))
    const ask = spent ? choose(spent, [END_TURN]) : noEnemyQuestion(game, fight, END_TURN, add)
    return { title, actor: actor.id, ask }
  }

  const { aim, attack } = coming
  const targets = unitsAt(fight, aim.targets)
  const target = at(targets, 0)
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

export function turnCard(fight: Fight, armory: Armory): Card {
  const actor = currentActor(fight)
  const winner = fight.round > 0 && findWinner(game, fight)
  if (winner) {
    const options = [
      ...owedOptions(fight).slice(0, 6),
      option('End the fight', { type: 'end', winner }),
      { ...(actor ? END_TURN : startRoundOption(fight)), hint: 'and play on' },
      winner === 'enemy' && option('Refresh the party', { type: 'refresh' }, 'and fight on'),
    ]
    return { title: ENDINGS[winner], actor: actor?.id, ask: choose('What next', options) }
  }
  return actor ? actorCard(fight, actor, armory) : betweenRoundsCard(fight)
}

/** The attack on the card, or with `unit` the one that a press of that row's badge would line up. */
function attackToJudge(fight: Fight, unit: Id | undefined): Attack | undefined {
  const step = topStep(fight)
  if (step)
    return step.kind === 'attack' && step.stage === 'roll' && unit === undefined ? step : undefined
  const actor = currentActor(fight)
  const aim = unit === undefined ? {} : aimOnBadge(fight, unit)
  const coming = actor && aim && comingAttack(fight, actor, aim)
  if (!actor || !coming) return undefined
  const range = rangeTo(fight, actor, unitAt(fight, at(coming.aim.targets, 0)))
  return weaponFor(fight, actor, range) && coming.attack
}

const ROWS_SHARING_A_FRAME = 8

export function odds(fight: Fight, unit?: Id) {
  const attack = attackToJudge(fight, unit)
  const first =
    attack && quickOdds(fight, attack, unit === undefined ? 1 : ROWS_SHARING_A_FRAME)?.[0]
  if (!first) return undefined
  const short = `${percent(first.hitChance)} · ${Math.round(first.meanDamage)}`
  return { short, text: oddsText(first) }
}
