/** Attacks for the tests of the odds, and the table's own way of playing one out. */
import { SeededDice, type Dice } from '../../../dice/dice'
import { engine } from '../engine'
import { planAttack, findShooters } from '../fight/attack/attack'
import { resolveAim } from '../fight/attack/targets'
import type { Command } from '../fight/commands'
import { createFight, type Setup } from '../fight/create'
import { callForDice } from '../fight/defence/dodge'
import { topStep } from '../fight/rounds/pending'
import type { Aim, Attack, Fight } from '../fight/schema'
import { unitAt } from '../fight/units'

/** A fight in its first round, whose dodge and drive dice are still to be rolled. */
export function beforeDice(forces: Setup['forces'], rules?: Setup['rules']): Fight {
  const fight = createFight({ name: 'Test', campaign: 'test', seed: 1, forces, rules })
  const ctx = { dice: new SeededDice(fight.generator), log: undefined }
  engine.run(fight, { type: 'nextRound' }, ctx)
  if (topStep(fight)) engine.run(fight, { type: 'dodgeDie', all: true }, ctx)
  for (const unit of fight.units) unit.dodgeRoll = unit.driveRoll = 0
  return fight
}

/** The attack that the first unit of a fight would make. */
export function planned(fight: Fight, aim: Partial<Aim> = {}): Attack {
  const unit = unitAt(fight, 0)
  return planAttack(fight, findShooters(fight, unit), resolveAim(fight, unit, aim), 'turn')
}

/**
 * Plays the first unit's attack by the table's commands, on a copy: dodge dice that are owed, the
 * rolls, and then any delayed dice. It gives the fight afterwards, and who was hit.
 */
export function playOut(before: Fight, aim: Partial<Aim>, dice: Dice) {
  const { units, groups, turns, order, setAside, wrecks, pickUps } = before
  const changing = JSON.stringify({ units, groups, turns, order, setAside, wrecks, pickUps })
  const fight: Fight = { ...before, ...JSON.parse(changing), pending: [] }
  const ctx = { dice, log: undefined }
  const send = (command: Command) => engine.run(fight, command, ctx)
  const land = () => {
    if ((topStep(fight) as Attack).stage === 'payload') send({ type: 'payload' })
    send({ type: 'apply' })
  }

  callForDice(fight, ctx, fight.units)
  if (topStep(fight)) send({ type: 'dodgeDie', all: true })
  send({ type: 'attack', unit: 0, ...aim })
  const { strikes } = topStep(fight) as Attack
  const hit = new Set(strikes.filter((s) => s.shot >= 0 && s.hits > 0).map((s) => s.target))
  land()
  const delayed = fight.setAside.flatMap(({ kind }, index) => (kind === 'delayed' ? index : []))
  if (delayed.length > 0 && !topStep(fight)) {
    send({ type: 'setOff', entries: delayed })
    land()
  }
  return { fight, hit }
}
