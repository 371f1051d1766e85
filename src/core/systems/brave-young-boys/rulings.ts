import { settingsReader, settled } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'

export const MOST_BRACKETS = 8
export const BRACKET_NAMES = ['Close', 'Near', 'Far', 'Distant']

export const RULINGS = {
  die: {
    title: 'The dice',
    readings: [
      { id: 'd10', text: 'Pools are of d10s. The game names neither a die nor a target number.' },
      { id: 'd6', text: 'Pools are of d6s.' },
    ],
    numbers: {
      d10Target: { label: 'A d10 succeeds on', value: 7, min: 2, max: 10 },
      d6Target: { label: 'A d6 succeeds on', value: 5, min: 2, max: 6 },
    },
  },
  armor: {
    title: 'Attacks and armor',
    readings: [
      { id: 'dice', text: 'One roll. Armor and cover remove dice, and no dice is a miss.' },
      { id: 'successes', text: 'One roll. The target’s armor and cover remove successes.' },
      {
        id: 'two-rolls',
        text: 'Two rolls. Cover removes dice from the attack. A hit then rolls Combat + its successes − armor for damage.',
      },
    ],
  },
  breaking: {
    title: 'When characters break',
    readings: [
      {
        id: 'at-once',
        text: 'The moment that AP pass the limit, until they are back at it. Against a named enemy, the first shot breaks everyone with Power 5 or less.',
      },
      { id: 'round-end', text: 'Only at the end of a round, once AP have gone down by 1.' },
    ],
  },
  points: {
    ...settled(
      'Action points',
      'AP are a level, which acting does not lower. A new point counts for breaking at once, and gives an action from the next round. The oldest point goes at the end of each round.',
    ),
    numbers: { mostActions: { label: 'Most actions in a round', value: 20, min: 3, max: 30 } },
  },
  mooks: {
    ...settled(
      'Mooks and elite mooks',
      'Both drop to any damage, keep their three actions and never break. An elite has more armor, and a save: any success stops the damage. Named foes use the characters’ rules.',
    ),
    numbers: {
      eliteArmor: { label: 'An elite’s extra armor', value: 1, min: 0, max: 20 },
      saveDice: { label: 'Dice in an elite’s save', value: 1, min: 0, max: 20 },
    },
  },
  weapons: {
    ...settled(
      'Guns and knives',
      'The game lists no weapons, so all of them are ours, to edit in the armory. Everyone has a knife, for the nearest bracket. These multipliers hold for a weapon that has none of its own.',
    ),
    numbers: {
      gunDamage: { label: 'A gun’s multiplier', value: 2, min: 1, max: 100 },
      knifeDamage: { label: 'A knife’s multiplier', value: 4, min: 1, max: 100 },
    },
  },
  range: {
    ...settled(
      'Range brackets',
      'The game names none. Ours can be renamed, nearest first, and one without a name goes by its number. Someone who aims can still use cover, and moves only with a Lightweight gun.',
    ),
    numbers: {
      brackets: { label: 'Brackets', value: 4, min: 4, max: MOST_BRACKETS },
      aimedMove: { label: 'Actions for an aimed move', value: 2, min: 1, max: 5 },
      bracketNames: { label: 'Bracket names', names: BRACKET_NAMES },
    },
  },
  initiative: settled(
    'Initiative',
    'Everyone rolls Combat each round, and the mooks of a group share a roll. Ties go to the higher Combat, then to the party.',
  ),
  passes: settled('Passes', 'Everyone has one action in each pass. One that is skipped is lost.'),
  events: settled(
    'What raises AP',
    'Each event counts once for an attack, and any step down the health track is a wound. The whole side sees what befalls an ally. The party never count as named enemies, and hidden enemies are not yet encountered.',
  ),
  conditions: settled(
    'Break conditions',
    'The owner picks one at each break, and it lasts until the break ends. Calm Under Fire allows Tactical. An immediate threat is whoever attacked them in this round or the last.',
  ),
  health: settled(
    'The health track',
    'Damage adds up, and each Power of it is one step: OK, Bruised, Wounded, Dead. The steps bring no penalty.',
  ),
  cover: settled(
    'Cover',
    'The bonus adds to armor. It is chosen on taking cover, and changing it takes an action.',
  ),
  perks: settled(
    'Perks',
    'There is no budget. Sleight of Hand Pro gives two free uses in all. Fast Mover’s levels add up, and its free move follows the last pass.',
  ),
  killstreaks: settled(
    'Killstreaks',
    'The GM writes the rewards. Each is earned by kills in one fight, is called in once, and takes no action.',
  ),
} as const satisfies Rulings

export const settings = settingsReader(RULINGS)
