/** Resolves after the next paint, or shortly in a hidden tab, which does not paint. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, 30)
    globalThis.requestAnimationFrame?.(() => setTimeout(resolve))
  })
}
