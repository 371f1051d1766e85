import { titled } from '../../../definition/stats'
import { isUp } from '../../../fight/actors'
import { unitLabel, unitName } from '../../../fight/combatants'
import { unitAt } from '../../../fight/units'
import type { Aiming } from '../../../fight/view/acting'
import { figure } from '../../../fight/view/figures'
import { choose, option, run } from '../../../fight/view/flows'
import type { CardDraft } from '../../../fight/view/view'
import { at } from '../../../lookup'
import type { Command } from '../engine'
import { beforeShooting } from '../fight/advice'
import { gunInHand, shotWarnings } from '../fight/attack'
import { zoneText } from '../fight/cover-fire'
import { resultText } from '../fight/harm'
import { heldGun, loaded, type Blow, type Fight, type Unit, type Zone } from '../fight/state'
import { findZone, owingZone } from '../fight/zones'
import { game } from '../game'
import { GRADES } from '../words'
import { actionOption, askTest, clubLines, endTurnOption, shotLines } from './attack-lines'
import { initiativeFlow } from './menu'
import { strengthFigure } from './row'

function blowCard(fight: Fight, blow: Blow): CardDraft<Command> {
  const target = unitAt(fight, blow.target)
  function line(of: Blow['test']) {
    const overwrite = (to: number): Command => ({ type: 'rating', of, to })
    const rating = figure(titled(of), blow[of], blow.parts[of], overwrite)
    return { label: titled(of), terms: [rating, '+ dice against Strength', strengthFigure(target)] }
  }
  const first = blow.test === 'stun'
  const preview = (roll: number) => titled(resultText(fight, blow, roll))
  const test = (roll: number | undefined) => run<Command>({ type: 'test', roll })
  const ask = askTest(titled(blow.test), blow[blow.test], preview, test)
  return {
    title: `${at(GRADES, blow.grade)} on ${unitLabel(target)}`,
    subtitle: `by ${unitName(fight, blow.source)}`,
    actor: blow.source,
    targets: [blow.target],
    lines: first ? [line('stun'), line('wound')] : [line('wound')],
    ask: first ? { ...ask, onEmpty: 'Roll both' } : ask,
  }
}

function coverFireCard(fight: Fight, zone: Zone): CardDraft<Command> {
  const [shooter, target] = [unitAt(fight, zone.unit), unitAt(fight, at(zone.owed, 0))]
  return {
    title: `${unitLabel(shooter)}’s cover fire`,
    subtitle: zone.owed.length > 1 ? `${zone.owed.length} attacks to roll` : zoneText(fight, zone),
    actor: shooter.id,
    targets: [target.id],
    warnings: target.side === shooter.side ? [`${unitLabel(target)} is on the same side.`] : [],
    ...shotLines(fight, shooter, gunInHand(shooter), target, zone),
  }
}

export function openCard(fight: Fight): CardDraft<Command> | undefined {
  if (fight.blow) return blowCard(fight, fight.blow)
  const zone = owingZone(fight)
  return zone && coverFireCard(fight, zone)
}

function stillFiringCard(fight: Fight, actor: Unit, zone: Zone): CardDraft<Command> {
  const unit = actor.id
  const shots = `${Math.min(zone.shots, loaded(fight, actor))} shots`
  const options = [
    option<Command>('Keep firing', { type: 'keepFiring', unit }, shots),
    option<Command>('Stop, and do something else', { type: 'ceaseFire', unit, dodges: false }),
  ]
  const anyone = zone.inside.some((id) => isUp(game, unitAt(fight, id)))
  const ask = choose('The cover fire is still going', anyone ? options : options.toReversed())
  return { targets: zone.inside, ask }
}

export function turnCard({ fight, actor, target }: Aiming<Fight>): CardDraft<Command> {
  const skip = endTurnOption(actor)
  const gun = heldGun(actor)
  const first = beforeShooting(fight, actor, target)
  if (!gun && first?.type === 'club') return clubLines(fight, actor, target)
  if (!gun) return { ask: choose('Nothing in hand', [first && actionOption(fight, first), skip]) }
  const zone = findZone(fight, actor)
  if (zone) return stillFiringCard(fight, actor, zone)

  const { lines, ask } = shotLines(fight, actor, gun, target)
  const warnings = shotWarnings(fight, actor, gun, target)
  if (!first) return { lines, warnings, ask }
  const instead =
    first.type === 'club'
      ? option<Command>('Strike a blow', () => clubLines(fight, actor, target).ask)
      : actionOption(fight, first)
  const why = first.type === 'reload' ? 'Out of ammunition' : 'No roll would get through'
  const anyway = option<Command>('Shoot all the same', () => ask)
  return { lines, warnings, ask: choose(why, [instead, skip, anyway]) }
}

export const roundQuestion = (fight: Fight) =>
  choose<Command>(`Initiative for round ${fight.round + 1}`, [
    option('Roll for everyone', { type: 'nextRound' }),
    option('Type the party’s dice', () => initiativeFlow(fight)),
  ])
