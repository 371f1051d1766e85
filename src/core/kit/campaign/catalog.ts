/** Prep and recaps, from a game's sheets and gauges. */
import type { Catalog, Field, Lineup, Mustered } from '../../campaign/catalog'
import type { Campaign } from '../../campaign/schema'
import { wholeSheet } from '../../campaign/whole-sheet'
import { groupDistance } from '../../fight/battlefield'
import { bandIndex } from '../../fight/scale'
import { at } from '../../lookup'
import type { GmCommand } from '../fight/gm'
import { createFight, MAIN_GROUP, type Force } from '../fight/spawn'
import { unitAt } from '../fight/units'
import type { Fight, Game, Unit } from '../game'
import type { Shapes } from '../sheet/sheets'
import { readCharacter, statLine, strictly } from '../sheet/stat-line'
import { readTerrain } from './terrain'

function forceOf({ line, sheet, count }: Mustered<Shapes>): Force {
  const { side, range, ranges, group, terrain, arrives, hidden } = line
  return {
    sheet,
    count,
    side,
    range,
    ranges,
    group,
    terrain,
    arrives,
    hidden,
    protected: line.protected,
  }
}

function fightOf<U extends Unit, F extends Fight<U>>(
  game: Game<U, F>,
  { rules }: Campaign<Shapes>,
  lineup: Lineup<Shapes>,
  start: { campaign: string; seed: number },
): F {
  const { name, grounds } = lineup.encounter
  const groundOf = (group: string) =>
    grounds.find((ground) => (ground.group || MAIN_GROUP) === (group || MAIN_GROUP))?.terrain
  const party = lineup.party.map(({ member: { id, sheet, condition }, group }): Force => ({
    sheet,
    side: 'party',
    group,
    origin: id,
    condition,
    terrain: groundOf(group),
  }))
  return createFight(game, {
    ...start,
    name,
    rules,
    forces: [...party, ...lineup.lines.map(forceOf)],
  })
}

function fieldOf(game: Game, campaign: Campaign<Shapes>, lineup: Lineup<Shapes>): Field {
  const lines = lineup.lines.map((line) => ({ ...line, count: 1 }))
  const fight = fightOf(game, campaign, { ...lineup, lines }, { campaign: '', seed: 0 })
  const scale = game.scale(fight.rules)
  const rows = fight.groups.filter(({ side }) => side === 'party')
  const rangeId = (distance: number) => {
    const band = at(scale.bands, bandIndex(scale, distance))
    return band.at === distance ? band.id : String(distance)
  }
  return {
    rows: rows.map(({ name }) => name),
    columns: fight.groups
      .filter(({ side }) => side === 'enemy')
      .map((group) => ({
        name: group.name,
        lines: group.members.map((id) => at(lines, id - lineup.party.length).line.id),
        ranges: rows.map((row) => rangeId(groupDistance(fight, group, row))),
      })),
  }
}

function fateOf(game: Game, fight: Fight, unit: Unit): string {
  if (game.death?.isDead(unit)) return 'Dead'
  const [gauge] = game.gauges(unit.sheet, fight.rules)
  return game.isOut(unit) ? 'Out' : `${gauge.label} ${gauge.get(unit)} of ${gauge.max}`
}

export function catalogOf<U extends Unit, F extends Fight<U>>(
  game: Game<U, F>,
  words: Catalog['words'],
): Catalog<Shapes, F, GmCommand> {
  const { sheets } = game
  return {
    system: game.id,
    newOptions: () => ({}),
    distances: (rules) => game.scale(rules).bands.map(({ id, label }) => ({ id, label })),
    distanceUnit: game.scale({}).unit,
    words,
    tableUses: { terrain: 'terrain' },
    readTerrain,
    summary: ({ rules }, sheet) => sheets.character.summary(sheet, rules),
    seats: () => [],
    canRide: () => true,
    listFor: () => 'roster',
    readSheet: (_, name, stats) => strictly(sheets, readCharacter(sheets, stats, name)),

    createFight: (campaign, lineup, start) => fightOf(game, campaign, lineup, start),
    field: (campaign, lineup) => fieldOf(game, campaign, lineup),
    reinforce: (lines) => ({ type: 'add', forces: lines.map(forceOf) }),
    admit: (_fight, _campaign, { id, sheet, condition }, run) =>
      run({ type: 'add', forces: [{ sheet, side: 'party', origin: id, condition }] }),
    sheetOf(fight, id) {
      const { sheet, name } = unitAt(fight, id)
      return { ...sheet, name }
    },

    figures: game.figures,
    carry: {
      gauges: ({ rules }, sheet) => game.gauges(sheet, rules),
      gaugesInFight: ({ rules }, sheet) => game.gauges(sheet, rules),
      death: game.death,
      sheetAfter: (_, units) => at(units, 0).sheet,
      ...wholeSheet<Shapes>((sheet) => statLine(sheets, sheet)),
    },
    recap: {
      totals: [
        { label: 'Attacks', count: ({ attacks }) => attacks },
        { label: 'Harm dealt', count: ({ dealt }) => dealt },
        { label: 'Dropped', count: ({ kills }) => kills },
      ],
      fate: (fight, units) => fateOf(game, fight, at(units, 0)),
    },
  }
}
