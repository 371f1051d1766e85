/** Who gives each of Run & Gun's commands, what undo calls it, and the rule that it runs. */
import type { Giver, Handlers } from '../../definition/commands'
import { removeEffects } from '../../fight/effects'
import { createEngine } from '../../fight/engine'
import type { Id } from '../../fight/schema'
import { apply, hold } from './fight/attack/apply'
import { aim, attack, attackRoll, decline, overwrite, payload } from './fight/attack/attack'
import { shareRetreat } from './fight/attack/free-attack'
import { isRolled, needsPayload } from './fight/attack/measure'
import { friendHeal, friendPoint, reroll } from './fight/attack/points'
import { discard, setOff } from './fight/attack/set-aside'
import { takeTheHit } from './fight/attack/take-the-hit'
import { resolveAim } from './fight/attack/targets'
import type { OwnCommand } from './fight/commands'
import { coverFire, takeCover } from './fight/defence/cover'
import { dodgeDie, nextToRoll } from './fight/defence/dodge'
import { refresh, setState } from './fight/edits'
import { putOut } from './fight/harm/fire'
import { collect, hand, useItem } from './fight/loot/gear'
import { keepResult, rollTable, rollTerrain } from './fight/loot/tables'
import { land, landNow } from './fight/movement/arrivals'
import { climb, closeInOrRetreat, fly } from './fight/movement/movement'
import { crawl, escape, leave, mount } from './fight/movement/vehicles'
import { topStep } from './fight/rounds/pending'
import { nextRound } from './fight/rounds/round'
import { settle } from './fight/rounds/settle'
import { actNow, currentActor, endTurn } from './fight/rounds/turn'
import type { Fight, Pending } from './fight/schema'
import { rowName, unitAt } from './fight/units'
import { game } from './game'
import { gm } from './gm'

const name = (fight: Fight, id: Id | undefined) =>
  id === undefined ? 'no one' : rowName(fight, unitAt(fight, id))

/** Whom the open step waits for. */
function asked(fight: Fight): Giver {
  const step = topStep(fight)
  switch (step?.kind) {
    case 'attack': {
      const rolling =
        step.shots.find((shot) => !isRolled(shot)) ??
        step.strikes.find((strike) => needsPayload(fight, step, strike))
      return (rolling ?? step.strikes[0])?.attacker ?? 'gm'
    }
    case 'dodge':
      return nextToRoll(fight, step)?.id ?? 'gm'
    case 'wreck':
      return step.occupant
    case 'table':
      return step.unit
    default:
      return 'gm'
  }
}

/** Whose waiting dice these are, if they are all one attacker's. */
function owner(fight: Fight, entries: number[]): Giver {
  const [first, second] = new Set(entries.map((entry) => fight.setAside[entry]?.strike.attacker))
  return first !== undefined && second === undefined ? first : 'gm'
}

/**
 * A payload that the table has called out or changed is applied at once, as is a volley's. One
 * that the app rolls for a lone attacker waits to be read out.
 */
function applyAtOnce(fight: Fight, isKnown: boolean): OwnCommand | undefined {
  const step = topStep(fight)
  if (step?.kind !== 'attack' || step.stage !== 'apply') return undefined
  return isKnown ? { type: 'apply' } : undefined
}

const isVolley = (step?: Pending) => step?.kind === 'attack' && step.shots.length !== 1

