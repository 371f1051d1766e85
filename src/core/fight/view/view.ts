/**
 * What a rule system shows the tracker, as plain data. The shared screen draws it and walks its
 * flows, so it holds no rules and never asks which system it has.
 */
import type { Command } from '../../definition/commands'
import type { Roll } from '../../dice/notation'
import type { Field } from '../../forms/model'
import type { Part } from '../parts'
import type { Id, Side } from '../schema'

/** An item of a list, or a falsy value where it does not apply. */
export type Maybe<T> = T | false | undefined | null

/** The questions between a key press and its command. */
export type Flow<C = Command> = Run<C> | Pick<C> | Choose<C> | Ask<C> | FormQuestion<C>

export interface Run<C = Command> {
  kind: 'run'
  command: C
}

/** Asks for a row. Enter takes the first candidate. */
export interface Pick<C = Command> {
  kind: 'pick'
  prompt: string
  candidates: Id[]
  /** Any other row can be picked too. The rules then warn. */
  anyone?: boolean
  note?(unit: Id): string
  next(unit: Id): Flow<C>
}

/** Asks for one of a few options, by digit. Enter takes the first. */
export interface Choose<C = Command> {
  kind: 'choose'
  prompt: string
  options: Option<C>[]
}

export interface Option<C = Command> {
  label: string
  hint?: string
  next(): Flow<C>
}

/** Asks for a number, or dice to roll for it. */
export interface Ask<C = Command> {
  kind: 'ask'
  prompt: string
  /** The dice whose total is asked for. */
  roll?: Roll
  /** What Enter on the empty field does. Without it, a number must be typed. */
  onEmpty?: string
  /** A number that is typed is used as it is, even with a sign. */
  signed?: boolean
  preview?(value: number): string
  next(value: number | undefined): Flow<C>
  /** The number is a pool's successes, and its faces may be typed instead. */
  faces?: Faces<C>
  /** What is asked instead once a sign is typed, for a roll that can take a modifier. */
  modifier?: Ask<C>
}

export interface Faces<C = Command> {
  count: number
  sides: number
  preview(faces: number[]): string
  next(faces: number[]): Flow<C>
}

/** Asks for several things at once, in a dialog. */
export interface FormQuestion<C = Command, Values = object> {
  kind: 'form'
  prompt: string
  submit: string
  /** What it holds when it opens. */
  values: Values
  fields(values: Values): Field<Values>[]
  /** What the values come to, line by line. It throws a `Refusal` while they cannot be used. */
  preview?(values: Values): string[]
  next(values: Values): Flow<C>
}

/** Something that the GM can do now. */
export interface MenuItem<C = Command> {
  label: string
  key?: string
  /** It has a button on the card. The rest are in the palette, and on their keys. */
  shown?: boolean
  /** The top bar has a button for it. */
  role?: 'next-round' | 'add'
  /** It can be taken up after the attack is applied, by reopening it. */
  late?: boolean
  flow(): Flow<C>
}

export type MaybeMenuItem<C = Command> = Maybe<MenuItem<C>>

/** A number that explains itself, or a few words that the GM can change in the same way. */
export interface ShownFigure<C = Command> {
  label: string
  text: string
  parts: Part[]
  edit?(): Flow<C>
}

/** A figure that is so much out of a maximum. */
export type Counter<C = Command> = ShownFigure<C> & { value: number; max: number }

/** An attack's chances, in `short` for a row and as `text` for the card. */
export type ShownOdds = Record<'short' | 'text', string>

/** A place in the list. It is cheap, since every one is made for every command. */
export interface RowRef {
  key: string
  /** The heading that it stands under. */
  section: string
  /** The combatants that it stands for. A row that only heads others has none. */
  units: readonly Id[]
  /** The group that it heads or belongs to. */
  group: Id
  nested: boolean
  /** Neighbours with the same slot act at once. */
  slot: number | undefined
  /** Its height, in ordinary rows. */
  lines: number
}

export interface Chip<C = Command> {
  label: string
  /** What it does, and when it ends. */
  text: string
  tone: 'good' | 'bad' | 'plain'
  /** When it ends, in a word or two. */
  until?: string
  /** The players may see its label. */
  public?: boolean
  /** The battlefield picture shows it, and draws the group aloft for `air`. */
  onField?: 'ground' | 'air'
  ruling?: string
  edit?(): Flow<C>
}

/** One box of a diagram of something that is fought in parts. */
export interface DiagramPart {
  unit: Id
  name: string
  value: number
  max: number
  /** Its size beside the others. */
  weight: number
  vital: boolean
}

export interface RowView<C = Command> {
  name: string
  /** Why it has this place in the order, or what it is. */
  note: string
  /** The rest of its sheet, for a tooltip. */
  about: string
  side: Side
  turn: 'current' | 'waiting' | 'done' | 'none'
  out: boolean
  hidden: boolean
  /** What it is drawn as where it has no portrait. A person, unless it says otherwise. */
  icon?: 'squad' | 'vehicle' | 'flyer' | 'boss' | 'section'
  /** The first is drawn large. */
  figures: ShownFigure<C>[]
  health?: Counter<C>
  /** In place of health, one for each of a squad. */
  pips?: { unit: Id; name: string; up: boolean }[]
  gear?: { name: string; summary: string; hint: string; ammo?: ShownFigure<C> }
  counters: Counter<C>[]
  chips: Chip<C>[]
  diagram?: DiagramPart[]
}

/** A row as a system gives it. */
export type RowDraft<C = Command> = Omit<RowView<C>, 'counters' | 'chips'> & {
  counters?: Maybe<Counter<C>>[]
  chips?: Maybe<Chip<C>>[]
}

export interface CardLine<C = Command> {
  /** Whom the line is about. */
  label: string
  terms: (string | ShownFigure<C>)[]
}

export interface Card<C = Command> {
  title: string
  subtitle: string
  /** The combatant whom the card is about, and those whom they aim at. */
  actor: Id | undefined
  targets: readonly Id[]
  lines: CardLine<C>[]
  warnings: string[]
  /** What the field and Enter do when no other flow is under way. */
  ask: Ask<C> | Choose<C> | Pick<C>
}

/** A card as a system gives it. What it leaves out is empty. */
export type CardDraft<C = Command> = Partial<Card<C>> & { ask: Card<C>['ask'] }

/** Something that is waiting to happen. */
export interface TrayItem<C = Command> {
  label: string
  text: string
  flow?(): Flow<C>
}

/** Distances between pairs of groups. */
export interface Grid<C = Command> {
  rows: Id[]
  columns: Id[]
  name(group: Id): string
  /** The lanes of the battlefield picture, nearest first. */
  lanes: readonly string[]
  cell(
    row: Id,
    column: Id,
  ): {
    letter: string
    text: string
    nearness: number
    lane: number
    edit(): Flow<C>
    moveTo(lane: number): C
  }
}
