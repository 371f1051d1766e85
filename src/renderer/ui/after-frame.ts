let coming: Promise<void> | undefined

/** Resolves after the next paint, or shortly in a hidden tab, which does not paint. */
export function afterFrame(): Promise<void> {
  coming ??= new Promise<void>((resolve) => {
    setTimeout(resolve, globalThis.document?.hidden === false ? 200 : 30)
    globalThis.requestAnimationFrame?.(() => setTimeout(resolve))
  }).then(() => (coming = undefined))
  return coming
}
