import { difficultyLabel } from '@core/forecast/difficulty'
import type { Policy } from '@core/definition/tactics'
import type { Story } from '@core/forecast/simulator'
import type { Forecast } from '@core/forecast/summary'
import { marginText, memberName, roundBars, sideNotes } from '@core/forecast/wording'
import { average, percent } from '@core/odds/format'
import { counted, withCommas } from '@core/words'
import { textHistogram } from '../../text/histogram'
import { printable, textTable } from '../../text/table'

export function reportText(
  name: string,
  seed: number,
  forecast: Forecast,
  policies: readonly Policy[],
) {
  const { trials, measures, party } = forecast
  const policy = (id: string) => policies.find((one) => one.id === id)?.name ?? id
  const label = difficultyLabel(forecast.difficulty)
  const facts = textTable([
    ['Difficulty', `${label.name}. ${label.text}`],
    ['Party wins', `${percent(forecast.partyWins, 1)} ${marginText(forecast)}`],
    ...sideNotes(forecast).map(({ name, chance }) => [name, percent(chance, 1)]),
    ['Someone goes down', percent(forecast.someoneDown, 1)],
    ['Rounds', `${average(forecast.meanRounds)} on average`],
    [
      'Policies',
      `party: ${policy(forecast.policies.party)}; enemy: ${policy(forecast.policies.enemy)}`,
    ],
  ])
  const members = textTable(
    party.map((member) => [
      memberName(member),
      percent(member.down, 1),
      ...measures.map(({ id }) => average(member.means[id] ?? 0)),
    ]),
    {
      head: ['', 'Goes down', ...measures.map((measure) => measure.name)],
      align: ['left', 'right', ...measures.map(() => 'right' as const)],
    },
  )
  const fights = counted(trials, 'fight').replace(/\d+/, withCommas(trials))
  return [
    `${printable(name)}: ${fights}, seed ${seed}`,
    facts,
    members,
    textHistogram(roundBars(forecast), { head: ['Rounds', 'Chance'], mark: 'stalemate' }),
  ].join('\n\n')
}

export function storyText({ lines }: Story): string {
  return lines
    .map(({ kind, text }) => (kind === 'heading' ? `\n${printable(text)}` : `  ${printable(text)}`))
    .join('\n')
    .trimStart()
}
