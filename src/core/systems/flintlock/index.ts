/** Flintlock, the worked example: its odds, its tactics and its definition. */
import { chanceAtLeast, map, ofRoll } from '../../dice/distribution'
import { currentActor } from '../../fight/actors'
import { storedFromSheets } from '../../fight/sheet-schemas'
import type { Foes } from '../../forecast/foes'
import type { SystemTactics } from '../../forecast/forecaster'
import { castAs } from '../../forecast/shapes'
import { damageOdds, damageThreat } from '../../odds/damage'
import { readDuel } from '../../odds/duel'
import { findMatchups } from '../../odds/matchups'
import type { Odds } from '../../odds/odds'
import { defineSystem } from '../define'
import { reference, sample, sheets, starter, type Sheet } from './content'
import { engine, game, heldGun, needed, pluckLeft, SCALE, shot, stored } from './rules'
import type { Command, Fight, Unit } from './rules'
import { view } from './view'

function shotOdds(fight: Fight, unit: Unit, target: Unit) {
  const { dice, outcome } = shot(fight, unit, target)
  const damage = map(ofRoll(dice), outcome)
  return { hitChance: chanceAtLeast(damage, 1), ...damageOdds(damage, pluckLeft(target)) }
}

function threats(fight: Fight, unit: Unit, target: Unit) {
  const threat = damageThreat(shotOdds(fight, unit, target))
  return [{ ...threat, label: heldGun(unit).name, special: false }]
}

const odds: Odds<Fight> = {
  example: { attacker: 'Eye 2', weapon: 'Musket', target: 'Pluck 3', range: 'hailing' },
  words: { range: 'alongside, hailing or distant', cover: 'what it adds to Guard' },
  flags: [],
  standIns: {
    attackers: [{ label: 'A fair shot', text: 'Eye 2' }],
    targets: [{ label: 'A sailor', text: 'Pluck 3' }],
    ranges: SCALE.bands.map(({ label }) => label),
  },
  ask(question) {
    const { fight, attacker, target } = readDuel(game, question)
    const working = [{ label: 'Roll', text: `${needed(fight, attacker, target)}+ on 2d6` }]
    return { ...shotOdds(fight, attacker, target), working }
  },
  matchups: (fight) => findMatchups(game, fight, { threats, likeness: ({ sheet }) => sheet }),
}

function nextCommand(fight: Fight, foes: Foes<Fight>): Command {
  const actor = currentActor(fight)
  if (!actor) return { type: 'nextRound' }
  if (!actor.loaded) return { type: 'reload', unit: actor.id }
  const target = foes.choose(actor, (foe) => -pluckLeft(foe))
  return target ? { type: 'shoot', unit: actor.id, target: target.id } : { type: 'endTurn' }
}

const tactics: SystemTactics<Fight, Command, Sheet> = {
  players: () => (trial) => ({ next: () => nextCommand(trial.fight, trial.foes) }),
  cast: ({ eye, pluck }) =>
    castAs(pluck <= 2 ? 'mook' : pluck <= 4 ? 'regular' : 'elite', (eye + 1) * pluck),
}

export const flintlock = defineSystem({
  id: game.id,
  name: 'Flintlock',
  game,
  engine,
  view,
  stored: storedFromSheets(sheets, stored),
  odds,
  tactics,
  sample,
  starter,
  reference,
})
