import { fileURLToPath } from 'node:url'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

type Graph = Rolldown.ChunkingContext

/** What `defineSystem` loads to make a tracker. */
const TRACKER_PART = /\/((engine|view\/index|tracker|sample)\.ts|sample-fight\.json)$/

const source = (path: string) =>
  normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))

/** The rule system that a module belongs to. The folders above the checkout may have any name. */
export function systemName(id: string, systems = source('core/systems/')): string {
  const [name, ...rest] = id.slice(systems.length).split('/')
  if (id.startsWith(systems) && name && rest.length > 0) return name
  throw new Error(`${id} is not in a rule system's folder under ${systems}`)
}

export function withImports(roots: string[], importsOf: (id: string) => string[] | undefined) {
  const found = new Set(roots)
  for (const id of found) for (const next of importsOf(id) ?? []) found.add(next)
  return found
}

/** A module with all that it imports, short of what it loads lazily. */
const closure = (graph: Graph, roots: string[]) =>
  withImports(roots, (id) => graph.getModuleInfo(id)?.importedIds)

/**
 * What loads after a fight has opened, in layers. Each takes what the earlier ones have left of all
 * that its screens import, so a layer only ever needs earlier ones.
 */
const LAYERS = {
  dialogs: ['tracker/dialogs/TrackerDialogs.vue', 'ui/UiEmpty.vue'],
  forecast: ['forecast/LiveForecast.vue'],
  home: ['campaigns/home/FirstScreen.vue'],
  campaign: [
    'campaigns/enter.ts',
    'campaigns/layout/CampaignLayout.vue',
    'campaigns/campaign-routes.ts',
    'library/campaign-routes.ts',
    'prep/campaign-routes.ts',
  ],
}

function assignLayers(graph: Graph, chunks: Map<string, string>): void {
  const screensOf = (path: string) => {
    const id = source(`renderer/${path}`)
    const info = graph.getModuleInfo(id)
    if (!info) throw new Error(`The chunks name ${path}, which is not in the app`)
    return path.endsWith('routes.ts') ? info.dynamicallyImportedIds : [id]
  }
  const layers = Object.entries(LAYERS).map(
    ([name, paths]) => [name, closure(graph, paths.flatMap(screensOf))] as const,
  )
  // Rule systems use these too, and must not have to load a screen to get them.
  const core = layers.flatMap(([, ids]) => [...ids]).filter((id) => id.startsWith(source('core/')))
  for (const [name, ids] of [['core', closure(graph, core)] as const, ...layers])
    for (const id of ids) if (!chunks.has(id)) chunks.set(id, name)
}

function assign(graph: Graph): Map<string, string> {
  const pages = [source('renderer/main.ts'), source('renderer/player/main.ts')] as const
  const [app, player] = [closure(graph, [pages[0]]), closure(graph, [pages[1]])]
  const atStart = new Set([...app, ...player])
  const parts = [...closure(graph, [source('core/systems/registry.ts')])]
    .flatMap((id) => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [])
    .filter((id) => TRACKER_PART.test(id))
  const systems = parts.filter((id) => id.endsWith('/engine.ts')).map((id) => systemName(id))
  const chunks = new Map<string, string>()
  for (const id of closure(graph, parts)) {
    if (atStart.has(id)) continue
    // Shared code stays out of a system's chunk, or every screen that uses it would load the system.
    const own = systems.find((system) =>
      [`core/systems/${system}/`, `../resources/${system}/`].some((folder) =>
        id.startsWith(source(folder)),
      ),
    )
    chunks.set(id, own ? `rules-${own}` : 'app')
  }
  for (const id of app) chunks.set(id, player.has(id) ? 'base' : 'app')
  assignLayers(graph, chunks)
  return chunks
}

/**
 * Names the chunks that opening a fight waits for: the app, what it shares with the player page,
 * and each system's tracker. Then it names the layers.
 * Left alone, the bundler cuts them into over a hundred files, and each request takes about 4 ms.
 */
export function openingChunks(): (id: string, graph: Graph) => string | undefined {
  let chunks: Map<string, string> | undefined
  return (id, graph) => (chunks ??= assign(graph)).get(id)
}

/** Asks V8 to compile those chunks off the main thread as they arrive, not function by function. */
export const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    // The hint counts only on the first line.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (
          file.type !== 'chunk' ||
          !/^(app|base|rules-.*|core|dialogs|campaign|BarCanvas)$/.test(file.name)
        )
          continue
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      }
    },
  },
}
