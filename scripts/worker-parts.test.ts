import { expect, it } from 'vitest'
import { withoutLazyImports } from './worker-parts'

it('imports at once what a worker uses, and leaves out the rest', () => {
  const definition = `[() => import('./engine'), () => import('./view'), () => import("./odds")]`
  const [body, ...imports] = withoutLazyImports(definition, /odds$/).split('\n')
  expect(imports).toEqual([`import * as part0 from './engine'`])
  expect(body).toContain('Promise.resolve(part0)')
  expect(body).toContain('built without ./view')
  expect(body).toContain('built without ./odds')
})
