/** The nine events that raise AP. */
export const EVENTS = {
  enemies: { label: 'enemies', text: 'Encountered enemies', once: true },
  namedEnemy: { label: 'named foe', text: 'Encountered a named enemy', once: true },
  allyShotAt: { label: 'ally shot at', text: 'Saw an ally get shot at', once: true },
  allyHit: { label: 'ally hit', text: 'Saw an ally get hit', once: true },
  shotAt: { label: 'shot at', text: 'Got shot at', once: false },
  hit: { label: 'hit', text: 'Got hit', once: false },
  wounded: { label: 'wounded', text: 'Got wounded', once: false },
  allyKilled: { label: 'ally killed', text: 'Saw an ally get killed', once: false },
  kill: { label: 'kill', text: 'Eliminated an enemy', once: false },
} as const

export type Event = keyof typeof EVENTS
export const EVENT_IDS = Object.keys(EVENTS) as [Event, ...Event[]]
