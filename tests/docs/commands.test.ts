/** The manual's command lines, run as they are written against the built app. */
import { newLine } from '@core/campaign/create'
import { encounterParcel, exportText } from '@core/import/export'
import { at } from '@core/lookup'
import { DEFAULT_SYSTEM, SYSTEMS } from '@core/systems/registry'
import { tempFolder } from '@main/testing/folders'
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { CLI } from '../e2e/support/server'
import { ROOT } from '../support/root'

const DOCS = join(ROOT, 'docs')
const visiblePage = (name: string) => readFileSync(join(DOCS, name), 'utf8').replaceAll('\r', '')

function blocksOf(page: string) {
  return [...page.matchAll(/^```(\w*)\n([^]*?)^```/gm)].map(([, language, text = '']) => ({
    language,
    text: text.replace(/ \\\n +/g, ' '),
  }))
}

/** `output` is what a console block shows under the line. */
const commands = readdirSync(DOCS)
  .filter((name) => name.endsWith('.md'))
  .flatMap((name) => blocksOf(visiblePage(name)))
  .flatMap(({ language, text }) => {
    const lines = text.trimEnd().split('\n')
    if (language !== 'console') return lines.map((line) => ({ line, output: '' }))
    return { line: at(lines, 0).replace('$ ', ''), output: lines.slice(1).join('\n') }
  })
  .filter(({ line }) => line.startsWith('rangefinder '))

/** One with brackets is a synopsis, and one without a subcommand would start the app. */
const examples = commands.filter(({ line }) => /^rangefinder \w[^[]*$/.test(line))
const synopses = commands.filter(({ line }) => line.includes('['))

function run(line: string, cwd?: string) {
  const words = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word)
  return spawnSync(process.execPath, [CLI, ...words.slice(1)], { cwd, encoding: 'utf8' })
}

const optionsIn = (text: string) => text.match(/--[a-z][a-z-]*/g) ?? []

/** One against one, since an example plays it 100,000 times. */
async function ambush(): Promise<string> {
  const starter = await (await DEFAULT_SYSTEM.reader()).starter('Manual')
  const mission = at(starter.missions, 0)
  const lines = [newLine('foe', { entry: at(starter.roster, 0).id })]
  const encounter = { ...at(mission.encounters, 0), lines, placements: [] }
  const party = [{ ...at(starter.party, 0), ride: null }]
  const campaign = { ...starter, party, missions: [{ ...mission, encounters: [encounter] }] }
  return exportText(encounterParcel(campaign, encounter.id))
}

describe('the manual', () => {
  it('has its commands found', () => {
    expect(examples.length).toBeGreaterThan(10)
    expect(synopses).toHaveLength(5)
  })

  it.each(examples)('is right about $line', async ({ line, output }) => {
    const folder = tempFolder({ 'ambush.rangefinder': await ambush() })
    const { status, stdout, stderr } = run(line, folder)
    if (output) expect((stdout + stderr).trimEnd()).toBe(output)
    else expect(status, stderr).toBe(0)
  })

  it.each(synopses)('has only real options in $line', ({ line }) => {
    const help = run(`${/^rangefinder(?: \w+)?/.exec(line)?.[0]} --help`).stdout
    expect(optionsIn(help)).toEqual(expect.arrayContaining(optionsIn(line)))
  })

  it.each(SYSTEMS)('has only real options on the page of $name', ({ id }) => {
    const help = ['odds', 'simulate'].map((name) =>
      run(`rangefinder ${name} --system ${id} --help`),
    )
    expect(help.flatMap(({ stdout }) => optionsIn(stdout))).toEqual(
      expect.arrayContaining(optionsIn(visiblePage(`${id}.md`))),
    )
  })

  it('has stat blocks that import without a problem', () => {
    const folder = tempFolder({ 'paste.txt': at(blocksOf(visiblePage('stat-lines.md')), 1).text })
    expect(JSON.parse(run('rangefinder import paste.txt --json', folder).stdout)).toMatchObject({
      records: [
        { name: 'Corporal Voss', hp: 40, tags: ['infantry'], notes: 'Owes everyone money' },
        { name: 'Lookout', hp: 9 },
        { name: 'Chatter Gun', kind: 'weapon' },
        { name: 'Hatch Cover', kind: 'item' },
      ],
      problems: [],
    })
  })
})
