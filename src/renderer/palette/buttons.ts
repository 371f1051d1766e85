import { nextTick } from 'vue'
import type { PaletteCommand } from '../ui/UiPalette.vue'

function buttonName(button: HTMLElement): string {
  const spoken = [...button.childNodes].filter(
    (node) => node instanceof Text || (node instanceof HTMLElement && !node.matches('kbd')),
  )
  const text = button.getAttribute('aria-label') ?? spoken.map((node) => node.textContent).join('')
  return text.replace(/\s+/g, ' ').trim()
}

/** A screen's actions are its buttons, so no screen keeps a second list that could fall behind. */
export function buttonCommands(): PaletteCommand[] {
  const buttons = document.querySelectorAll<HTMLElement>(
    '#app .button:not(:disabled, .help-buttons *)',
  )
  return [...buttons]
    .filter((button) => button.getClientRects().length > 0)
    .map((button) => ({
      label: buttonName(button),
      group: button.closest('section[aria-label]')?.getAttribute('aria-label') ?? 'This screen',
      key: button.querySelector('kbd')?.textContent ?? undefined,
      async run() {
        // The palette hands the focus back first, since the action may want it.
        await nextTick()
        button.click()
      },
    }))
}
