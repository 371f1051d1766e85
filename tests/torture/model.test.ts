import { at } from '@core/lookup'
import { SYSTEMS } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import { tempFolder } from '@main/testing/folders'
import { describe, expect, it, onTestFinished } from 'vitest'
import { scriptedGm } from '../support/scripted-gm'
import { check } from './model/check'
import { ANSWERS, tryNewAnswer } from './model/decisions'
import { EDITS } from './model/edits'
import { DECK, FLEETING, MOVES } from './model/moves'
import { kindOfQuestion, QUESTIONS } from './model/questions'
import { World } from './model/world'
import { LONG, SEED } from './support/effort'

const EVENINGS = LONG ? 3 * SYSTEMS.length : 1
/** An evening goes through the deck of moves again until everything has happened in it. */
const DECKS = { least: LONG ? 2 : 1, most: 8 }
const MOVES_PER_CHECK = 4
const TIME_LIMIT_MS = 900_000

const EVERYTHING = [...[MOVES, EDITS, QUESTIONS].flatMap(Object.keys), ...ANSWERS]

const yetToHappen = ({ counts }: World) => EVERYTHING.filter((what) => !counts.has(what))

async function checkBoth(world: World) {
  world.diary.push('check')
  const notices = await Promise.all(world.laptops.map((laptop) => check(world, laptop)))
  for (const kind of notices.flat().map(kindOfQuestion)) if (kind) world.count(kind)
}

/** On the other laptop, if it is not possible on the first. */
async function makeMove(world: World, name: keyof typeof MOVES) {
  const place = world.chance.below(2)
  for (const laptop of world.chance.shuffled(world.laptops)) {
    world.diary.push(`${name} (${laptop.name}${place + 1})`)
    if ((await MOVES[name]?.(world, laptop, at(laptop.tabs, place))) !== false)
      return world.count(name)
  }
}

async function playEvening(world: World) {
  await world.begin(await world.gm.starter('Coast'))
  await checkBoth(world)
  await makeMove(world, 'start a fight')
  for (let decks = 1; decks <= DECKS.most; decks++) {
    for (const [index, name] of world.chance.shuffled(DECK).entries()) {
      await makeMove(world, name)
      const isFleeting = FLEETING.includes(name) && yetToHappen(world).length > 0
      if (isFleeting || index % MOVES_PER_CHECK === 0) await checkBoth(world)
      if (isFleeting) for (const laptop of world.laptops) await tryNewAnswer(world, laptop)
    }
    world.syncAll()
    await checkBoth(world)
    if (decks >= DECKS.least && yetToHappen(world).length === 0) break
  }
  expect(yetToHappen(world), 'every kind of thing has happened').toEqual([])
}

async function play(system: RuleSystem, seed: number) {
  const world = new World(seed, tempFolder(), await scriptedGm(system), await system.catalog())
  onTestFinished(() => world.end())
  await playEvening(world).catch((error: unknown) => {
    console.error(`The moves of seed ${seed}:\n${world.diary.join('\n')}`)
    throw error
  })
}

describe('two laptops with two tabs each, through every kind of trouble', () => {
  for (let seed = SEED; seed < SEED + EVENINGS; seed++) {
    const system = at(SYSTEMS, Math.abs(seed - 1) % SYSTEMS.length)
    const title = `lose nothing and count no fight twice in ${system.name}, with SEED=${seed}`
    it(title, () => play(system, seed), TIME_LIMIT_MS)
  }
})
