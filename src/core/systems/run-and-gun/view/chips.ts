import { poolText } from '../../../dice/notation'
import { unitName } from '../../../fight/combatants'
import { endingText } from '../../../fight/effects'
import type { Effect } from '../../../fight/schema'
import { counted } from '../../../words'
import { EFFECT } from '../fight/effects'
import { runRound } from '../fight/movement/flight'
import type { Fight, Group, Unit } from '../fight/schema'
import { flightText } from '../sheet/write-stat-line'
import { askNumber, choose, option, type Chip } from './types'

function effectChip(
  fight: Fight,
  { kind, value, source, ends }: Effect,
): Pick<Chip, 'label' | 'text' | 'tone' | 'ruling' | 'onField'> | undefined {
  switch (kind) {
    case EFFECT.closing:
      return { label: 'Closing', text: 'Dodge or Drive is halved', tone: 'bad', ruling: 'closing' }
    case EFFECT.cover:
      return {
        label: `Cover +${value}`,
        text: 'Half at Close range and none at Intimate',
        tone: 'good',
        onField: 'ground',
      }
    case EFFECT.coverFire:
      return {
        label: `Covered +${value}`,
        text: `${unitName(fight, source)}’s cover fire adds to defence`,
        tone: 'good',
        ruling: 'coverFire',
      }
    case EFFECT.combo:
      return {
        label: `Combo +${value}`,
        text: `Payload dice on each hit in round ${ends.round}`,
        tone: 'good',
      }
    case EFFECT.guarded:
      return {
        label: 'Took a hit',
        text: 'Cannot take another for an ally',
        tone: 'plain',
        ruling: 'takeTheHit',
      }
    case EFFECT.collected:
      return { label: 'Stays put', text: 'Has picked up gear, and so does not move', tone: 'plain' }
    case EFFECT.noAttack:
      return { label: 'No attack', text: 'The attack has been given up', tone: 'bad' }
    default:
      return undefined
  }
}

const plainChip = (label: string, text: string, tone: Chip['tone'] = 'plain'): Chip => ({
  label,
  text,
  tone,
  public: true,
})

export function dropLabel(fight: Fight, { speed, lands }: NonNullable<Group['drop']>): string {
  return `Drop ${Math.min(speed, speed - (lands - fight.round) + 1)}/${speed}`
}

export function runLabel(fight: Fight, group: Group): string {
  if (!group.flight || !group.run) return 'In the sky'
  return `${group.flight.pattern === 'strafe' ? 'Strafe' : 'Hover'} ${runRound(fight, group)}/${group.flight.length}`
}

export function airChips(fight: Fight, group: Group): Chip[] {
  if (group.drop?.lands) {
    const text = `At Medium range to all, with no moves or cover, until the start of round ${group.drop.lands}`
    return [{ ...plainChip(dropLabel(fight, group.drop), text), onField: 'air' }]
  }
  return group.flight
    ? [{ ...plainChip(runLabel(fight, group), flightText(group.flight)), onField: 'air' }]
    : []
}

function stateChips(unit: Unit): Chip[] {
  if (unit.lingers)
    return [
      {
        ...plainChip('Last shot', 'Dropped in a tie, and still has this turn', 'bad'),
        ruling: 'ties',
      },
    ]
  if (unit.state === 'down')
    return [{ ...plainChip('Dying', 'Down until healed', 'bad'), ruling: 'dying' }]
  if (unit.state === 'fled') return [plainChip('Fled', 'Has left the fight')]
  if (unit.state === 'up') return []
  if (unit.perks.immortal > 0)
    return [plainChip('Dead, for now', 'Immortal: returns when the GM allows', 'bad')]
  return [plainChip(unit.chassis ? 'Destroyed' : 'Dead', 'Out of the fight', 'bad')]
}

export function unitChips(fight: Fight, unit: Unit): Chip[] {
  const chips = stateChips(unit)
  if (unit.state === 'dead' || unit.state === 'fled') return chips
  if (unit.fire) {
    const label = `Fire ${poolText(unit.fire.dice, unit.fire.die)}`
    const edit = () =>
      askNumber(`${label}: how many dice (0 puts it out)`, (fireDice) => ({
        type: 'edit',
        units: [unit.id],
        edit: { fireDice },
      }))
    chips.push({
      label,
      text: 'Burns at the start of each round with half as many dice, until none are left',
      tone: 'bad',
      ruling: 'fire',
      public: true,
      edit,
    })
  }
  if (unit.pinned > 0)
    chips.push(
      plainChip(
        'In the wreck',
        `No dodge until free, in ${counted(unit.pinned, 'more move')}`,
        'bad',
      ),
    )
  for (const effect of unit.effects) {
    const chip = effectChip(fight, effect)
    if (!chip) continue
    const edit = () =>
      choose(chip.label, [
        option('End it now', { type: 'endEffect', unit: unit.id, kind: effect.kind }),
      ])
    chips.push({
      ...chip,
      public: true,
      until: `to R${effect.ends.round}`,
      text: `${chip.text}, ${endingText(fight, effect.ends)}`,
      edit,
    })
  }
  if (unit.protected)
    chips.push(plainChip('Protected', 'A protected target has no turn, and gets no Friend Points'))
  if (unit.notes) chips.push({ label: 'Note', text: unit.notes, tone: 'plain' })
  return chips
}
