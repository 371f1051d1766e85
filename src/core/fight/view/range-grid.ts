/** The range grid, and the questions that set a range. */
import type { Game } from '../../definition/game'
import type { SheetFight } from '../../definition/sheets'
import { at } from '../../lookup'
import { isUp } from '../actors'
import { groupDistance } from '../battlefield/battlefield'
import { bandIndex, distanceText } from '../battlefield/scale'
import type { GmCommand } from '../gm/gm-commands'
import { groupName } from '../names'
import type { Combatant, Fight, Group, Side } from '../schema'
import { groupAt, unitAt, unitGroup } from '../units'
import type { Aiming } from './acting'
import { wordFigure } from './figures'
import { askNumber, choose, option } from './flows'
import type { Flow, Grid } from './view'

/** The first of a group who is on the field and not out, if anyone is. */
export function firstStanding(game: Game, fight: Fight, { members }: Group): Combatant | undefined {
  const id = members.find((member) => isUp(game, unitAt(fight, member)))
  return id === undefined ? undefined : unitAt(fight, id)
}

const setting = (one: Group, other: Group, distance: number): GmCommand => ({
  type: 'setDistance',
  group: one.id,
  other: other.id,
  distance,
})

export function distanceFlow(game: Game, fight: Fight, one: Group, other: Group): Flow<GmCommand> {
  const scale = game.scale(fight.rules)
  const now = distanceText(scale, groupDistance(fight, one, other))
  const prompt = `${groupName(game, fight, one)} to ${groupName(game, fight, other)}, now ${now}`
  const exact = () =>
    askNumber(
      prompt,
      (distance) => setting(one, other, distance),
      (distance) => distanceText(scale, Math.max(0, distance)),
    )
  return choose(prompt, [
    scale.unit !== undefined && option(`Type it in ${scale.unit}`, exact),
    ...scale.bands.map((band) =>
      option(distanceText(scale, band.at), setting(one, other, band.at)),
    ),
  ])
}

/** The range to the target, in the game's own words. Editing it sets the two groups' distance. */
export function rangeFigure({ game, fight, actor, target }: Aiming<SheetFight>, text: string) {
  const edit = () => distanceFlow(game, fight, unitGroup(fight, actor), unitGroup(fight, target))
  return wordFigure('Range', text, edit)
}

export function rangeGrid(game: Game, fight: Fight): Grid<GmCommand> {
  const scale = game.scale(fight.rules)
  const standing = fight.groups.filter((group) => firstStanding(game, fight, group))
  const on = (wanted: Side) => standing.filter(({ side }) => side === wanted).map(({ id }) => id)
  return {
    lanes: scale.bands.map(({ label }) => label),
    rows: on('party'),
    columns: on('enemy'),
    name: (id) => groupName(game, fight, groupAt(fight, id)),
    cell(row, column) {
      const [one, other] = [groupAt(fight, row), groupAt(fight, column)]
      const distance = groupDistance(fight, one, other)
      const band = bandIndex(scale, distance)
      return {
        letter: at(scale.bands, band).label.charAt(0) + (scale.unit ? ` ${distance}` : ''),
        text: distanceText(scale, distance),
        nearness: 1 - band / Math.max(1, scale.bands.length - 1),
        lane: band,
        moveTo: (lane) => setting(one, other, at(scale.bands, lane).at),
        edit: () => distanceFlow(game, fight, one, other),
      }
    },
  }
}
