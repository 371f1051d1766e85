/** An explosive, from where it lands to whom it wounds. */
import { unitLabel, unitName } from '../../../fight/combatants'
import { rollStep } from '../../../fight/roll-step'
import type { Id } from '../../../fight/schema'
import type { RuleContext } from '../../../fight/context'
import { unitAt, unitGroup } from '../../../fight/units'
import { capitalised } from '../../../words'
import type { Plan } from './plan'
import { dudRoll, fumbleRoll, IN_THE_FACE, rollPercentile } from './rolls'
import { scatterRoll, SCATTERS, skillRoll } from './rolls'
import type { Result } from './rolls'
import { doNext } from './state'
import type { Answer, Blast, Fight, Reaction, Step, StepOf, StepRule, Unit } from './state'
import { blastHits, caughtAround, evaded, explosiveIn } from './zones'
import { newBlast, scattered, thrownBack } from './zones'

export const REACTIONS: Record<Reaction, string> = {
  kick: 'Kick it away',
  return: 'Throw it back',
  jump: 'Jump on it',
  cover: 'Get behind cover',
}

/** A step that needs an explosive in the air, and does nothing without one. */
function blastRule<Kind extends Step['kind']>(
  rule: (fight: Fight, blast: Blast, step: StepOf<Kind>, ctx: RuleContext, answer: Answer) => void,
): StepRule<Kind> {
  return (fight, step, ctx, answer) => fight.blast && rule(fight, fight.blast, step, ctx, answer)
}

export function launch(fight: Fight, plan: Plan, target: Unit, result: Result): void {
  fight.blast = newBlast(plan, result, caughtAround(fight, target, plan.weapon))
  doNext(fight, { kind: result === 'failure' ? 'scatter' : 'zones', by: plan.by, at: target.id })
}

const scatter = blastRule<'scatter'>((fight, blast, { by, at }, ctx, answer) => {
  const { roll, outcome } = rollStep(ctx, scatterRoll, answer.roll)
  ctx.log?.say(`It scatters, and hits ${SCATTERS[outcome]}`, `1d3 shows ${roll}`)
  fight.blast = scattered(fight, blast, unitAt(fight, at), outcome)
  if (fight.blast) doNext(fight, { kind: 'zones', by, at })
})

const zones = blastRule<'zones'>((fight, blast, { by, at }) => {
  const mayFail = explosiveIn(fight, blast).dud > 0
  doNext(fight, mayFail && { kind: 'dud', by, at }, { kind: 'explode', by, at })
  if (blast.timed) return
  const skill = (id: Id) => unitAt(fight, id).sheet.explosives
  const reacting = blast.close.concat(blast.far).sort((one, other) => skill(other) - skill(one))
  doNext(fight, ...reacting.map((id): Step => ({ kind: 'react', by: id, at: id })))
})

export const hasCoverNear = (fight: Fight, unit: Unit) =>
  unit.cover !== 'none' || unitGroup(fight, unit).terrain.cover > 0

export function usualReaction(fight: Fight, unit: Unit): Reaction | 'nothing' {
  return !fight.blast?.handled ? 'kick' : hasCoverNear(fight, unit) ? 'cover' : 'nothing'
}

const react = blastRule<'react'>((fight, blast, { by, at }, { log }, answer) => {
  const reaction = answer.reaction ?? usualReaction(fight, unitAt(fight, by))
  if (reaction === 'nothing') return
  if (reaction !== 'cover') {
    if (blast.handled) log?.warn('Someone has already tried to handle it.')
    blast.handled = true
  }
  doNext(fight, { kind: 'evade', by, at, reaction, skill: 'explosives' })
})

type Skill = StepOf<'evade'>['skill']

export const evadeSkill = (unit: Unit, skill: Skill) =>
  skill === 'strength' ? unit.strength : unit.sheet[skill]

export const evadeRoll = (fight: Fight, unit: Unit, skill: Skill) =>
  skillRoll(evadeSkill(unit, skill) + unit.bonus, fight.rules)

const evade = blastRule<'evade'>((fight, blast, step, ctx, answer) => {
  const { by, at, reaction } = step
  const unit = unitAt(fight, by)
  const { roll, outcome } = rollPercentile(ctx, evadeRoll(fight, unit, step.skill), answer.roll)
  const fails = outcome === 'failure'
  ctx.log?.cite(
    'reactions',
    `${unitLabel(unit)} tries to ${REACTIONS[reaction].toLowerCase()}, and ${fails ? 'fails' : 'does'}`,
    `${roll} against ${capitalised(step.skill)} ${evadeSkill(unit, step.skill) + unit.bonus}`,
  )
  unit.bonus = 0
  if (fails) return
  fight.blast = evaded(fight, blast, by, reaction)
  if (reaction === 'cover' && unit.cover === 'none') unit.cover = 'partial'
  if (reaction === 'return') doNext(fight, { kind: 'fumble', by, at })
})

const fumble = blastRule<'fumble'>((fight, blast, { by }, ctx, answer) => {
  const { roll, outcome: early } = rollPercentile(ctx, fumbleRoll, answer.roll)
  const [holder, owner] = [unitName(fight, by), unitName(fight, blast.owner)]
  const text = early ? `It is still in ${holder}’s hand` : `It flies back at ${owner}`
  ctx.log?.say(text, `${roll} against ${IN_THE_FACE}%`)
  fight.blast = thrownBack(fight, blast, by, early)
  if (early) return
  // The GM places it afresh, which queues the dud and the explosion again.
  while (['react', 'dud', 'explode'].includes(fight.steps.at(-1)?.kind ?? '')) fight.steps.pop()
  doNext(fight, { kind: 'zones', by, at: blast.owner })
})

const dud = blastRule<'dud'>((fight, blast, _, ctx, answer) => {
  const weapon = explosiveIn(fight, blast)
  const { roll, outcome: isDud } = rollPercentile(ctx, dudRoll(weapon), answer.roll)
  ctx.log?.say(isDud ? 'It is a dud' : 'It is no dud', `${roll} against ${weapon.dud}%`)
  if (isDud) fight.blast = null
})

const explode = blastRule<'explode'>((fight, blast, _, { log }) => {
  const hits = blastHits(fight, blast)
  const { name } = explosiveIn(fight, blast)
  log?.cite('blast', `The ${name} goes off, and catches ${hits.length || 'no one'}`)
  doNext(fight, ...hits)
  fight.blast = null
})

export const BLAST_RULES = { scatter, zones, react, evade, fumble, dud, explode }
