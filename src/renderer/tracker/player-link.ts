import { aroundLastAttack, playerAttack, playerView } from '@core/fight/players/player-view'
import type { Fight } from '@core/fight/schema'
import type { Step } from '@core/history/schema'
import { useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, watch } from 'vue'
import { notify } from '../api/notices'
import { openChannel } from '../player/channel'
import { useFight } from './fight-store'
import { portraitFor, portraits } from './portraits'

export function openPlayerScreen(): void {
  if (!window.open('player.html', 'rangefinder-player', 'popup,width=1280,height=720')) {
    notify(
      'The browser blocked the player screen. Allow pop-ups for this page, and try again.',
      'warning',
    )
  }
}

/** Keeps a player window up to date. While none is open, it does no work. */
export function usePlayerLink(): void {
  const store = useFight()
  let watched = false
  let last: { step: Step; states: [Fight, Fight] } | undefined

  function send() {
    const { tracker, fight, doc } = store
    const around = aroundLastAttack(fight, doc.past)
    if (around?.step !== last?.step) last = around && { step: around.step, states: around.states() }
    const view = playerView(tracker, fight)
    channel.send({
      type: 'show',
      showing: {
        view,
        portraits: view.rows.map(({ name }) => portraitFor(name)?.image),
        attack: last && playerAttack(tracker, ...last.states, fight),
      },
    })
  }

  /** The GM's own frame comes first. */
  const soon = useTimeoutFn(send, 25, { immediate: false })
  const sendSoon = () => watched && soon.start()

  const channel = openChannel(({ type }) => {
    // Another player window may still be open, and then it answers.
    if (type === 'closed') channel.send({ type: 'anyone' })
    if (type === 'watching' || type === 'closed') watched = type === 'watching'
    if (type === 'watching') sendSoon()
  })
  channel.send({ type: 'anyone' })
  watch([() => store.fight, portraits], sendSoon)
  onScopeDispose(() => {
    channel.send({ type: 'show', showing: undefined })
    channel.close()
  })
}
