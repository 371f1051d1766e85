/** Prep, recaps and carry-over, all from a game's sheets and gauges. */
import type { Catalog, Field, Lineup, Mustered } from '../../campaign/catalog'
import type { Campaign, Kit, Terrain } from '../../campaign/schema'
import { labelOf } from '../../encounter/combatants'
import { at } from '../../lookup'
import { bandOf, groupDistance } from '../fight/distances'
import type { GmCommand } from '../fight/gm'
import { createFight, MAIN_GROUP, type Force } from '../fight/spawn'
import { clamp, unitAt } from '../fight/units'
import type { Fight, Game, Rules, Unit } from '../game'
import type { Shapes } from '../sheet/sheets'
import { readCharacter, statLine, strictly } from '../sheet/stat-line'

type Carried = Kit<Shapes>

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

function fightOf(
  game: Game,
  { rules }: Campaign<Shapes>,
  lineup: Lineup<Shapes>,
  start: { campaign: string; seed: number },
): Fight {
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
    const band = at(scale.bands, bandOf(scale, distance))
    return band.at === distance ? band.id : String(distance)
  }
  return {
    rows: rows.map(({ name }) => name),
    columns: fight.groups
      .filter(({ side }) => side === 'enemy')
      .map((group) => ({
        name: group.name,
        lines: group.members.map((id) => at(lines, id - lineup.party.length).line.id),
        ranges: rows.map((row) => rangeId(groupDistance(group, row))),
      })),
  }
}

/** `Water trough, +3 cover`. */
export function readTerrain(text: string): Terrain {
  const [, before, after] = /\+?(\d{1,3}) cover|cover:? \+?(\d{1,3})/i.exec(text) ?? []
  return { name: text.trim(), cover: Number(before ?? after ?? 0) }
}

function gaugesOf(game: Game, rules: Rules, { sheet, condition }: Carried) {
  return game.gauges(sheet, rules).map(({ label, max }) => {
    const spent = condition?.spent.find(({ gauge }) => gauge === label)?.amount ?? 0
    return { label, max, value: Math.max(0, max - spent) }
  })
}

function kitWith(
  sheet: Carried['sheet'],
  gauges: { label: string; max: number; value: number }[],
): Carried {
  const spent = gauges
    .map(({ label, max, value }) => ({ gauge: label, amount: clamp(max - value, 0, max) }))
    .filter(({ amount }) => amount > 0)
  return { sheet, condition: spent.length > 0 ? { spent } : null }
}

function fateOf(game: Game, fight: Fight, unit: Unit): string {
  if (unit.presence === 'waiting') return 'Never arrived'
  const [gauge] = game.gauges(unit.sheet, fight.rules)
  return game.isOut(unit) ? 'Out' : `${gauge.label} ${gauge.get(unit)} of ${gauge.max}`
}

export function catalogOf(game: Game, words: Catalog['words']): Catalog<Shapes, Fight, GmCommand> {
  const { sheets } = game
  const scale = game.scale({})
  return {
    system: game.id,
    newOptions: () => ({}),
    distances: scale.bands.map(({ id, label }) => ({ id, label })),
    distanceUnit: scale.unit,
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

    tally: (fight) => ({
      columns: ['Attacks', 'Harm dealt', 'Dropped', 'At the end'],
      rows: fight.units
        .filter(({ presence }) => presence !== 'removed')
        .map((unit) => ({
          side: unit.side,
          name: labelOf(unit),
          cells: [...[unit.attacks, unit.dealt, unit.kills].map(String), fateOf(game, fight, unit)],
        })),
      loot: [],
    }),
    kitAfter(fight, member) {
      const unit = fight.units.find(({ origin }) => origin === member)
      if (!unit) return undefined
      return kitWith(
        unit.sheet,
        game.gauges(unit.sheet, fight.rules).map((gauge) => ({ ...gauge, value: gauge.get(unit) })),
      )
    },
    merge({ rules }, kit, from, to) {
      // A sheet that has been edited since the fight began keeps those edits.
      const sheet =
        statLine(sheets, kit.sheet) === statLine(sheets, from.sheet)
          ? { ...to.sheet, name: kit.sheet.name }
          : kit.sheet
      const spentBy = ({ condition }: Carried, label: string) =>
        condition?.spent.find(({ gauge }) => gauge === label)?.amount ?? 0
      return kitWith(
        sheet,
        game.gauges(sheet, rules).map(({ label, max }) => ({
          label,
          max,
          value: max - spentBy(kit, label) - spentBy(to, label) + spentBy(from, label),
        })),
      )
    },
    refreshesAfterFights: () => false,
    refreshed: (_, { sheet }) => ({ sheet, condition: null }),
    standing({ rules }, kit) {
      const gauges = gaugesOf(game, rules, kit)
      return { state: gauges[0]?.value === 0 ? 'Out' : '', gauges }
    },
    withGauge: ({ rules }, kit, gauge, value) =>
      kitWith(
        kit.sheet,
        gaugesOf(game, rules, kit).map((one, index) => (index === gauge ? { ...one, value } : one)),
      ),
    awarded: (_, member, { points }) =>
      points > 0
        ? {
            member: { ...member, earned: member.earned + points },
            text: `${words.award} ${member.earned} → ${member.earned + points}`,
          }
        : undefined,
  }
}
