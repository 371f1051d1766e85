import { currentActor, currentTarget } from '../../../fight/actors'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { distanceText } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import { askPool } from '../../../fight/success-pool'
import { unitAt } from '../../../fight/units'
import { findWinner } from '../../../fight/victory'
import { idleCard, noEnemyCard } from '../../../fight/view/cards'
import { choose, figure, option, run } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { Card } from '../../../fight/view/view'
import { counted } from '../../../words'
import type { Command } from '../engine'
import { actionText } from '../fight/actions'
import { beforeShooting } from '../fight/advice'
import { outcomeText, planShot, shotWarnings, type Working } from '../fight/shot'
import { actionsLeft, heldGun, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import type { Gun } from '../guns'
import { SCALE } from '../ranges'
import { askGrapple } from './offers'
import { coverFigure, set } from './row'

const END_TURN = option<Command>('End the turn', { type: 'endTurn' })

function shotCard(fight: Fight, actor: Unit, gun: Gun, target: Unit) {
  const working: Working = { pool: [], lost: [] }
  const shot = planShot(fight, actor, gun, target, working)
  const pool = figure('Pool', counted(shot.count, 'die', 'dice'), working.pool, (dice) =>
    set(actor, `a pool of ${dice}`, { bonus: actor.bonus + dice - shot.dice }, true),
  )
  const metres = distanceBetween(fight, actor, target)
  const range = rangeFigure(game, fight, actor, target, distanceText(SCALE, metres))
  const lost =
    shot.lost > 0
      ? [
          'less',
          figure<Command>(
            'Successes lost',
            counted(shot.lost, 'success', 'successes'),
            working.lost,
          ),
        ]
      : []
  const damage = shot.called ? '· called, 1 damage' : `· damage ${shot.map.join('/')}`
  const cover = target.inCover ? ['· cover', coverFigure(fight, target)] : ['· in the open']
  const fire = (roll: number | number[] | undefined) =>
    run<Command>({ type: 'shoot', unit: actor.id, target: target.id, roll })
  const ask = askPool('Shoot', shot, fire, (successes) => outcomeText(shot, successes))
  return {
    lines: [
      { label: gun.name, terms: [pool, `at ${shot.target}+`, ...lost, damage] },
      {
        label: unitLabel(target),
        terms: [range, ...cover, '· health', gaugeFigure(game, fight, target, 0)],
      },
    ],
    warnings: shotWarnings(fight, actor, gun, target),
    ask,
    hopeless: shot.count <= shot.lost,
  }
}

export function card(fight: Fight): Card<Command> {
  const actor = currentActor(fight)
  if (!actor || findWinner(game, fight))
    return idleCard<Command>(game, fight, { type: actor ? 'endTurn' : 'nextRound' })
  const target =
    actor.grappling === null ? currentTarget(game, fight, actor) : unitAt(fight, actor.grappling)
  const base = {
    title: `${unitLabel(actor)}’s turn`,
    subtitle: `${counted(actionsLeft(actor), 'action')} left`,
    actor: actor.id,
    targets: target ? [target.id] : [],
    lines: [],
    warnings: [],
  }
  if (!target) return noEnemyCard<Command>(fight, base, END_TURN)
  const gun = heldGun(actor)
  const shot = gun && shotCard(fight, actor, gun, target)
  const first =
    beforeShooting(fight, actor, target) ??
    (shot?.hopeless ? ({ type: 'aim', unit: actor.id } as const) : undefined)
  if (first?.type === 'grapple') return { ...base, ask: askGrapple(fight, actor, target) }
  const instead = () =>
    choose<Command>(first?.type === 'aim' ? 'Too few dice to hit' : 'Not ready to shoot', [
      first && option(actionText(fight, first), first),
      END_TURN,
      shot && { label: 'Shoot all the same', next: () => shot.ask },
    ])
  if (!shot) return { ...base, ask: instead() }
  return { ...base, lines: shot.lines, warnings: shot.warnings, ask: first ? instead() : shot.ask }
}
