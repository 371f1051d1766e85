/** An attack's arithmetic on the card, with every number open to the GM. */
import { titled } from '../../../definition/stats'
import { distanceBetween } from '../../../fight/battlefield/battlefield'
import { distanceText } from '../../../fight/battlefield/scale'
import { unitLabel } from '../../../fight/combatants'
import { set } from '../../../fight/gm/overrides'
import { figure, wordFigure } from '../../../fight/view/figures'
import { askNumber, askRoll, choose, compact, option, run } from '../../../fight/view/flows'
import { rangeFigure } from '../../../fight/view/range-grid'
import type { Ask, CardLine, ShownFigure } from '../../../fight/view/view'
import { plain } from '../../../words'
import type { Command } from '../engine'
import { actionCost, actionText, type Action } from '../fight/actions'
import { isGunfighting, newWorking, outcomeText, planClub, planShot } from '../fight/plan'
import type { Plan, Working } from '../fight/plan'
import { coverAgainst } from '../fight/sight'
import {
  fireMode,
  fireModes,
  shotsFor,
  TEST,
  type Fight,
  type Unit,
  type Zone,
} from '../fight/state'
import { game } from '../game'
import type { Gun } from '../guns'
import { costText } from '../handling'
import { settings } from '../rulings'
import { specialised } from '../sheet'
import { chosenTier, stepAt } from '../tiers'
import { MODES, type Mode } from '../words'
import { coverFlow, groundText } from './ground'

export function actionOption(fight: Fight, action: Action, label = actionText(fight, action)) {
  return option<Command>(label, action, costText(actionCost(fight, action)))
}

export const endTurnOption = ({ id }: Unit) =>
  option<Command>('End the turn', { type: 'skip', unit: id })

/** Asks for d10 − d10. `7-4` is as good an answer as `3`. */
export function askTest(
  what: string,
  added: number,
  preview: (roll: number) => string,
  next: Ask<Command>['next'],
) {
  return askRoll(what, TEST, next, { added, signed: true, preview })
}

export const setMode = (actor: Unit, mode: Mode) =>
  set(actor, MODES[mode].toLowerCase(), { mode }, true)

export function otherStance(fight: Fight, actor: Unit, yards: number) {
  const stance = isGunfighting(chosenTier(fight.rules), actor, yards)
    ? 'marksmanship'
    : 'gunfighting'
  return { label: titled(stance), command: set(actor, titled(stance), { stance }, true) }
}

function modeFigure(fight: Fight, actor: Unit, gun: Gun): ShownFigure<Command> {
  const mode = fireMode(fight, actor, gun)
  const has = fireModes(fight, actor, gun)
  const pickMode = (one: Mode) =>
    option(MODES[one], setMode(actor, one), has.includes(one) ? undefined : 'not this weapon')
  const automatic = chosenTier(fight.rules).coverFire !== null
  const shots = (typed: number) =>
    set(actor, 'full-auto', { mode: 'auto', autoShots: Math.max(1, typed) }, true)
  const text = mode === 'auto' ? `${MODES.auto} ×${shotsFor(actor, mode)}` : MODES[mode]
  return wordFigure('Fire mode', text, () =>
    choose('Fire mode', [
      pickMode('single'),
      pickMode('burst'),
      automatic && pickMode('auto'),
      automatic &&
        option('Full-auto, with so many shots', () => askNumber('How many shots', shots)),
    ]),
  )
}

/** `15 + dice against 14`. */
function sumTerms(actor: Unit, plan: Plan, working: Working) {
  const total = figure('To hit', plan.total, working.total, (typed) =>
    set(actor, `${typed} to hit`, { bonus: actor.bonus + typed - plan.total }, true),
  )
  const difficulty = figure('Difficulty', plan.difficulty, working.difficulty, (typed) =>
    set(actor, `difficulty ${typed}`, { harder: actor.harder + typed - plan.difficulty }, true),
  )
  return [total, '+ dice against', difficulty]
}

function askAttack(fight: Fight, what: string, plan: Plan, command: (roll?: number) => Command) {
  const preview = (roll: number) =>
    `${plain(plan.total + roll)} against ${plain(plan.difficulty)}: ${outcomeText(settings(fight.rules), plan, roll)}`
  return askTest(what, plan.total, preview, (roll) => run(command(roll)))
}

function resistFigure(target: Unit): ShownFigure<Command> {
  const pickTrait = (resists: Unit['resists'], value: number) => {
    const trait = titled(resists)
    return option(`${trait} ${value}`, set(target, `resists with ${trait}`, { resists }, true))
  }
  return wordFigure('Opposed by', titled(target.resists), () =>
    choose(`${unitLabel(target)} resists with`, [
      pickTrait('prowess', target.sheet.prowess),
      pickTrait('wrestling', specialised(target.sheet, 'wrestling')),
    ]),
  )
}

/** With a `zone`, it is the attack that this cover fire owes. */
export function shotLines(fight: Fight, actor: Unit, gun: Gun, target: Unit, zone?: Zone) {
  const tier = chosenTier(fight.rules)
  const working = newWorking()
  const plan = planShot(fight, actor, gun, target, zone, working)
  const yards = zone?.yards ?? distanceBetween(fight, actor, target)
  const close = isGunfighting(tier, actor, yards)
  const far = tier.opposed ? `${yards} yd` : distanceText(tier.scale, yards)
  const moveArea = (typed: number): Command => ({ type: 'areaRange', unit: actor.id, yards: typed })
  const range = zone
    ? wordFigure('Range', far, () => askNumber('Yards to the area', moveArea))
    : rangeFigure({ game, fight, actor, target }, far)
  const stance = wordFigure('Stance', close ? 'Gunfighting' : 'Marksmanship', () =>
    run(otherStance(fight, actor, yards).command),
  )
  const grappled = close && stepAt(tier.gunfighting ?? [], yards).difficulty === null
  const attack = [
    ...sumTerms(actor, plan, working),
    ...(zone ? [] : ['·', modeFigure(fight, actor, gun)]),
  ]
  const defence = [
    range,
    '·',
    wordFigure('Cover', groundText(fight, target), () => coverFlow(fight, target)),
    ...(coverAgainst(fight, gun, target) < target.cover ? ['pierced'] : []),
    ...(grappled ? ['·', resistFigure(target)] : []),
    '· S/W',
    figure('Stun/Wound', plan.stun, working.stun),
  ]
  const lines = compact<CardLine<Command>>([
    { label: gun.name, terms: attack },
    tier.gunfighting && { label: 'Stance', terms: [stance] },
    { label: unitLabel(target), terms: defence },
  ])
  const command = (roll?: number): Command =>
    zone
      ? { type: 'coverFireAttack', roll }
      : { type: 'shoot', unit: actor.id, target: target.id, roll }
  return { lines, ask: askAttack(fight, 'Shoot', plan, command) }
}

export function clubLines(fight: Fight, actor: Unit, target: Unit) {
  const working = newWorking()
  const plan = planClub(fight, actor, target, undefined, working)
  const blow = { type: 'club', unit: actor.id, target: target.id } as const
  const ask: Ask<Command> = {
    kind: 'ask',
    prompt: 'The blow’s base Stun/Wound',
    onEmpty: `Strength ${actor.sheet.strength}`,
    next: (base) => askAttack(fight, 'Strike', plan, (roll) => ({ ...blow, base, roll })),
  }
  const terms = sumTerms(actor, plan, working)
  return { lines: [{ label: `A blow at ${unitLabel(target)}`, terms }], ask }
}
