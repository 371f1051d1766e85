import { currentActor, currentTarget } from '../../../fight/actors'
import { unitLabel } from '../../../fight/combatants'
import { askPool } from '../../../fight/success-pool'
import { unitAt } from '../../../fight/units'
import { findWinner } from '../../../fight/victory'
import { idleCard, noEnemyCard } from '../../../fight/view/cards'
import { choose, figure, option, run } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { Card, CardLine } from '../../../fight/view/view'
import { counted } from '../../../words'
import type { Command } from '../engine'
import { actionText, actionWarnings, freeBy, type Action } from '../fight/actions'
import { advise, armFor } from '../fight/advice'
import { attackWarnings, canHarm, newWorking, planAttack } from '../fight/attack'
import { BREAKS } from '../fight/conditions'
import { actionsLeft, currentPass, FREE_PASS } from '../fight/order'
import { bracketTo, dicePool, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { bracketName } from '../ranges'
import { isGun, type Weapon } from '../weapons'
import { armorFigure, byHand, pointsFigure } from './figures'
import { askAttack, conditionFlow, initiativeFlow } from './flows'

const pointsLine = (unit: Unit) => ({ label: 'AP', terms: [pointsFigure(unit)] })

function attackLines(fight: Fight, actor: Unit, arm: Weapon, target: Unit): CardLine<Command>[] {
  const working = newWorking()
  const plan = planAttack(fight, actor, arm, target, working)
  const dice = counted(plan.count, 'die', 'dice')
  const range = rangeFigure(
    game,
    fight,
    actor,
    target,
    bracketName(bracketTo(fight, actor, target), fight.rules),
  )
  const multiplier = byHand(actor, 'damage', plan.multiplier)
  return [
    {
      label: arm.name,
      terms: [
        figure('Pool', dice, working.pool, byHand(actor, 'dice', plan.dice)),
        `at ${plan.target}+${plan.lost > 0 ? `, less ${plan.lost}` : ''} · damage`,
        figure('Multiplier', `×${plan.multiplier}`, working.multiplier, multiplier),
      ],
    },
    {
      label: unitLabel(target),
      terms: [
        range,
        '· armor',
        armorFigure(fight, target),
        '· health',
        gaugeFigure(game, fight, target, 0),
      ],
    },
  ]
}

function pendingCard(fight: Fight, pending: NonNullable<Fight['pending']>): Card<Command> {
  const [unit, target] = [unitAt(fight, pending.unit), unitAt(fight, pending.target)]
  const saves = pending.roll === 'save'
  const outcome = (successes: number) =>
    saves ? (successes > 0 ? 'saved' : 'dead') : `${successes * pending.amount} damage`
  return {
    title: `${unitLabel(unit)} hits ${unitLabel(target)}`,
    subtitle: saves
      ? `${pending.amount} damage, unless the elite saves`
      : `${pending.amount} damage for each success`,
    actor: unit.id,
    targets: [target.id],
    lines: [],
    warnings: [],
    ask: askPool(
      saves ? 'Save' : 'Damage',
      dicePool(fight, pending.dice),
      (roll) => run<Command>({ type: 'resolve', roll }),
      outcome,
    ),
  }
}

function betweenRounds(fight: Fight): Card<Command> {
  const idle = idleCard<Command>(game, fight, { type: 'nextRound' })
  if (idle.ask.kind !== 'choose' || findWinner(game, fight)) return idle
  const typed = {
    label: 'Type the party’s initiative',
    next: () => initiativeFlow(fight, 'nextRound'),
  }
  return { ...idle, ask: { ...idle.ask, options: [...idle.ask.options, typed] } }
}

export function card(fight: Fight): Card<Command> {
  if (fight.pending) return pendingCard(fight, fight.pending)
  const actor = currentActor(fight)
  if (!actor) return betweenRounds(fight)
  const skip: Action = { type: 'skip', unit: actor.id }
  if (findWinner(game, fight)) return idleCard<Command>(game, fight, skip)
  const target = currentTarget(game, fight, actor)
  const free = currentPass(fight) === FREE_PASS
  const base = {
    title: `${unitLabel(actor)}’s ${free ? 'free move' : 'action'}`,
    subtitle: free
      ? 'Fast Mover'
      : `Pass ${currentPass(fight)} · ${counted(actionsLeft(fight, actor).length, 'action')} left`,
    actor: actor.id,
    targets: target ? [target.id] : [],
    lines: [],
    warnings: [],
  }
  if (actor.broken === 'undecided')
    return {
      ...base,
      title: `${unitLabel(actor)} breaks`,
      lines: [pointsLine(actor)],
      ask: conditionFlow(actor),
    }
  if (!target) return noEnemyCard<Command>(fight, base, option('Do nothing', skip))
  const arm = armFor(fight, actor, target)
  const attack: Action = { type: 'attack', unit: actor.id, target: target.id, knife: !isGun(arm) }
  const first = advise(fight, actor, target)
  const ready =
    first.type === 'attack' && first.target === target.id && first.knife === attack.knife
  const perk = freeBy(actor, first)
  const hopeless = !canHarm(planAttack(fight, actor, arm, target))
  const why = actor.broken ? BREAKS[actor.broken].label : hopeless ? 'Too few dice' : 'Not ready'
  const ask = askAttack(fight, actor, arm, target)
  const instead = choose<Command>(free ? 'One more move' : why, [
    option(actionText(fight, first), first, perk && `free, by ${perk}`),
    first.type !== 'skip' && option('Do nothing', skip),
    !free && { label: 'Attack all the same', next: () => ask },
  ])
  if (free) return { ...base, ask: instead }
  return {
    ...base,
    subtitle: actor.broken ? `${base.subtitle} · ${BREAKS[actor.broken].label}` : base.subtitle,
    lines: [
      ...attackLines(fight, actor, arm, target),
      ...(actor.raised.length > 0 ? [pointsLine(actor)] : []),
    ],
    warnings: [...attackWarnings(fight, actor, arm, target), ...actionWarnings(fight, attack)],
    ask: ready ? ask : instead,
  }
}
