import type { Page } from '@playwright/test'

const MODIFIERS: Record<string, number> = { Alt: 1, Ctrl: 2, Meta: 4, Shift: 8 }

/** Playwright's keyboard has only the US layout. This sends Chromium what any other would. */
export async function foreignKeyboard(page: Page) {
  const session = await page.context().newCDPSession(page)

  async function send(held: string, down: { key: string; [more: string]: unknown }, then?: object) {
    const parts = held.split('+')
    const code = parts.pop()
    const modifiers = parts.reduce((sum, part) => sum + (MODIFIERS[part] ?? 0), 0)
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, modifiers, ...down })
    if (then)
      await session.send('Input.imeSetComposition', {
        text: '',
        selectionStart: 1,
        selectionEnd: 1,
        ...then,
      })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, modifiers, key: down.key })
  }

  return {
    /** `held` is a position with its modifiers, such as `Shift+Comma`, and `key` is what it types. */
    press: (held: string, key: string) =>
      send(held, { key, text: /^(Ctrl|Meta)\+(?!Alt)/.test(held) ? '' : key }),
    /** A key that an input method takes, after which its composition reads `text`. */
    compose: (held: string, text: string, key = 'Process') =>
      send(held, { key, windowsVirtualKeyCode: 229 }, { text }),
    commit: (text: string) => session.send('Input.insertText', { text }),
  }
}
