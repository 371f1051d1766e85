/** Laying down cover fire, and keeping track of who is under it. */
import { currentActor, isUp } from '../../../fight/actors'
import { unitName } from '../../../fight/combatants'
import type { Id } from '../../../fight/schema'
import { unitAt } from '../../../fight/units'
import { pickFoe, type Acting } from '../../../fight/view/acting'
import { choose, chooseIfSeveral, form, option, pickAnyone, run } from '../../../fight/view/flows'
import type { Flow, TrayItem } from '../../../fight/view/view'
import { number } from '../../../forms/fields'
import { Refusal } from '../../../refusal'
import { listed, signed } from '../../../words'
import type { Command } from '../engine'
import { areaAround, BEST_BONUS, CASES, coverFireBonus } from '../fight/cover-fire'
import { coverFireWarnings, FEET_STEP, SHOTS_STEP, zoneText } from '../fight/cover-fire'
import { loaded, type Fight, type Unit, type Zone } from '../fight/state'
import { game } from '../game'
import { chosenTier } from '../tiers'

const WIDTHS = [5, 10, 15, 20]
const MOST_NAMED = 4

function unitNames(fight: Fight, ids: readonly Id[]): string {
  const names = ids.slice(0, MOST_NAMED).map((id) => unitName(fight, id))
  if (ids.length > MOST_NAMED) names.push(`${ids.length - MOST_NAMED} more`)
  return listed(names) || 'no one'
}

function sizeFlow(fight: Fight, actor: Unit, target: Unit): Flow<Command> {
  const tier = chosenTier(fight.rules)
  const left = loaded(fight, actor)
  const aimed = { type: 'coverFire', unit: actor.id, target: target.id } as const
  const lay = (feet: number, shots: number): Command => ({ ...aimed, feet, shots })
  const caught = (feet: number) => unitNames(fight, areaAround(fight, target, feet))
  const sized = (label: string, feet: number, shots: number) => {
    const bonus = signed(coverFireBonus(tier, feet, Math.min(shots, left)))
    const hint = shots > left ? `${bonus} with the ${left} loaded` : bonus
    return option(label, lay(feet, shots), hint)
  }
  if (tier.coverFire === 'cases')
    return choose(
      'How much fire',
      CASES.map(({ feet, shots }) => sized(`${feet} ft, ${shots} shots`, feet, shots)),
    )

  function howMany(feet: number) {
    const steps = feet / FEET_STEP + 1 + BEST_BONUS
    const options = Array.from({ length: steps }, (_, index) => (index + 1) * SHOTS_STEP)
      .filter((shots) => shots < left + SHOTS_STEP || shots === SHOTS_STEP)
      .map((shots) => sized(`${shots} shots`, feet, shots))
    return choose('How many shots a turn', options)
  }
  const read = ({ feet, shots }: { feet: number; shots: number }) => {
    if (feet >= 1 && shots >= 1) return [feet, shots] as const
    throw new Refusal('The width and the shots are each at least 1.')
  }
  const anySize = form({
    prompt: 'Cover fire',
    submit: 'Fire',
    values: { feet: 25, shots: 30 },
    fields: ({ feet, shots }, part) => [
      number('Width in feet', feet, part('feet')),
      number('Shots a turn', shots, part('shots')),
    ],
    preview(values) {
      const [feet, shots] = read(values)
      const size = zoneText(fight, { feet, fired: Math.min(shots, left) })
      return [`${size}, on ${caught(feet)}`, ...coverFireWarnings(fight, actor, feet, shots)]
    },
    next: (values) => run(lay(...read(values))),
  })
  return choose<Command>('How wide', [
    ...WIDTHS.map((feet) => option<Command>(`${feet} ft`, () => howMany(feet))),
    option('Any size', () => anySize),
  ])
}

export function coverFireFlow(acting: Acting<Fight>): Flow<Command> {
  const around = (foe: Id) => sizeFlow(acting.fight, acting.actor, unitAt(acting.fight, foe))
  return pickFoe(acting, 'Cover the area around whom', around)
}

/** The current actor comes first, as the likeliest to be on the move. */
function pickFor(fight: Fight, zone: Zone, how: 'enters' | 'stands' | 'leaves', prompt: string) {
  const actor = currentActor(fight)
  const candidates = fight.units
    .filter((unit) => unit.id !== zone.unit && isUp(game, unit))
    .filter(({ id }) => zone.inside.includes(id) === (how === 'leaves'))
    .sort((one, other) => Number(other === actor) - Number(one === actor))
  const place = (target: Id) => run<Command>({ type: 'area', unit: zone.unit, target, how })
  return pickAnyone(prompt, candidates, place)
}

export function enterFlow(fight: Fight): Flow<Command> {
  const options = fight.zones.map((zone) => {
    const shooter = unitName(fight, zone.unit)
    const prompt = `Who moves into ${shooter}’s cover fire`
    return option<Command>(shooter, () => pickFor(fight, zone, 'enters', prompt))
  })
  return chooseIfSeveral('Whose cover fire', options)
}

export function zoneFlow(fight: Fight, zone: Zone): Flow<Command> {
  const { unit } = zone
  return choose<Command>(`${unitName(fight, unit)}’s cover fire`, [
    option('Someone moves in', () => pickFor(fight, zone, 'enters', 'Who moves in')),
    option('Someone was there already', () => pickFor(fight, zone, 'stands', 'Who is there')),
    option('Someone is not there', () => pickFor(fight, zone, 'leaves', 'Who is not there')),
    option('The shooter dodges', { type: 'ceaseFire', unit, dodges: true }, 'ends it'),
    option('The shooter stops', { type: 'ceaseFire', unit, dodges: false }, 'ends it'),
  ])
}

export function zoneItems(fight: Fight): TrayItem<Command>[] {
  return fight.zones.map((zone) => {
    const inside = zone.inside.filter((id) => isUp(game, unitAt(fight, id)))
    const text = `${unitName(fight, zone.unit)}: ${zoneText(fight, zone)}, on ${unitNames(fight, inside)}`
    return { label: 'Cover fire', text, flow: () => zoneFlow(fight, zone) }
  })
}
