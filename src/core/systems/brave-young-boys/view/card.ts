import { unitLabel, unitName } from '../../../fight/combatants'
import { askPool, type Called } from '../../../fight/success-pool'
import type { Acting, Aiming } from '../../../fight/view/acting'
import { shownOdds } from '../../../fight/view/cards'
import { figure } from '../../../fight/view/figures'
import { choose, compact, option, run } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import { gaugeFigure } from '../../../fight/view/row-parts'
import type { CardDraft, CardLine, Choose } from '../../../fight/view/view'
import { counted } from '../../../words'
import * as chances from '../chances'
import type { Command } from '../engine'
import { actionText, actionWarnings, freeBy, type Action } from '../fight/actions'
import { advise, armFor } from '../fight/advice'
import { attackWarnings, canHarm, newWorking, planAttack, reaches } from '../fight/attack'
import { BREAKS } from '../fight/conditions'
import { actionsLeft, currentPass, FREE_PASS } from '../fight/order'
import { bracketTo, dicePool, type Fight, type Unit } from '../fight/state'
import { game } from '../game'
import { bracketName } from '../ranges'
import { isGun, type Weapon } from '../weapons'
import { askAttack, conditionFlow, initiativeFlow } from './flows'
import { armorFigure, byHand, pointsFigure } from './row'

/** Past this, the odds would cost a frame. */
const LARGEST_POOL = 100

const pointsLine = (unit: Unit) => ({ label: 'AP', terms: [pointsFigure(unit)] })

export const doNothing = ({ id }: Unit) => option<Command>('Do nothing', { type: 'skip', unit: id })

function attackLines(aiming: Aiming<Fight>, arm: Weapon): CardLine<Command>[] {
  const { fight, actor, target } = aiming
  const working = newWorking()
  const plan = planAttack(fight, actor, arm, target, working)
  const dice = counted(plan.count, 'die', 'dice')
  const range = rangeFigure(aiming, bracketName(bracketTo(fight, actor, target), fight.rules))
  const [armor, health] = [armorFigure(fight, target), gaugeFigure(game, fight, target)]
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
    { label: unitLabel(target), terms: [range, '· armor', armor, '· health', health] },
  ]
}

export function pendingCard(fight: Fight): CardDraft<Command> | undefined {
  if (!fight.pending) return undefined
  const { unit, target, dice, amount } = fight.pending
  const saves = fight.pending.roll === 'save'
  const resolve = (roll: Called | undefined) => run<Command>({ type: 'resolve', roll })
  const outcome = (successes: number) =>
    saves ? (successes > 0 ? 'saved' : 'dead') : `${successes * amount} damage`
  return {
    title: `${unitName(fight, unit)} hits ${unitName(fight, target)}`,
    subtitle: `${amount} damage${saves ? ', unless the elite saves' : ' for each success'}`,
    actor: unit,
    targets: [target],
    ask: askPool(saves ? 'Save' : 'Damage', dicePool(fight, dice), resolve, outcome),
  }
}

export function roundQuestion(fight: Fight, { prompt, options }: Choose<Command>) {
  const typed = option<Command>('Type the party’s initiative', () =>
    initiativeFlow(fight, 'nextRound'),
  )
  return choose(prompt, [...options, typed])
}

export function heading({ fight, actor }: Acting<Fight>) {
  const pass = currentPass(fight)
  if (pass === FREE_PASS)
    return { title: `${unitLabel(actor)}’s free move`, subtitle: 'Fast Mover' }
  const left = counted(actionsLeft(fight, actor).length, 'action')
  return { title: `${unitLabel(actor)}’s action`, subtitle: `Pass ${pass} · ${left} left` }
}

export function breakCard({ actor }: Acting<Fight>): CardDraft<Command> | undefined {
  if (actor.broken !== 'undecided') return undefined
  const title = `${unitLabel(actor)} breaks`
  return { title, lines: [pointsLine(actor)], ask: conditionFlow(actor) }
}

export function turnCard(aiming: Aiming<Fight>): CardDraft<Command> {
  const { fight, actor, target } = aiming
  const first = advise(fight, actor, target)
  const perk = freeBy(actor, first)
  const advised = [
    option<Command>(actionText(fight, first), first, perk && `free, by ${perk}`),
    first.type !== 'skip' && doNothing(actor),
  ]
  if (currentPass(fight) === FREE_PASS) return { ask: choose('One more move', advised) }

  const arm = armFor(fight, actor, target)
  const attack: Action = { type: 'attack', unit: actor.id, target: target.id, knife: !isGun(arm) }
  const ready =
    first.type === 'attack' && first.target === target.id && first.knife === attack.knife
  const condition = actor.broken && BREAKS[actor.broken].label
  const why = canHarm(planAttack(fight, actor, arm, target)) ? 'Not ready' : 'Too few dice'
  const ask = askAttack(fight, actor, arm, target)
  const anyway = option<Command>('Attack all the same', () => ask)
  return {
    subtitle: compact([heading(aiming).subtitle, condition]).join(' · '),
    lines: [...attackLines(aiming, arm), ...(actor.raised.length > 0 ? [pointsLine(actor)] : [])],
    warnings: [...attackWarnings(fight, actor, arm, target), ...actionWarnings(fight, attack)],
    ask: ready ? ask : choose(condition ?? why, [...advised, anyway]),
  }
}

export function attackOdds({ fight, actor, target }: Aiming<Fight>) {
  if (actor.broken === 'undecided' || currentPass(fight) === FREE_PASS) return undefined
  const arm = armFor(fight, actor, target)
  const plan = planAttack(fight, actor, arm, target)
  if (!reaches(fight, actor, arm, target) || plan.count + (plan.second ?? 0) > LARGEST_POOL)
    return undefined
  return shownOdds(chances.attackOdds(fight, plan, target))
}