const commands: Handlers<Fight, OwnCommand> = {
  nextRound: { by: 'gm', label: ({ round }) => `Start round ${round + 1}`, run: nextRound },
  dodgeDie: {
    by: (fight, { all }) => (all ? 'gm' : asked(fight)),
    label: 'Dodge die',
    run: dodgeDie,
  },
  endTurn: {
    by: (fight) => currentActor(fight)?.id ?? 'gm',
    label: (fight) => `End the turn of ${name(fight, currentActor(fight)?.id)}`,
    run: endTurn,
  },
  actNow: { by: 'gm', label: '{unit} acts now', run: actNow },

  aim: { by: 'unit', label: '{unit} takes aim', minor: true, run: aim },
  attack: {
    by: 'unit',
    label(fight, command) {
      const [target] = resolveAim(fight, unitAt(fight, command.unit), command).targets
      return `${name(fight, command.unit)} attacks ${name(fight, target)}`
    },
    run: attack,
  },
  attackRoll: { by: asked, label: 'Attack roll', run: attackRoll },
  payload: {
    by: asked,
    label: 'Payload roll',
    run: payload,
    next: (fight, { total }) => applyAtOnce(fight, total !== undefined || isVolley(topStep(fight))),
  },
  apply: { by: asked, label: 'Apply the attack', reopens: true, run: apply },
  hold: { by: asked, label: 'Hold to concentrate', reopens: true, run: hold },
  decline: { by: asked, label: 'Decline the free attack', run: decline },
  shareRetreat: { by: 'unit', label: '{unit} shares Tactical Mover', run: shareRetreat },
  overwrite: { by: 'gm', label: (_, { field }) => `Overwrite the ${field}`, run: overwrite },
  takeTheHit: { by: 'unit', label: '{unit} takes the hit', run: takeTheHit },
  setOff: {
    by: (fight, { entries }) => owner(fight, entries),
    label: 'Set off waiting dice',
    run: setOff,
  },
  discard: { by: 'gm', label: 'Discard waiting dice', run: discard },

  reroll: {
    by: 'unit',
    label: '{unit} rerolls',
    run: reroll,
    next: (fight, { roll, total }) => applyAtOnce(fight, roll === 'payload' && total !== undefined),
  },
  friendPoint: {
    by: 'unit',
    label: '{unit} spends an FP',
    run: friendPoint,
    next: (fight, { roll }) => applyAtOnce(fight, roll === 'payload'),
  },
  friendHeal: { by: 'unit', label: '{unit} heals {ally}', run: friendHeal },

  closeIn: { by: 'unit', label: '{unit} closes in on {group}', run: closeInOrRetreat },
  retreat: { by: 'unit', label: '{unit} retreats from {group}', run: closeInOrRetreat },
  fly: { by: 'unit', label: '{unit} flies its run', run: fly },
  climb: { by: 'unit', label: '{unit} climbs', run: climb },
  landNow: { by: 'gm', label: 'Land {group} now', run: landNow },
  land: { by: 'gm', label: 'Landing', run: land },
  mount: {
    by: (_, { unit, free }) => (free ? 'gm' : unit),
    label: '{unit} boards {vehicle}',
    run: mount,
  },
  leave: { by: 'unit', label: '{unit} gets out', run: leave },
  crawl: { by: 'unit', label: '{unit} crawls from the wreck', run: crawl },
  escape: {
    by: (fight, command) => (command.how === 'fp' ? command.friend : asked(fight)),
    label: 'Escape from the wreck',
    run: escape,
  },

  takeCover: { by: 'unit', label: '{unit} takes cover', run: takeCover },
  coverFire: { by: 'unit', label: '{unit} covers {ally}', run: coverFire },
  putOut: { by: 'unit', label: '{unit} puts out a fire', run: putOut },

  rollTable: {
    by: (_, { unit, cause }) => (cause === 'free' ? 'gm' : unit),
    label: '{unit} rolls on a table',
    run: rollTable,
  },
  keepResult: { by: asked, label: 'Keep the result', run: keepResult },
  rollTerrain: { by: 'gm', label: 'Terrain for {group}', run: rollTerrain },
  collect: { by: 'unit', label: '{unit} picks up gear', run: collect },
  give: {
    by: 'gm',
    label: (fight, { unit, gear }) => `Give ${name(fight, unit)} ${gear.name}`,
    run: (fight, { unit, gear }, ctx) => hand(fight, ctx, unitAt(fight, unit), gear),
  },
  useItem: { by: 'unit', label: '{unit} uses an item', run: useItem },

  setState: {
    by: 'gm',
    label: (fight, { units, state }) => `Mark ${name(fight, units[0])} as ${state}`,
    run: setState,
  },
  endEffect: {
    by: 'gm',
    label: 'End an effect on {unit}',
    run: (fight, { unit, kind }) => removeEffects(unitAt(fight, unit), kind),
  },
  refresh: { by: 'gm', label: 'Refresh the party', run: refresh },
}

export const engine = createEngine({
  game,
  commands,
  gm,
  isWaiting: (fight) => fight.pending.length > 0,
  around(fight, { type }: OwnCommand, ctx, run) {
    run()
    // These two leave their attack open and measured, so there is nothing to settle.
    if (type !== 'attack' && type !== 'payload') settle(fight, ctx)
  },
})
