/** Fights of any size in each system, which differ in nothing but their numbers. */
import type { Fight } from '@core/fight/schema'
import { createSample, type Sample } from '@core/import/sample'
import type { GameWithSheets } from '@core/definition/sheets'
import { game as braveYoungBoys } from '@core/systems/brave-young-boys/game'
import { game as d100 } from '@core/systems/d100/game'
import { enemy, party, Scene } from '@core/systems/run-and-gun/testing'
import { game as tarafore } from '@core/systems/tarafore/game'
import { game as western } from '@core/systems/western/game'
import braveYoungBoysSample from '@resources/brave-young-boys/sample-fight.json'
import d100Sample from '@resources/d100/sample-fight.json'
import taraforeSample from '@resources/tarafore/sample-fight.json'
import westernSample from '@resources/western/sample-fight.json'

/** Two like armies, each of mooks, riflemen, and swordsmen who must close in. */
function runAndGun(size: number): Fight {
  const forces = [party, enemy].flatMap((side) => [
    side('Rifleman, Rookie, Gd d8, Dodge 2+d4, Armor 3, Rifle: Long Arm, Medium 8R/*/6', {
      count: size / 10,
      group: 'Line',
    }),
    side('Swordsman, Rookie, Bd d10, Dodge 3, Sabre: Melee, Intimate 8M/*/8', {
      count: size / 10,
      group: 'Wing',
    }),
    side('Mook, Rank 1, Dodge 1, Carbine: Long Arm, Medium 4/*/4', {
      count: (size * 3) / 10,
      group: 'Mob',
    }),
  ])
  return new Scene(forces).fight
}

/** The sample fight, with everyone in it as many times over as fit. */
function multiplied(game: GameWithSheets, sample: Sample): (size: number) => Fight {
  return (size) => {
    const times = Math.floor(size / createSample(game, sample)('', 0).units.length)
    const many = (lines: Sample['party']) =>
      lines.map((line) => ({ ...line, count: (line.count ?? 1) * times }))
    const armies = { ...sample, party: many(sample.party), enemies: many(sample.enemies) }
    return createSample(game, armies)('', 0)
  }
}

const mooks = braveYoungBoysSample.enemies.filter(({ stats }) => /mook/i.test(stats))

export const ARMIES: Record<string, (size: number) => Fight> = {
  'Run & Gun': runAndGun,
  d100: multiplied(d100, d100Sample),
  Western: multiplied(western, westernSample),
  Tarafore: multiplied(tarafore, taraforeSample),
  'Brave Young Boys, mooks': multiplied(braveYoungBoys, { name: '', party: mooks, enemies: mooks }),
  // By the rules, each death gives a point to every named ally.
  'Brave Young Boys, named': multiplied(braveYoungBoys, braveYoungBoysSample),
}
