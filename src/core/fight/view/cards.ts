/** The cards that every game has, and the usual wording of an attack's odds. */
import type { Naming } from '../../definition/gm'
import { oddsText, percent } from '../../odds/format'
import type { GmCommand } from '../gm/gm-commands'
import { groupName } from '../names'
import { waitingGroups } from '../rounds'
import type { Fight } from '../schema'
import { choose, option } from './flows'
import type { Option, ShownOdds } from './view'

type NextRound = { type: 'nextRound' }

export const startRoundOption = ({ round }: Fight) =>
  option<NextRound>(`Start round ${round + 1}`, { type: 'nextRound' })

/** The card before the fight, and after each round. */
export function betweenRoundsCard(fight: Fight) {
  const [title, prompt] =
    fight.round === 0
      ? ['Ready', 'Everyone is in place']
      : [`Round ${fight.round} is over`, 'Everyone has acted']
  return { title, ask: choose(prompt, [startRoundOption(fight)]) }
}

/** What is asked of someone with no one to aim at: they `pass`, or reinforcements come in. */
export function noEnemyQuestion<C>(game: Naming, fight: Fight, pass: Option<C>, last?: Option<C>) {
  const arrivals = waitingGroups(fight).map((group) =>
    option<GmCommand>(`Bring in ${groupName(game, fight, group)}`, {
      type: 'bringIn',
      group: group.id,
    }),
  )
  return choose<C | GmCommand>('No enemy is in sight', [pass, ...arrivals, last])
}

export function shownOdds(chances: Parameters<typeof oddsText>[0]): ShownOdds {
  return { short: percent(chances.hitChance), text: oddsText(chances) }
}
