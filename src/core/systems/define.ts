/** Turns a system's definition into the sides that the app uses. Each loads only what it needs. */
import { withSheets } from '../definition/sheets'
import type { Part, Parts, RuleSystem, SystemDefinition } from '../definition/system'
import type { SystemTactics } from '../forecast/forecaster'
import { createSample } from '../import/sample'

/** Keeps what was made, so that everyone who asks gets the same object. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let kept: T | undefined
  return async () => {
    const made = kept ?? (await make())
    return (kept ??= made)
  }
}

export function defineSystem(definition: SystemDefinition): RuleSystem {
  const { id, name } = definition

  async function load<Name extends keyof Parts>(key: Name): Promise<Parts[Name]> {
    const part = definition[key] as Part<keyof Parts> | undefined
    if (!part) throw new Error(`The definition of ${name} has no ${key}`)
    if (typeof part !== 'function') return part as Parts[Name]
    const module = await part()
    return Reflect.get(module, key in module ? key : 'default')
  }

  const optional = <Name extends keyof Parts>(key: Name) => definition[key] && (() => load(key))
  const ownOr = <Name extends keyof Parts>(key: Name, make: () => Promise<Parts[Name]>) =>
    optional(key) ?? once(make)
  const loadGame = async () => withSheets(await load('game'))

  const sampleFight = ownOr('sampleFight', async () => {
    const [game, sample] = await Promise.all([loadGame(), load('sample')])
    return createSample(game, sample)
  })

  async function tracker() {
    const [shared, engine, view, sample] = await Promise.all([
      import('../fight/view/tracker'),
      load('engine'),
      load('view'),
      sampleFight(),
    ])
    return shared.createTracker(engine, view, sample)
  }

  async function forecaster() {
    const [shared, engine, tactics, sample] = await Promise.all([
      import('../forecast/forecaster'),
      load('engine'),
      load('tactics'),
      sampleFight(),
    ])
    return shared.createForecaster(engine, tactics as SystemTactics, sample)
  }

  return {
    id,
    name,
    tracker: once(tracker),
    forecaster: definition.tactics && once(forecaster),
    odds: optional('odds'),
    reference: optional('reference'),
    terms: optional('terms'),
    schemas: ownOr('schemas', async () => {
      const { schemasFromSheets } = await import('../fight/sheet-schemas')
      return schemasFromSheets(await loadGame(), await load('stored'))
    }),
    catalog: ownOr('catalog', async () => {
      const { catalogFromSheets } = await import('../campaign/sheet-catalog')
      return catalogFromSheets(await loadGame(), definition.words)
    }),
    builders: ownOr('builders', async () => {
      const { buildersFromStats } = await import('../library/stat-builders')
      return buildersFromStats((await loadGame()).sheets, await optional('creation')?.())
    }),
    reader: ownOr('reader', async () => {
      const { sheetReader } = await import('../import/sheet-reader')
      return sheetReader(await loadGame(), () => load('starter'))
    }),
  }
}
