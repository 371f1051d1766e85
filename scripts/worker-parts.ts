/**
 * A worker is one script, so it would hold every part that the registry can ever load, at twice the
 * size. The bundler would also turn the constants behind each `import()` into slower variables.
 */
import { normalizePath, type Plugin } from 'vite'

/** The files that say what a rule system loads when it is first wanted. */
const DEFINITION = /\/core\/systems\/(define|[\w-]+\/index)\.ts$/
const FOR_SCREENS =
  /(view|tracker|schemas|stored|builders|reader|terms|creation|starter|(starter|reference)\.json)$/

/** Each worker that plays by the rules, and what it has no use for besides the screens' parts. */
const WORKERS = [
  { entry: /\/(forecast|simulate)\/\w+\.ts$/, unused: /odds$/ },
  { entry: /\/odds\/worker\.ts$/, unused: /(tactics|forecaster)$/ },
]

/** Turns each `import()` into a plain import, or into an error if the worker has no use for it. */
export function withoutLazyImports(code: string, unused: RegExp): string {
  const imports: string[] = []
  const body = code.replace(/\bimport\(['"](.+?)['"]\)/g, (_, path: string) => {
    if (FOR_SCREENS.test(path) || unused.test(path))
      return `Promise.reject(new Error('This worker was built without ${path}'))`
    const name = `part${imports.length}`
    imports.push(`import * as ${name} from '${path}'`)
    return `Promise.resolve(${name})`
  })
  return [body, ...imports].join('\n')
}

/** Gives a worker only the parts of each rule system that it uses. */
export function workerParts(): Plugin {
  let unused: RegExp | undefined
  return {
    name: 'worker-parts',
    buildStart({ input }) {
      const paths = Object.values(input).map(normalizePath)
      unused = WORKERS.find(({ entry }) => paths.some((path) => entry.test(path)))?.unused
    },
    transform: (code, id) =>
      unused && DEFINITION.test(id) ? withoutLazyImports(code, unused) : null,
  }
}
