import { useMediaQuery, useWindowSize } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { useSetting } from './settings'

export const THEMES = {
  dark: 'Dark',
  light: 'Light',
  contrast: 'High contrast',
  system: 'As the system',
} as const
export const TEXT_SIZES = [90, 100, 115, 130, 150, 200]

/** Beyond this many pixels the page grows with the window, so that 4K is not mostly margin. */
const ROOMY = { width: 1920, height: 960 }

export const chosenTheme = useSetting<string>('theme', 'dark', (id) => Object.hasOwn(THEMES, id))
export const textSize = useSetting<number>('textSize', 100, (size) => TEXT_SIZES.includes(size))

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
  return Math.round((browserRem * room * textSize.value) / 100)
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
