import { titled } from '../../../definition/stats'
import { currentActor, currentTarget, isUp } from '../../../fight/actors'
import { unitLabel, unitName } from '../../../fight/combatants'
import { unitAt } from '../../../fight/units'
import { findWinner } from '../../../fight/victory'
import { idleCard, noEnemyCard } from '../../../fight/view/cards'
import { choose, figure, option, run } from '../../../fight/view/flows'
import type { Card } from '../../../fight/view/view'
import { at } from '../../../lookup'
import { plain } from '../../../words'
import type { Command } from '../engine'
import { beforeShooting } from '../fight/advice'
import { gunInHand, shotWarnings } from '../fight/attack'
import { zoneText } from '../fight/cover-fire'
import { resultText } from '../fight/harm'
import { heldGun, loaded, type Blow, type Fight, type Unit, type Zone } from '../fight/state'
import { owingZone, findZone } from '../fight/zones'
import { game } from '../game'
import { chosenTier } from '../tiers'
import { GRADES } from '../words'
import { clubLines, shotLines } from './attack-lines'
import { actionOption, askTest } from './commands'
import { initiativeFlow } from './offers'
import { strengthFigure } from './row'

function blowCard(fight: Fight, blow: Blow): Card<Command> {
  const target = unitAt(fight, blow.target)
  const line = (of: Blow['test']) => ({
    label: titled(of),
    terms: [
      figure<Command>(titled(of), plain(blow[of]), blow.parts[of], (to) => ({
        type: 'rating',
        of,
        to,
      })),
      '+ dice against Strength',
      strengthFigure(target),
    ],
  })
  const first = blow.test === 'stun'
  const ask = askTest(
    titled(blow.test),
    blow[blow.test],
    (roll) => titled(resultText(fight, blow, roll)),
    (roll) => run({ type: 'test', roll }),
  )
  return {
    title: `${at(GRADES, blow.grade)} on ${unitLabel(target)}`,
    subtitle: `by ${unitName(fight, blow.source)}`,
    actor: blow.source,
    targets: [blow.target],
    lines: first ? [line('stun'), line('wound')] : [line('wound')],
    warnings: [],
    ask: first ? { ...ask, onEmpty: 'Roll both' } : ask,
  }
}

function coverFireCard(fight: Fight, zone: Zone): Card<Command> {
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

function turnCard(fight: Fight, actor: Unit): Card<Command> {
  const unit = actor.id
  const target = currentTarget(game, fight, actor)
  const skip = option<Command>('End the turn', { type: 'skip', unit })
  const base = {
    title: `${unitLabel(actor)}’s turn`,
    subtitle: `${chosenTier(fight.rules).name} tier`,
    actor: unit,
    targets: target ? [target.id] : [],
    lines: [],
    warnings: [],
  }
  if (!target) return noEnemyCard<Command>(fight, base, skip)
  const gun = heldGun(actor)
  const first = beforeShooting(fight, actor, target)
  if (!gun && first?.type === 'club') return { ...base, ...clubLines(fight, actor, target) }
  if (!gun)
    return { ...base, ask: choose('Nothing in hand', [first && actionOption(fight, first), skip]) }

  const shot = shotLines(fight, actor, gun, target)
  const card = { ...base, ...shot, warnings: shotWarnings(fight, actor, gun, target) }
  const zone = findZone(fight, actor)
  if (zone) {
    const keep = option<Command>(
      'Keep firing',
      { type: 'keepFiring', unit },
      `${Math.min(zone.shots, loaded(fight, actor))} shots`,
    )
    const stop = option<Command>('Stop, and do something else', {
      type: 'ceaseFire',
      unit,
      dodges: false,
    })
    const anyone = zone.inside.some((id) => isUp(game, unitAt(fight, id)))
    return {
      ...base,
      targets: zone.inside,
      ask: choose('The cover fire is still going', anyone ? [keep, stop] : [stop, keep]),
    }
  }
  if (!first) return card
  const instead =
    first.type === 'club'
      ? { label: 'Strike a blow', next: () => clubLines(fight, actor, target).ask }
      : actionOption(fight, first)
  const why = first.type === 'reload' ? 'Out of ammunition' : 'No roll would get through'
  return {
    ...card,
    ask: choose(why, [instead, skip, { label: 'Shoot all the same', next: () => shot.ask }]),
  }
}

export function card(fight: Fight): Card<Command> {
  if (fight.blow) return blowCard(fight, fight.blow)
  const zone = owingZone(fight)
  if (zone) return coverFireCard(fight, zone)
  const actor = currentActor(fight)
  const won = fight.round > 0 && findWinner(game, fight)
  if (actor && !won) return turnCard(fight, actor)
  const idle = idleCard<Command>(
    game,
    fight,
    actor ? { type: 'skip', unit: actor.id } : { type: 'nextRound' },
  )
  if (won) return idle
  const ask = choose<Command>(`Initiative for round ${fight.round + 1}`, [
    option('Roll for everyone', { type: 'nextRound' }),
    { label: 'Type the party’s dice', next: () => initiativeFlow(fight) },
  ])
  return { ...idle, ask }
}
