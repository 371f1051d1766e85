/** The card while a round resolves. */
import type { DiceStep } from '../../../definition/dice-step'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { unitAt, unitsAt } from '../../../fight/units'
import { askRoll, choose, compact, option, pick, run } from '../../../fight/view/flows'
import type { Ask, Card, CardDraft } from '../../../fight/view/view'
import { capitalised, counted, listed, plain } from '../../../words'
import type { Command } from '../engine'
import { BLAST_RULES, evadeSkill, hasCoverNear, REACTIONS, usualReaction } from '../fight/blast'
import { woundText } from '../fight/harm'
import { orderText } from '../fight/orders'
import { headshotOn, orderWarnings } from '../fight/plan'
import * as rolls from '../fight/rolls'
import { RESULT_WORDS } from '../fight/shooting'
import { actorAndTarget, isOut } from '../fight/state'
import type {
  Answer,
  Blast,
  Blow,
  Fight,
  Order,
  Reaction,
  Step,
  StepOf,
  Unit,
} from '../fight/state'
import { explosiveIn } from '../fight/zones'
import { attackLines, bodyLine } from './card'
import { skillLine } from './row'

const say = (answer: Answer): Command => ({ type: 'answer', ...answer })

/** Asks for a step's total. `describe` says what a total that is being typed would come to. */
function askStep<Outcome>(
  what: string,
  step: DiceStep<Outcome>,
  describe?: (outcome: Outcome, total: number) => string,
  added = 0,
): Ask<Command> {
  const preview = describe && ((total: number) => describe(step.outcome(total), total))
  return askRoll(what, step.dice, (roll) => run(say({ roll })), { added, preview })
}

function askSkill(fight: Fight, what: string, skill: number): Ask<Command> {
  return askStep(`${what}, under ${skill}`, rolls.skillRoll(skill, fight.rules), (result) =>
    capitalised(RESULT_WORDS[result]),
  )
}

function choiceCard(fight: Fight, step: StepOf<'choice'>): CardDraft<Command> {
  const [unit, target] = actorAndTarget(fight, step)
  const foes = unitsAt(fight, [...new Set([target.id, ...unit.foes])])
  function whom(label: string, act: 'hit' | 'block') {
    const chosen = (foe: Id) => run(say({ act, foe }))
    return option<Command>(label, () =>
      foes.length > 1 ? pick(`${label} whom`, foes, chosen) : chosen(target.id),
    )
  }
  const rivals = [...fight.steps.filter(({ kind }) => kind === 'choice'), ...fight.choices]
    .filter(({ by }) => unit.foes.includes(by))
    .map(({ by }) => unitName(fight, by))
  return {
    title: `${unitLabel(unit)} chooses`,
    subtitle: rivals.length > 0 ? `${listed(rivals)} succeeded too` : 'No opponent succeeded',
    ask: choose(step.critical ? 'A critical in melee' : 'A success in melee', [
      whom(step.critical ? 'Hit, and place it' : 'Hit', 'hit'),
      option('Flee', say({ act: 'flee' })),
      step.critical ? option('Block everyone', say({ act: 'blockAll' })) : whom('Block', 'block'),
    ]),
  }
}

function askReaction(fight: Fight, unit: Unit) {
  const hints = {
    kick: 'no one is hurt',
    return: '50% in the face',
    jump: 'double wounds, alone',
    cover: hasCoverNear(fight, unit) ? 'one zone less' : 'if there is any',
  }
  const all = [...(Object.keys(REACTIONS) as Reaction[]), 'nothing' as const]
  const options = [...new Set([usualReaction(fight, unit), ...all])].map((reaction) =>
    reaction === 'nothing'
      ? option('Nothing', say({ reaction }))
      : option(REACTIONS[reaction], say({ reaction }), hints[reaction]),
  )
  return choose(`${unitLabel(unit)} reacts`, options)
}

function askPlace(fight: Fight, target: Unit, blow: Blow) {
  const head = {
    kill: 'kills',
    saved: 'a wound, for the heavy armor',
    wound: 'a wound, past armor',
    stopped: 'the armor stops it',
  }[headshotOn(fight, target, blow)]
  const places = (['head', 'body', 'arm', 'leg'] as const).map((place) =>
    option(capitalised(place), say({ place }), place === 'head' ? head : undefined),
  )
  return choose('A critical: where does it hit', places)
}

