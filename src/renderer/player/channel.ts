import type { PlayerAttack, PlayerView } from '@core/fight/players/player-view'

export interface Showing {
  view: PlayerView
  /** One for each of the view's rows, so that no one else's is sent. */
  portraits: (string | undefined)[]
  attack: PlayerAttack | undefined
}

/** The player window calls no API: these messages are all that it ever gets. */
export type Message =
  | { type: 'show'; showing: Showing | undefined }
  /** From the GM's window: is a player window open? */
  | { type: 'anyone' }
  | { type: 'watching' }
  | { type: 'closed' }

export function openChannel(hear: (message: Message) => void) {
  const channel = new BroadcastChannel('rangefinder-player')
  channel.onmessage = ({ data }: MessageEvent<Message>) => hear(data)
  return { send: (message: Message) => channel.postMessage(message), close: () => channel.close() }
}
