import { compact } from '../../../fight/view/flows'
import { choice, number, optionalNumber, setters, text, type Valued } from '../../../forms/fields'
import type { Field, Section } from '../../../forms/model'
import type { Change, Readout, Save } from '../../../library/form'
import { Refusal } from '../../../refusal'
import { readingValue, wholeNumber } from '../../../text/values'
import { counted, listed, quoted } from '../../../words'
import type { Flight, Profile } from '../sheet/schema'

const PATTERNS: Valued<Flight['pattern'] | 'ground'>[] = [
  { value: 'ground', label: 'On the ground' },
  {
    value: 'strafe',
    label: 'Strafes',
    hint: 'It dives in, attacks on its strike rounds, and climbs away.',
  },
  {
    value: 'hover-every',
    label: 'Hovers',
    hint: 'It stays, and attacks every round once it has struck.',
  },
  {
    value: 'hover-every-other',
    label: 'Hovers, every other',
    hint: 'It stays, and attacks every other round once it has struck.',
  },
]

function readRounds(typed: string): number[] {
  const rounds = typed.split(/and|[\s,;&]/i).filter(Boolean)
  const odd = rounds.find((round) => !/^\d+$/.test(round))
  if (odd) throw new Refusal(`${quoted(odd)} is not a round. List them like this: 2, 3.`)
  const numbers = rounds.map((round) => readingValue(round, () => wholeNumber(round)))
  return [...new Set(numbers)].sort((a, b) => a - b)
}

function runFields(flight: Flight, save: Save<Flight>): Field<Change>[] {
  const part = setters(flight, save)
  const label = flight.pattern === 'strafe' ? 'Strafe length' : 'Hover length'
  const third = (hint: string) => ({ span: 4, hint })
  const setStrikes = (typed: string) => part('strikes')(readRounds(typed))
  const strikes = flight.strikes.join(', ')
  return [
    number(label, flight.length, part('length'), { ...third('Rounds that a run lasts.'), min: 1 }),
    text('Strike rounds', strikes, setStrikes, third('When in the run it attacks.')),
  ]
}

export function flightSection<Own extends Profile>(profile: Own, save: Save<Own>): Section<Change> {
  const { flight, dropSpeed } = profile
  const part = setters(profile, save)
  return {
    title: 'Flight and drops',
    fields: [
      choice('Flight', flight?.pattern ?? 'ground', PATTERNS, (pattern) =>
        part('flight')(
          pattern === 'ground' ? null : { length: 3, strikes: [2], ...flight, pattern },
        ),
      ),
      ...(flight ? runFields(flight, part('flight')) : []),
      optionalNumber('Drop speed', dropSpeed, 'No drop', part('dropSpeed'), {
        span: 4,
        hint: 'Rounds in the air before it lands.',
      }),
    ],
  }
}

export function flightReadouts({ flight, dropSpeed }: Profile): Readout[] {
  const strikes = listed(flight?.strikes.map(String) ?? [])
  const run = flight && {
    label: flight.pattern === 'strafe' ? 'Strafe' : 'Hover',
    value: counted(flight.length, 'round'),
    note: strikes ? `Strikes in ${strikes}` : undefined,
  }
  const drop = dropSpeed !== null && {
    label: 'Drop',
    value: counted(dropSpeed, 'round'),
    wide: true,
  }
  return compact<Readout>([run, drop])
}

export function flightWarnings({ flight, dropSpeed }: Profile): string[] {
  return flight && dropSpeed !== null
    ? ['It both flies and drops. A drop is for something that lands and stays down.']
    : []
}
