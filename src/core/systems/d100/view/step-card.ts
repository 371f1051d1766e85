/** The card while a round resolves. */
import type { DiceStep } from '../../../definition/dice-step'
import { unitLabel, unitName } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { askRoll, choose, option, pick, run } from '../../../fight/view/flows'
import type { Ask, Card } from '../../../fight/view/view'
import { capitalised, counted, listed, plain } from '../../../words'
import type { Command } from '../engine'
import { evadeSkill, hasCoverNear, REACTIONS, usualReaction } from '../fight/blast'
import { woundText } from '../fight/harm'
import { orderText } from '../fight/orders'
import { headshotOn, orderWarnings } from '../fight/plan'
import * as rolls from '../fight/rolls'
import { RESULT_WORDS } from '../fight/shooting'
import {
  isOut,
  actorAndTarget,
  type Answer,
  type Blast,
  type Fight,
  type Reaction,
  type Step,
  type StepOf,
} from '../fight/state'
import { explosiveIn } from '../fight/zones'
import { attackLines, bodyLine } from './lines'
import { plainSkill } from './row'

type Shown = Partial<Card<Command>> & Pick<Card<Command>, 'ask'>

const say = (answer: Answer): Command => ({ type: 'answer', ...answer })

/** Asks for a step's total. `describe` says what a total that is being typed would come to. */
function askStep<Outcome>(
  what: string,
  step: DiceStep<Outcome>,
  describe?: (outcome: Outcome, total: number) => string,
  added = 0,
): Ask<Command> {
  return {
    ...askRoll(what, step.dice, (roll) => run(say({ roll })), added),
    preview: describe && ((total) => describe(step.outcome(total), total)),
  }
}

function askSkill(fight: Fight, what: string, skill: number): Ask<Command> {
  return askStep(`${what}, under ${skill}`, rolls.skillRoll(skill, fight.rules), (result) =>
    capitalised(RESULT_WORDS[result]),
  )
}

function choiceCard(fight: Fight, step: StepOf<'choice'>): Shown {
  const [unit, target] = actorAndTarget(fight, step)
  const foes = [
    target,
    ...unit.foes.filter((id) => id !== target.id).map((id) => unitAt(fight, id)),
  ]
  const whom = (label: string, act: 'hit' | 'block') => {
    const chosen = (foe: Id) => run(say({ act, foe }))
    return {
      label,
      next: () => (foes.length > 1 ? pick(`${label} whom`, foes, chosen) : chosen(target.id)),
    }
  }
  const threats = [...fight.steps.filter(({ kind }) => kind === 'choice'), ...fight.choices].filter(
    ({ by }) => unit.foes.includes(by),
  )
  return {
    title: `${unitLabel(unit)} chooses`,
    subtitle:
      threats.length > 0
        ? `${listed(threats.map(({ by }) => unitName(fight, by)))} succeeded too`
        : 'No opponent succeeded',
    ask: choose(step.critical ? 'A critical in melee' : 'A success in melee', [
      whom(step.critical ? 'Hit, and place it' : 'Hit', 'hit'),
      option('Flee', say({ act: 'flee' })),
      step.critical ? option('Block everyone', say({ act: 'blockAll' })) : whom('Block', 'block'),
    ]),
  }
}

function blastCard(fight: Fight, step: Step, blast: Blast): Shown {
  const unit = unitAt(fight, step.by)
  const weapon = explosiveIn(fight, blast)
  const names = (ids: Id[]) => [
    ids.length > 8
      ? `${ids.length} combatants`
      : listed(ids.map((id) => unitName(fight, id))) || 'no one',
  ]
  const base = {
    title: `${unitName(fight, blast.owner)}’s ${weapon.name}`,
    targets: [...blast.close, ...blast.far],
    lines: [
      { label: weapon.penetrating ? 'Cone' : 'Close area', terms: names(blast.close) },
      ...(weapon.area.length > 1 ? [{ label: 'Far area', terms: names(blast.far) }] : []),
    ],
  }
  switch (step.kind) {
    case 'scatter':
      return {
        ...base,
        ask: askStep('Scatter', rolls.scatterRoll, (to) => `It hits ${rolls.SCATTERS[to]}`),
      }
    case 'react': {
      const hints = {
        kick: 'no one is hurt',
        return: '50% in the face',
        jump: 'double wounds, alone',
        cover: hasCoverNear(fight, unit) ? 'one zone less' : 'if there is any',
      }
      const all = new Set([
        usualReaction(fight, unit),
        ...(Object.keys(REACTIONS) as Reaction[]),
        'nothing' as const,
      ])
      const options = [...all].map((reaction) =>
        reaction === 'nothing'
          ? option('Nothing', say({ reaction }))
          : option(REACTIONS[reaction], say({ reaction }), hints[reaction]),
      )
      return {
        ...base,
        subtitle: blast.handled ? 'Someone has tried to handle it' : '',
        ask: choose(`${unitLabel(unit)} reacts`, options),
      }
    }
    case 'evade': {
      const skill = evadeSkill(unit, step.skill)
      return {
        ...base,
        lines: [
          ...base.lines,
          {
            label: unitLabel(unit),
            terms: [capitalised(step.skill), plainSkill(unit, step.skill, skill)],
          },
        ],
        ask: askSkill(fight, REACTIONS[step.reaction], skill + unit.bonus),
      }
    }
    case 'fumble':
      return {
        ...base,
        ask: askStep(`In the face on ${rolls.IN_THE_FACE} or less`, rolls.fumbleRoll),
      }
    case 'dud':
      return { ...base, ask: askStep(`A dud on ${weapon.dud} or less`, rolls.dudRoll(weapon)) }
    default:
      return {
        ...base,
        subtitle: 'A row’s key moves it: close, far, clear',
        ask: choose('Who is caught', [option('As shown', say({}))]),
      }
  }
}

