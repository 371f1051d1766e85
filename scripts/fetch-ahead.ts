import type { Plugin } from 'vite'
import { withImports } from './chunks'

/**
 * Has the page ask for its data before its script has run. It also lists the chunks of each screen
 * that the app can open on, as links that do nothing until src/main/api/site.ts picks one screen's.
 */
export const fetchAhead: Plugin = {
  name: 'fetch-ahead',
  transformIndexHtml(html, { path, bundle }) {
    if (!bundle || path !== '/index.html') return undefined
    const importsOf = (name: string) => {
      const file = bundle[name]
      return file?.type === 'chunk' ? file.imports : undefined
    }
    const chunks = Object.values(bundle).flatMap(({ name = '', fileName }) => {
      const screen = name === 'home' ? name : /^rules-(?!kit$)(.+)/.exec(name)?.[1]
      if (!screen) return []
      return [...withImports([fileName], importsOf)]
        .filter((file) => !html.includes(file))
        .map((file) => ({ 'data-opening': screen, href: `./${file}` }))
    })
    return [{ rel: 'preload', as: 'fetch', href: '/api/start' }, ...chunks].map((attrs) => ({
      tag: 'link',
      injectTo: 'head',
      attrs: { ...attrs, crossorigin: true },
    }))
  },
}
