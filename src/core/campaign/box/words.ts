/** Every phrase that the prep box knows besides names. `patterns.ts` says how they are written. */
import { bounds, readRoll, rollText } from '../../dice/notation'
import { LIMITS } from '../../limits'
import { Refusal } from '../../refusal'
import { quoted, withCommas } from '../../words'
import { readRange, type Distances } from '../distances'
import type { Line } from '../schema'
import type { Grade } from '../variants'
import { compile, NUMBER_WORDS } from './patterns'
import { plural, tokenise } from './tokens'

/** What can be said of a force. */
export interface Details extends Partial<
  Pick<Line, 'count' | 'range' | 'arrives' | 'group' | 'hidden' | 'protected'>
> {
  side?: 'party'
  grade?: Grade
  /** They are reinforcements, whether or not a round is given. */
  isLate?: true
  /** They are `a squad of`, which needs a count. */
  isSquad?: true
  /** They are `more` of those before them. */
  isMore?: true
  /** They are taken from those before them, as in `2 of them hidden`. */
  isSome?: true
  /** The other details replace those of the force before, as in `make that 8`. */
  isCorrection?: true
  /** Their count is for each vehicle, or for each of those whom they are with. */
  inEach?: true
  /** It starts with `they`, so it is about those before it even after a full stop. */
  refersBack?: true
  /** They ride in the vehicle before them. */
  isAboard?: true
  /** How many of the last forces the other details are about. */
  about?: number
}

/** What stands between two forces. */
export type Joiner =
  | { joins: 'comma' | 'and' | 'with' | 'colon' | 'then' | 'stop' }
  | { joins: 'crew' | 'vehicle'; seat: 'driver' | 'gunner' | 'passenger' }

export interface Phrase {
  steps: ReturnType<typeof compile>
  /** Where it stands, if it does not mean the same on both sides of a name. */
  place: 'before' | 'after' | undefined
  means: Joiner | 'group' | ((...values: string[]) => Details)
}

/** A count as it is stored. A span such as `2-5` becomes the die that rolls it. */
export function readCount(text: string): string {
  const [, low, high] = (/^(\d+) ?[-–] ?(\d+)$/.exec(text.trim()) ?? []).map(Number)
  if (low !== undefined && high !== undefined) {
    if (low >= high) throw new Refusal(`${quoted(text)} must run from the lower count up.`)
    return readCount(rollText({ pools: [{ count: 1, sides: high - low + 1 }], bonus: low - 1 }))
  }
  const roll = readRoll(text)
  const { min, max } = bounds(roll)
  if (max < 1) throw new Refusal(`A count must be at least 1, and ${quoted(text.trim())} is not.`)
  if (max === Infinity) throw new Refusal('Dice that explode have no limit, and a count needs one.')
  if (max > LIMITS.combatants)
    throw new Refusal(`A fight holds at most ${withCommas(LIMITS.combatants)} combatants.`)
  return min === max ? String(max) : rollText(roll).replace(/^d/, '1d').replace(/ /g, '')
}

export function readArrival(text: string): Line['arrives'] {
  const round = /^(?:round )?(\d{1,4})$/i.exec(text.trim())?.[1]
  if (/^(?:on )?call$/i.test(text.trim())) return 'on call'
  if (round === undefined || Number(round) < 1)
    throw new Refusal(
      `Type a round from 1 to 9999, or “on call”, rather than ${quoted(text.trim())}.`,
    )
  return Number(round)
}

/** Each of the patterns, which are parted by ` / `, means the same. */
const say = (patterns: string, means: Phrase['means'], place?: Phrase['place']): Phrase[] =>
  patterns.split(' / ').map((pattern) => ({ steps: compile(pattern), means, place }))

const count = (...values: string[]) => ({ count: readCount(values.join('')) })
const times = (size: number) => (many: string) => count(String(size * Number(many || 1)))
const nothing = () => ({})

function refuse(why: string): () => never {
  return () => {
    throw new Refusal(why)
  }
}

export const HOW_MANY = 'Say how many, such as 3, 2-5 or 1d4.'
export const HOW_MANY_IN_ALL = 'Say how many there are in all.'

const SQUADS = 'squad group band pack team wave gang mob bunch patrol'.split(' ')

