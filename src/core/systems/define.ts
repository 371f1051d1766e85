/** Turns a system's definition into the sides that the app uses. Each loads only what it needs. */
import type { Parts, RuleSystem, SystemDefinition } from '../definition/system'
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
    const part: unknown = definition[key]
    if (!part) throw new Error(`The definition of ${name} has no ${key}`)
    if (typeof part !== 'function') return part as Parts[Name]
    const module = await part()
    return Reflect.get(module, key in module ? key : 'default')
  }

  const optional = <Name extends keyof Parts>(key: Name) => definition[key] && (() => load(key))
  const sampleFight = once(async () =>
    createSample(...(await Promise.all([load('game'), load('sample')]))),
  )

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
    schemas: once(async () => {
      const { createSchemas } = await import('../fight/stored')
      return createSchemas(await load('game'), await load('stored'))
    }),
    catalog: once(async () => {
      const { createCatalog } = await import('../campaign/create-catalog')
      return createCatalog(await load('game'), await optional('campaign')?.())
    }),
    builders: once(async () => {
      const { createBuilders } = await import('../library/create-builders')
      return createBuilders(await load('game'), await optional('creation')?.())
    }),
    reader: once(async () => {
      const { createReader } = await import('../import/create-reader')
      return createReader(await load('game'), await optional('importing')?.(), () =>
        load('starter'),
      )
    }),
  }
}