/** What a step asks, where its card needs nothing else of its own. */
function question(fight: Fight, step: Step): Card<Command>['ask'] {
  const [unit, target] = actorAndTarget(fight, step)
  switch (step.kind) {
    case 'burst':
      return askStep('Bullets that hit', rolls.burstRoll(step), (hit) => `${hit} of ${step.fired}`)
    case 'pellets':
      return askStep('Hits at close range', rolls.pelletRoll(step))
    case 'shrapnel': {
      const doubled = step.times > 1 ? ', to be doubled' : ''
      return askStep(`Hits from the blast${doubled}`, rolls.shrapnelRoll(step))
    }
    case 'place':
      return askPlace(fight, target, step.blow)
    case 'wound':
      return askStep(
        `${unitLabel(target)}’s wound`,
        rolls.woundRoll(target.strength, step.blow),
        (left, die) => capitalised(woundText(target, die + step.blow.mod, left)),
        step.blow.mod,
      )
    case 'limb':
      return choose(`Is the ${step.place} incapacitated`, [
        option('Yes', say({})),
        option('No', say({ disabled: false })),
      ])
    case 'stun':
      return askSkill(fight, `${unitLabel(target)} resists stun`, target.strength)
    case 'scatter':
      return askStep('Scatter', rolls.scatterRoll, (to) => `It hits ${rolls.SCATTERS[to]}`)
    case 'zones':
      return choose('Who is caught', [option('As shown', say({}))])
    case 'react':
      return askReaction(fight, unit)
    case 'evade':
      return askSkill(fight, REACTIONS[step.reaction], evadeSkill(unit, step.skill) + unit.bonus)
    case 'fumble':
      return askStep(`In the face on ${rolls.IN_THE_FACE} or less`, rolls.fumbleRoll)
    default:
      return choose('Resolving', [option('Go on', say({}))])
  }
}

const MOST_NAMED = 8

function blastCard(fight: Fight, step: Step, blast: Blast): CardDraft<Command> {
  const unit = unitAt(fight, step.by)
  const weapon = explosiveIn(fight, blast)
  const area = (label: string, ids: Id[]) => {
    const names = listed(ids.map((id) => unitName(fight, id))) || 'no one'
    return { label, terms: [ids.length > MOST_NAMED ? `${ids.length} combatants` : names] }
  }
  const handled = step.kind === 'react' && blast.handled ? 'Someone has tried to handle it' : ''
  return {
    title: `${unitName(fight, blast.owner)}’s ${weapon.name}`,
    subtitle: step.kind === 'zones' ? 'A row’s key moves it: close, far, clear' : handled,
    targets: [...blast.close, ...blast.far],
    lines: compact([
      area(weapon.penetrating ? 'Cone' : 'Close area', blast.close),
      weapon.area.length > 1 && area('Far area', blast.far),
      step.kind === 'evade' && skillLine(unitLabel(unit), unit, step.skill),
    ]),
    ask:
      step.kind === 'dud'
        ? askStep(`A dud on ${weapon.dud} or less`, rolls.dudRoll(weapon))
        : question(fight, step),
  }
}

function drawCard(unit: Unit, { rival }: StepOf<'draw'>): CardDraft<Command> {
  const roll = rolls.drawRoll(unit.sheet.firearms + unit.bonus)
  return {
    title: `${unitLabel(unit)} draws`,
    subtitle:
      rival === null ? 'The better margin shoots first' : `The margin to beat is ${plain(rival)}`,
    lines: [skillLine('Quickdraw', unit, 'firearms')],
    ask: askStep('Quickdraw', roll, (margin) => `A margin of ${plain(margin)}`),
  }
}

function attackCard(fight: Fight, step: Step, order: Order): CardDraft<Command> {
  const [unit, target] = actorAndTarget(fight, step)
  const { plan, lines } = attackLines(fight, unit, target, order)
  const resolving = isOut(target) ? 'The target has dropped' : 'Resolving'
  return {
    title: `${unitLabel(unit)}: ${orderText(fight, unit, order)}`,
    subtitle: isOut(unit) ? 'Down, but all act at once' : resolving,
    lines,
    warnings: orderWarnings(fight, unit, target, order),
    ask: askSkill(fight, step.kind === 'brawl' ? 'Melee' : 'To hit', plan.skill),
  }
}

function ownParts(fight: Fight, step: Step): CardDraft<Command> {
  const unit = unitAt(fight, step.by)
  if (step.kind === 'draw') return drawCard(unit, step)
  if (step.kind === 'choice') return choiceCard(fight, step)
  if ('turn' in step && unit.order) return attackCard(fight, step, unit.order)
  if (fight.blast && step.kind in BLAST_RULES) return blastCard(fight, step, fight.blast)
  const subtitle = step.kind === 'wound' ? `${counted(step.more + 1, 'wound')} to roll` : ''
  return { subtitle, ask: question(fight, step) }
}

export function stepCard(fight: Fight): CardDraft<Command> | undefined {
  const step = fight.steps.at(-1)
  if (!step) return undefined
  const [unit, target] = actorAndTarget(fight, step)
  return {
    title: `${unitLabel(unit)} hits ${unitLabel(target)}`,
    actor: unit.id,
    targets: [target.id],
    lines: [bodyLine(fight, target)],
    ...ownParts(fight, step),
  }
}
