import type { Flow } from '@core/fight/view/view'
import { useFlow } from './flow-store'

/**
 * Overwrites something on a row, on a double click or from the keyboard, whose click has a count
 * of 0. A single click goes on to the row, which it aims at or selects.
 */
export function overwriteIfMeant(click: MouseEvent, owner: string, edit?: () => Flow): void {
  if (!edit || click.detail === 1) return
  click.stopPropagation()
  useFlow().overwrite(owner, edit)
}