const COUNTS = [
  say('x|×|*? <number> x|×? / x|×|*? <tight-dice> x|×? / <minus> <number>', count),
  say('<dice> x|×? / a <number>', count, 'before'),
  say('x|×? <number> -|to <number> / between <number> and <number>', (low, high) =>
    count(`${low}-${high}`),
  ),
  say('<number> or <number>', (low, high) =>
    Number(high) - Number(low) === 1 ? count(`${low}-${high}`) : refuse(HOW_MANY)(),
  ),
  say('a|an / a|one? single', () => count('1'), 'before'),
  say('a? <number>? dozen', times(12)),
  say('half a? dozen / a half dozen', () => count('6')),
  say('a? <number>? pair|pairs|couple|brace of?', times(2), 'before'),
  say('a score of', () => count('20'), 'before'),
  say('a? <number>? trio|trios of?', times(3), 'before'),
  say('a? few|some|several|many / a? handful|lot|lots|dozens of', refuse(HOW_MANY), 'before'),
  say(`a|one? ${SQUADS.join('|')} of`, () => ({ isSquad: true })),
  say(`<number> ${SQUADS.map(plural).join('|')} of <number>?`, (squads, size) =>
    size ? times(Number(size))(squads) : refuse(HOW_MANY_IN_ALL)(),
  ),
  say('<number> of them|which|whom|those', (many) => ({ ...count(many), isSome: true })),
  say('half|some|most of them', refuse('Say how many, such as “3 of them”.')),
  say('more', () => ({ isMore: true })),
  say('another', () => ({ isMore: true }), 'before'),
  say('each|apiece / in each', () => ({ inEach: true })),
]

const ARRIVALS = [
  say(
    'in|on|at|from? round|turn|rnd|rd|r <minus>? <number> / in|on|at|from? the? <ordinal> round|turn',
    (...round) => ({ arrives: readArrival(round.join('')) }),
  ),
  say(
    'every|each round|turn / after|in <number> round|rounds|turn|turns / <number> rounds|turns later',
    refuse('Name one round for each line, such as “round 3”.'),
  ),
  say('from|at the start', () => ({ arrives: 1 })),
  say('on call / when called / in reserve', () => ({ arrives: 'on call' })),
  say('as? reinforcements|reinforcement|reserves', () => ({ isLate: true })),
]

const STATES = [
  say('hidden|hiding|concealed|unseen / lying? in hiding|ambush|wait', () => ({ hidden: true })),
  say('protected / to protect', () => ({ protected: true, side: 'party' })),
  say('protect', () => ({ protected: true, side: 'party' }), 'before'),
  say('as? ally|allies|allied|friendly / as an ally', () => ({ side: 'party' })),
  say('on our side / on the partys|players side / help|helps|helping the party', () => ({
    side: 'party',
  })),
  say('elite|tougher|stronger / beefed up', () => ({ grade: 'elite' })),
  say('weak|weaker|weakened', () => ({ grade: 'weak' })),
  say('in? group', 'group'),
  say('no ,? wait|actually ,? / actually no? ,? / sorry ,? / make that|it / i mean', () => ({
    isCorrection: true,
  })),
  say('they|theyre|he|she', () => ({ refersBack: true })),
  say('both', () => ({ about: 2 })),
  say('all|everyone / all of them', () => ({ about: Infinity })),
  say('aboard|inside / on board / in it|them', () => ({ isAboard: true }), 'after'),
]

/** Words that only make a sentence of it. */
const FILLERS = [
  say('the|of|his|her|their / there is|are / theres / well|now ,', nothing, 'before'),
  say('ok|okay|so|um|uh|hmm|oh|like|just|maybe|about|around|roughly|add', nothing, 'before'),
  say('i|we want|need|have / lets have|say|do / give me', nothing, 'before'),
  say('please / show|shows|showing up', nothing),
  say('who|that|which|are|is|will|start|starts|starting|wait|waits|waiting', nothing),
  say('arrive|arrives|arriving|appear|appears|appearing|join|joins|joining|enter|enters', nothing),
  say('come|comes|coming|drop|drops|dropping', nothing),
  say('come|comes|coming|drop|drops|dropping in on|at', nothing, 'after'),
]

