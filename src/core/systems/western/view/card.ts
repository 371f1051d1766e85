import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { distanceText } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { askPool, type Called } from '../../../fight/success-pool'
import type { Acting, Aiming } from '../../../fight/view/acting'
import { shownOdds } from '../../../fight/view/cards'
import { figure } from '../../../fight/view/figures'
import { choose, option, run } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { CardDraft } from '../../../fight/view/view'
import { counted } from '../../../words'
import { shotOdds } from '../chances'
import type { Command } from '../engine'
import { actionText } from '../fight/actions'
import { beforeShooting } from '../fight/advice'
import { outcomeText, planShot, reaches, shotWarnings, type Working } from '../fight/shot'
import { heldGun, type Fight } from '../fight/state'
import { game } from '../game'
import type { Gun } from '../guns'
import { SCALE } from '../ranges'
import { askGrapple } from './menu'
import { coverFigure } from './row'

/** Past this, the odds would cost a frame. */
const LARGEST_POOL = 300

function shotCard(aiming: Aiming<Fight>, gun: Gun) {
  const { fight, actor, target } = aiming
  const working: Working = { pool: [], lost: [] }
  const shot = planShot(fight, actor, gun, target, working)
  const pool = figure('Pool', counted(shot.count, 'die', 'dice'), working.pool, (dice) =>
    set(actor, `a pool of ${dice}`, { bonus: actor.bonus + dice - shot.dice }, true),
  )
  const range = rangeFigure(aiming, distanceText(SCALE, distanceBetween(fight, actor, target)))
  const lost = figure('Successes lost', counted(shot.lost, 'success', 'successes'), working.lost)
  const less = shot.lost > 0 ? ['less', lost] : []
  const damage = shot.called ? '· called, 1 damage' : `· damage ${shot.map.join('/')}`
  const cover = target.inCover ? ['· cover', coverFigure(fight, target)] : ['· in the open']
  const health = gaugeFigure(game, fight, target)
  const fire = (roll: Called | undefined) =>
    run<Command>({ type: 'shoot', unit: actor.id, target: target.id, roll })
  return {
    lines: [
      { label: gun.name, terms: [pool, `at ${shot.target}+`, ...less, damage] },
      { label: unitLabel(target), terms: [range, ...cover, '· health', health] },
    ],
    warnings: shotWarnings(fight, actor, gun, target),
    ask: askPool('Shoot', shot, fire, (successes) => outcomeText(shot, successes)),
    hopeless: shot.count <= shot.lost,
  }
}

export function grappleCard({ fight, actor }: Acting<Fight>): CardDraft<Command> | undefined {
  if (actor.grappling === null) return undefined
  return { targets: [actor.grappling], ask: askGrapple(fight, actor, actor.grappling) }
}

export function turnCard(aiming: Aiming<Fight>): CardDraft<Command> {
  const { fight, actor, target } = aiming
  const gun = heldGun(actor)
  const { hopeless, ask, ...shot } = gun ? shotCard(aiming, gun) : {}
  const first =
    beforeShooting(fight, actor, target) ??
    (hopeless ? ({ type: 'aim', unit: actor.id } as const) : undefined)
  if (first?.type === 'grapple') return { ask: askGrapple(fight, actor, target.id) }
  if (ask && !first) return { ...shot, ask }
  const why = first?.type === 'aim' ? 'Too few dice to hit' : 'Not ready to shoot'
  const instead = choose<Command>(why, [
    first && option(actionText(fight, first), first),
    option('End the turn', { type: 'endTurn' }),
    ask && option('Shoot all the same', () => ask),
  ])
  return { ...shot, ask: instead }
}

export function attackOdds({ fight, actor, target }: Aiming<Fight>) {
  const gun = heldGun(actor)
  if (!gun || !reaches(fight, actor, gun, target)) return undefined
  const shot = planShot(fight, actor, gun, target)
  return shot.count > LARGEST_POOL ? undefined : shownOdds(shotOdds(shot, target))
}