function shownFor(fight: Fight, step: Step): Shown {
  const [unit, target] = actorAndTarget(fight, step)
  switch (step.kind) {
    case 'draw':
      return {
        title: `${unitLabel(unit)} draws`,
        subtitle:
          step.rival === null
            ? 'The better margin shoots first'
            : `The margin to beat is ${plain(step.rival)}`,
        lines: [
          {
            label: 'Quickdraw',
            terms: ['Firearms', plainSkill(unit, 'firearms', unit.sheet.firearms)],
          },
        ],
        ask: askStep(
          'Quickdraw',
          rolls.drawRoll(unit.sheet.firearms + unit.bonus),
          (margin) => `A margin of ${plain(margin)}`,
        ),
      }
    case 'attack':
    case 'brawl': {
      if (!unit.order) break
      const { plan, lines } = attackLines(fight, unit, target, unit.order)
      return {
        title: `${unitLabel(unit)}: ${orderText(fight, unit, unit.order)}`,
        subtitle: isOut(unit)
          ? 'Down, but all act at once'
          : isOut(target)
            ? 'The target has dropped'
            : 'Resolving',
        lines,
        warnings: orderWarnings(fight, unit, target, unit.order),
        ask: askSkill(fight, step.kind === 'brawl' ? 'Melee' : 'To hit', plan.skill),
      }
    }
    case 'choice':
      return choiceCard(fight, step)
    case 'burst':
      return {
        ask: askStep(
          'Bullets that hit',
          rolls.burstRoll(step),
          (bullets) => `${bullets} of ${step.fired}`,
        ),
      }
    case 'pellets':
      return { ask: askStep('Hits at close range', rolls.pelletRoll(step)) }
    case 'shrapnel':
      return {
        ask: askStep(
          `Hits from the blast${step.times > 1 ? ', to be doubled' : ''}`,
          rolls.shrapnelRoll(step),
        ),
      }
    case 'place': {
      const head = {
        kill: 'kills',
        saved: 'a wound, for the heavy armor',
        wound: 'a wound, past armor',
        stopped: 'the armor stops it',
      }[headshotOn(fight, target, step.blow)]
      const places = (['head', 'body', 'arm', 'leg'] as const).map((place) =>
        option(capitalised(place), say({ place }), place === 'head' ? head : undefined),
      )
      return { ask: choose('A critical: where does it hit', places) }
    }
    case 'wound':
      return {
        subtitle: `${counted(step.more + 1, 'wound')} to roll`,
        ask: askStep(
          `${unitLabel(target)}’s wound`,
          rolls.woundRoll(target.strength, step.blow),
          (left, die) => capitalised(woundText(target, die + step.blow.mod, left)),
          step.blow.mod,
        ),
      }
    case 'limb':
      return {
        ask: choose(`Is the ${step.place} incapacitated`, [
          option('Yes', say({})),
          option('No', say({ disabled: false })),
        ]),
      }
    case 'stun':
      return { ask: askSkill(fight, `${unitLabel(target)} resists stun`, target.strength) }
  }
  return fight.blast
    ? blastCard(fight, step, fight.blast)
    : { ask: choose('Resolving', [option('Go on', say({}))]) }
}

export function stepCard(fight: Fight, step: Step): Card<Command> {
  const [unit, target] = actorAndTarget(fight, step)
  return {
    title: `${unitLabel(unit)} hits ${unitLabel(target)}`,
    subtitle: '',
    actor: unit.id,
    targets: [target.id],
    lines: [bodyLine(fight, target)],
    warnings: [],
    ...shownFor(fight, step),
  }
}
