import * as flows from '../../../fight/view/flows'
import type * as view from '../../../fight/view/view'
import type { Command } from '../fight/commands'

export type Flow = view.Flow<Command>
export type Offer = view.Offer<Command>
export type Card = view.Card<Command>
export type CardLine = view.CardLine<Command>
export type Chip = view.Chip<Command>
export type RowView = view.RowView<Command>

export type MaybeOffer = flows.MaybeOffer<Command>

export const run = flows.run<Command>
export const pick = flows.pick<Command>
export const choose = flows.choose<Command>
export const option = flows.option<Command>
export const offer = flows.offer<Command>
export const askRoll = flows.askRoll<Command>
export const askNumber = flows.askNumber<Command>
export const figure = flows.figure<Command>
