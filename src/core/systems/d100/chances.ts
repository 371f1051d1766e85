/** The exact odds of one attack on one target, by the table's own steps. A critical is put in the head. */
import { afterStep, andThen, certain, chanceThat, everyOutcome } from '../../odds/outcomes'
import type { Outcomes } from '../../odds/outcomes'
import { evadeRoll } from './fight/blast'
import { HEADSHOTS, headshotOn, hitsPastArmor, type Plan } from './fight/plan'
import * as rolls from './fight/rolls'
import { attackHits, land, strike } from './fight/shooting'
import type { Blast, Blow, Fight, Reaction, Step, Unit } from './fight/state'
import { blastHits, evaded, mayReact, newBlast, scattered, thrownBack } from './fight/zones'
import { explodes } from './weapons'

const ENDINGS = {
  miss: 'Not hit',
  stopped: 'Stopped by armor',
  scratch: 'No harm done',
  stunned: 'Stunned',
  wounded: 'Wounded',
  unconscious: 'Unconscious',
  dead: 'Dead',
}
type Ending = keyof typeof ENDINGS

const drops = (ending: Ending) => ending === 'dead' || ending === 'unconscious'

/** How many hits get past armor, unless the attack has ended without them. */
type Hits = number | 'miss' | 'dead'

function followHits(fight: Fight, target: Unit, steps: Step[]): Outcomes<Hits> {
  const follow = (next: Step[]) => followHits(fight, target, next)
  const [step] = steps
  switch (step?.kind) {
    case undefined:
      return certain('miss')
    case 'burst':
      return afterStep(rolls.burstRoll(step), (bullets) => follow(strike(step, bullets)))
    case 'pellets':
      return afterStep(rolls.pelletRoll(step), (count) => follow(land(step, count)))
    case 'shrapnel':
      return afterStep(rolls.shrapnelRoll(step), (count) => follow(land(step, count)))
  }
  let hits = 0
  for (const step of steps) {
    if (step.kind === 'hits') hits += hitsPastArmor(fight, target, step)
    if (step.kind !== 'place') continue
    const { kills, wounds } = HEADSHOTS[headshotOn(fight, target, step.blow)]
    if (kills) return certain('dead')
    hits += Number(wounds)
  }
  return certain(hits)
}

/** The target is alone in the close area, and no one else reacts. */
function followBlast(
  fight: Fight,
  plan: Plan,
  target: Unit,
  result: rolls.Result,
  reaction?: Reaction,
): Outcomes<Step[]> {
  const { id } = target
  function react(blast: Blast | null): Outcomes<Blast | null> {
    if (!blast || !reaction || !mayReact(blast, id)) return certain(blast)
    return afterStep(evadeRoll(fight, target, 'explosives'), (result) => {
      if (result === 'failure') return certain(blast)
      const handled = evaded(fight, blast, id, reaction)
      if (reaction !== 'return') return certain(handled)
      return afterStep(rolls.fumbleRoll, (early) => certain(thrownBack(fight, handled, id, early)))
    })
  }
  const duds = everyOutcome(rolls.dudRoll(plan.weapon))
  const explode = (blast: Blast | null) =>
    andThen(duds, (dud) =>
      certain<Step[]>(blast && !dud ? blastHits(fight, blast).filter(({ at }) => at === id) : []),
    )
  const aimed = newBlast(plan, result, { close: [id], far: [] })
  const landed =
    result === 'failure'
      ? afterStep(rolls.scatterRoll, (to) => certain(scattered(fight, aimed, target, to)))
      : certain(aimed)
  return andThen(andThen(landed, react), explode)
}

/** Gives a function from a number of hits past armor to how the target ends up. */
function harmFrom(fight: Fight, target: Unit, blow: Blow): (hits: Hits) => Outcomes<Ending> {
  const afterWounds: Outcomes<rolls.Health>[] = [certain(target.strength)]
  const wound = (left: rolls.Health) =>
    left === 'dead' ? certain(left) : everyOutcome(rolls.woundRoll(left, blow))
  const health = (wounds: number): Outcomes<rolls.Health> =>
    (afterWounds[wounds] ??= andThen(health(wounds - 1), wound))
  function ending(left: rolls.Health): Ending {
    if (left === 'dead') return left
    return left === 0 ? 'unconscious' : left < target.strength ? 'wounded' : 'scratch'
  }
  return (hits) => {
    if (typeof hits === 'string') return certain(hits)
    if (hits === 0) return certain('stopped')
    if (!blow.stuns) return andThen(health(hits), (left) => certain(ending(left)))
    return afterStep(rolls.stunRoll(fight, target), (out) => certain(out ? 'stunned' : 'scratch'))
  }
}

export function attackOdds(fight: Fight, plan: Plan, target: Unit, reaction?: Reaction) {
  const results = everyOutcome(rolls.skillRoll(plan.skill, fight.rules))
  const steps = andThen(results, (result) =>
    explodes(plan.weapon)
      ? followBlast(fight, plan, target, result, reaction)
      : certain(attackHits(plan, target.id, result)),
  )
  const hits = andThen(steps, (next) => followHits(fight, target, next))
  const endings = andThen(hits, harmFrom(fight, target, plan.blow))
  return {
    hitChance: chanceThat(results, (result) => result !== 'failure'),
    dropChance: chanceThat(endings, drops),
    harmChance: chanceThat(endings, (one) => drops(one) || one === 'wounded' || one === 'stunned'),
    outcomes: (Object.keys(ENDINGS) as Ending[]).flatMap((ending) => {
      const chance = chanceThat(endings, (one) => one === ending)
      return chance ? { label: ENDINGS[ending], chance, drops: drops(ending) } : []
    }),
  }
}
