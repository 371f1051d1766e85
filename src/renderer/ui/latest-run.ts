import { onWatcherCleanup } from 'vue'

/** Called in a watcher before it first awaits. What it gives says whether no newer run has begun. */
export function latestRun(): () => boolean {
  let latest = true
  onWatcherCleanup(() => (latest = false))
  return () => latest
}