const JOINERS = [
  say(', / - / plus|+|also / as well as / led|backed|escorted|supported by', { joins: 'comma' }),
  say('and|&', { joins: 'and' }),
  say('along|together|armed? with / w /', { joins: 'with' }),
  say(':', { joins: 'colon' }),
  say('; / then / followed by', { joins: 'then' }),
  say('.|!', { joins: 'stop' }),
  say('crewed|manned|driven|piloted|flown|ridden by|with / with a crew of / crew of|:', {
    joins: 'crew',
    seat: 'driver',
  }),
  say('carrying|transporting', { joins: 'crew', seat: 'passenger' }),
  say('riding? in|on|aboard|inside / riding|crewing|manning|driving|piloting', {
    joins: 'vehicle',
    seat: 'driver',
  }),
  say('as? gunner|gunners in|on', { joins: 'vehicle', seat: 'gunner' }, 'after'),
  say('as? passenger|passengers in|on', { joins: 'vehicle', seat: 'passenger' }, 'after'),
]

const UNITS = [
  { unit: 'm', metres: 1, words: 'm|metre|metres|meter|meters' },
  { unit: 'ft', metres: 0.3048, words: 'ft|foot|feet' },
  { unit: 'yd', metres: 0.9144, words: 'yd|yds|yard|yards' },
]

/** Before a name, a range needs its `at`, since `medium tank` and `street thug` are names. */
function ranges(scale: Distances): Phrase[][] {
  const { distances, distanceUnit } = scale
  const measured = (...values: string[]) => ({ range: readRange(scale, values.join(' ')) })
  const own = UNITS.find(({ unit }) => unit === distanceUnit)
  const everyday = (label: RegExp, otherwise: number) => {
    const band = distances.find((one) => label.test(one.label)) ?? distances.at(otherwise)
    return () => ({ range: band?.id ?? '' })
  }
  const named = (words: string, means: () => Details) => [
    ...say(`at|@|from|in a|the? ${words} range|distance? / at? range :? ${words}`, means),
    ...say(`${words} range|distance?`, means, 'after'),
  ]
  return [
    ...distances.map(({ id, label }) => {
      const words = tokenise(label).map(({ key }) => key)
      return named(words.join(' '), () => ({ range: id }))
    }),
    named('close|short', everyday(/^close/i, 1)),
    say('up close / close up|by / nearby', everyday(/^close/i, 1)),
    say(
      'at? mid range / at? midrange',
      everyday(/^medium/i, Math.floor((distances.length - 1) / 2)),
    ),
    say('in melee / right? on top of them', everyday(/^melee/i, 0)),
    named('point blank', everyday(/^point/i, 0)),
    named('far', everyday(/^(?:far|long)$/i, -1)),
    say('far away|off / in the distance', everyday(/^(?:far|long)$/i, -1)),
    ...UNITS.map(({ unit, metres, words }) =>
      say(`at|@|from? range? <number> ${words} away|off|out?`, (far) =>
        own && own.unit !== unit
          ? measured(String(Math.round((Number(far) * metres) / own.metres)))
          : measured(far, unit),
      ),
    ),
    distanceUnit ? say(`at|@|range range? <number> ${distanceUnit}? away?`, measured) : [],
  ]
}

export interface Vocabulary {
  /** Of two that match equally far, the first counts. */
  phrases: Phrase[]
  /** Every word that is part of a phrase. */
  words: Set<string>
  /** The words that a slip is most likely meant as. */
  keywords: string[]
}

const KEYWORDS =
  `round hidden protected ally allied friendly group elite weak dozen couple pair both
  reinforcements arrive arriving crewed carrying riding aboard then plus between`.split(/\s+/)

export function vocabularyFor(scale: Distances): Vocabulary {
  const phrases = [ranges(scale), COUNTS, ARRIVALS, STATES, FILLERS, JOINERS].flat(2)
  const labels = scale.distances.flatMap(({ label }) => tokenise(label).map(({ key }) => key))
  const words = phrases.flatMap(({ steps }) => steps.flatMap((step) => step.words))
  return {
    phrases,
    words: new Set([...words, ...NUMBER_WORDS]),
    keywords: [...labels, ...KEYWORDS],
  }
}
