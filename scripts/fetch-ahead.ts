import type { Plugin } from 'vite'
import { withImports } from './chunks'

/**
 * Lists what the page can ask for before its script has run: its data, and the chunks of each screen
 * that the app can open on. The links do nothing until src/main/api/fill-page.ts adds the token to
 * the first and picks one screen's chunks.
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
      const screen = name === 'home' ? name : /^rules-(.+)/.exec(name)?.[1]
      if (!screen) return []
      return [...withImports([fileName], importsOf)]
        .filter((file) => !html.includes(file))
        .map((file) => ({ 'data-opening': screen, href: `./${file}` }))
    })
    return [{ 'data-ahead': '/api/start', as: 'fetch' }, ...chunks].map((attrs) => ({
      tag: 'link',
      injectTo: 'head',
      attrs: { ...attrs, crossorigin: true },
    }))
  },
}
