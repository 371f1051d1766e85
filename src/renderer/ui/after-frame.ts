/** The browser needs a moment to hand a frame to the display, and our work must not get in its way. */
const HAND_OVER_MS = 4

let coming: Promise<void> | undefined

/** Resolves after the next paint, or shortly in a hidden tab, which does not paint. */
export function afterFrame(): Promise<void> {
  coming ??= new Promise<void>((resolve) => {
    setTimeout(resolve, globalThis.document?.hidden === false ? 200 : 30)
    globalThis.requestAnimationFrame?.(() => setTimeout(resolve, HAND_OVER_MS))
  }).then(() => (coming = undefined))
  return coming
}
