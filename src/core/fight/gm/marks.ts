/** The GM's own conditions, counters and reminders. They work alike in every rule system. */
import { menu, number, onOff, optionalNumber, text } from '../../forms/fields'
import { at } from '../../lookup'
import { Refusal } from '../../refusal'
import { unitName } from '../combatants'
import { endingText } from '../effects'
import type { Ending, Fight, Id, Mark } from '../schema'
import type { Log, RuleContext } from '../context'
import { askNumber, choose, form, option, run } from '../view/flows'
import type { Chip, FormQuestion, TrayItem } from '../view/view'
import type { Gm, GmCommand } from './gm-commands'

const markLabel = ({ kind, label, value }: Mark) =>
  kind === 'counter' ? `${label} ${value}` : label

function isDue(fight: Fight, { at, unit, round }: Ending): boolean {
  if (at === 'never' || fight.round < round) return false
  if (fight.round > round) return true
  if (at === 'round-end') return false
  const turns = fight.turns.filter(({ actors }) => actors.includes(unit))
  return at === 'turn-start'
    ? turns.some(({ id, status }) => status !== 'waiting' || id === fight.current)
    : turns.length > 0 && turns.every(({ status }) => status === 'done')
}

/** Ends the marks whose moment has come. While a round changes, the last one's turns still stand. */
export function endDueMarks(fight: Fight, log: Log | undefined): void {
  const isOver = ({ ends, unit }: Mark) =>
    isDue(fight, ends) || fight.units[unit]?.presence === 'removed'
  const due = fight.marks?.filter(isOver) ?? []
  if (due.length === 0) return
  fight.marks = fight.marks?.filter((mark) => !due.includes(mark))
  for (const mark of due) {
    if (mark.kind === 'reminder')
      log?.warn(`Reminder for ${unitName(fight, mark.unit)}: ${mark.label}`)
    else log?.say(`${markLabel(mark)} ends on ${unitName(fight, mark.unit)}`)
  }
}

export function addMark(fight: Fight, { mark }: Gm<'addMark'>, { log }: RuleContext): void {
  fight.marks ??= []
  fight.marks.push(mark)
  log?.say(`${unitName(fight, mark.unit)}: ${markLabel(mark)}`)
}

export function setCounter(
  fight: Fight,
  { index, value }: Gm<'setCounter'>,
  { log }: RuleContext,
): void {
  const mark = at(fight.marks ?? [], index)
  mark.value = value
  log?.say(`${unitName(fight, mark.unit)}: ${markLabel(mark)}`)
}

export function removeMark(fight: Fight, { index }: Gm<'removeMark'>, { log }: RuleContext): void {
  const mark = at(fight.marks ?? [], index)
  log?.say(`${unitName(fight, mark.unit)}: ${markLabel(mark)} is taken off`)
  fight.marks?.splice(index, 1)
}

function markFlow(mark: Mark, index: number) {
  const count = (value: number): GmCommand => ({ type: 'setCounter', index, value })
  const counter = mark.kind === 'counter'
  return choose<GmCommand>(markLabel(mark), [
    counter && option('One more', count(mark.value + 1)),
    counter && option('One less', count(mark.value - 1)),
    counter && option('Set it', () => askNumber(mark.label, count)),
    option('Take it off', { type: 'removeMark', index }),
  ])
}

const whenText = (fight: Fight, { kind, ends }: Mark) =>
  kind === 'reminder' ? endingText(fight, ends).replace(/^until/, 'at') : endingText(fight, ends)

export function markChips(fight: Fight, units: readonly Id[]): Chip<GmCommand>[] {
  return (fight.marks ?? []).flatMap((mark, index) => {
    if (!units.includes(mark.unit)) return []
    const text = `Your own ${mark.kind}, ${whenText(fight, mark)}`
    const edit = () => markFlow(mark, index)
    return { label: markLabel(mark), text, tone: 'plain', public: mark.public, edit }
  })
}

export function reminders(fight: Fight): TrayItem<GmCommand>[] {
  return (fight.marks ?? []).flatMap((mark, index) => {
    if (mark.kind !== 'reminder') return []
    const text = `${mark.label}, ${whenText(fight, mark)}`
    return { label: 'Reminder', text, flow: () => markFlow(mark, index) }
  })
}

const KINDS = [
  { value: 'condition', label: 'Condition' },
  { value: 'counter', label: 'Counter' },
  { value: 'reminder', label: 'Reminder' },
] as const

/** `actor` is whoever acts now, whose turn can be the anchor too. */
export function markForm(fight: Fight, unit: Id, actor: Id | undefined): FormQuestion<GmCommand> {
  const anchors = [...new Set([unit, actor ?? unit])]
  const moment = (label: string, at: Ending['at'], anchor = unit) => ({ label, at, unit: anchor })
  const moments = [
    moment('When I take it off', 'never'),
    ...anchors.flatMap((anchor) => [
      moment(`Start of ${unitName(fight, anchor)}’s turn`, 'turn-start', anchor),
      moment(`End of ${unitName(fight, anchor)}’s turn`, 'turn-end', anchor),
    ]),
    moment('End of the round', 'round-end'),
  ] as const

  const blank = {
    label: '',
    kind: 'condition' as Mark['kind'],
    value: 1,
    ends: 0,
    round: null as number | null,
    public: false,
  }

  function read({ ends: chosen, round, ...mark }: typeof blank): Mark {
    const label = mark.label.trim()
    const { at, unit: anchor } = moments[chosen] ?? moments[0]
    const next: Ending = { at, unit: anchor, round: fight.round }
    // With no round given, it is the next time that the moment comes.
    const ends = { ...next, round: round ?? fight.round + Number(isDue(fight, next)) }
    if (label === '') throw new Refusal('Type what it is called.')
    if (mark.kind === 'reminder' && ends.at === 'never')
      throw new Refusal('Choose when the reminder is due.')
    if (isDue(fight, ends)) throw new Refusal(`That moment of round ${ends.round} has passed.`)
    return { ...mark, unit, label, ends }
  }

  const endings = moments.map(({ label }, value) => ({ label, value }))
  return form({
    prompt: `A condition, counter or reminder for ${unitName(fight, unit)}`,
    submit: 'Add',
    values: blank,
    fields: (values, part) => [
      text('Name', values.label, part('label')),
      menu('Kind', values.kind, KINDS, part('kind')),
      number('Counts from', values.value, part('value'), { span: 2 }),
      menu('Ends, or is due', values.ends, endings, part('ends'), { span: 5 }),
      optionalNumber('In round', values.round, 'the next', part('round'), { span: 2 }),
      onOff('The players see it', values.public, part('public')),
    ],
    preview: (values) =>
      [read(values)].map((mark) => `${markLabel(mark)}, ${whenText(fight, mark)}`),
    next: (values) => run({ type: 'addMark', mark: read(values) }),
  })
}
