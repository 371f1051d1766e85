/**
 * A brief glow over something that was hit, which must be positioned. It fades on the compositor,
 * so it costs no later key anything, and it is left out under reduced motion.
 */
export function flash(element: Element | null | undefined, strong: boolean): void {
  if (!element || matchMedia('(prefers-reduced-motion: reduce)').matches) return
  const glow = element.appendChild(document.createElement('span'))
  glow.style.cssText =
    'position: absolute; inset: 0; background: var(--danger); opacity: 0; pointer-events: none'
  const timing = { duration: strong ? 600 : 300, easing: 'ease-out' }
  glow.animate({ opacity: [strong ? 0.55 : 0.28, 0] }, timing).onfinish = () => glow.remove()
}
