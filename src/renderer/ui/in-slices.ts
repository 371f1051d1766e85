const SLICE_MS = 12

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = resolve
    port2.postMessage(0)
  }).then(() => port1.close())
}

/**
 * Runs long work and lets the page draw wherever the work pauses. It gives undefined if the work
 * is no longer `wanted`. Short work is done at once.
 */
export async function inSlices<T>(
  work: Generator<unknown, T>,
  wanted = () => true,
): Promise<T | undefined> {
  let since = performance.now()
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value
    if (performance.now() - since < SLICE_MS) continue
    await nextTask()
    if (!wanted()) return undefined
    since = performance.now()
  }
}
