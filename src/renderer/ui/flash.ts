/** A brief glow on something that was hit. It blocks nothing, and is left out under reduced motion. */
export function flash(element: Element | null | undefined, strong: boolean): void {
  if (!element || matchMedia('(prefers-reduced-motion: reduce)').matches) return
  const glow = {
    boxShadow: `inset 0 0 0 4rem color-mix(in srgb, var(--danger) ${strong ? 55 : 28}%, transparent)`,
  }
  element.animate([{ ...glow, offset: 0 }], { duration: strong ? 600 : 300, easing: 'ease-out' })
}
