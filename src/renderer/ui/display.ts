import { useLocalStorage, useMediaQuery, useWindowSize } from '@vueuse/core'
import { computed, watchEffect } from 'vue'

export const THEMES = {
  dark: 'Dark',
  light: 'Light',
  contrast: 'High contrast',
  system: 'As the system',
} as const
export const TEXT_SIZES = [90, 100, 115, 130, 150, 200]

/** Beyond this many pixels the page grows with the window, so that 4K is not mostly margin. */
const ROOMY = { width: 1920, height: 960 }

// Storage tells every other window of a change, and so the player screen follows.
export const chosenTheme = useLocalStorage('rangefinder-theme', 'dark', { writeDefaults: false })
export const textSize = useLocalStorage('rangefinder-text-size', 100, { writeDefaults: false })

const wantsLight = useMediaQuery('(prefers-color-scheme: light)')
const wantsContrast = useMediaQuery('(prefers-contrast: more)')
const { width, height } = useWindowSize()
export const windowHeight = height
const root = document.documentElement
const browserRem = parseFloat(getComputedStyle(root).fontSize)

export const theme = computed(() => {
  if (chosenTheme.value !== 'system') return chosenTheme.value
  return wantsContrast.value ? 'contrast' : wantsLight.value ? 'light' : 'dark'
})

/** The pixels in a rem, for what CSS cannot size: virtual lists and canvases. */
export const rem = computed(() => {
  const room = Math.max(1, Math.min(width.value / ROOMY.width, height.value / ROOMY.height))
  const size = TEXT_SIZES.includes(textSize.value) ? textSize.value : 100
  return Math.round((browserRem * room * size) / 100)
})

export function applyDisplay(): void {
  watchEffect(
    () => {
      root.dataset.theme = theme.value
      root.style.fontSize = `${rem.value}px`
    },
    // A chart reads the new colours as it is drawn again.
    { flush: 'sync' },
  )
}
