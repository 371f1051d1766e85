import { houseNumber, houseRule, settingsReader, settled } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'

export const MOST_BRACKETS = 8
export const BRACKET_NAMES = ['Close', 'Near', 'Far', 'Distant']

export const RULINGS = {
  die: houseRule(
    'The dice',
    {
      d10: 'Pools are of d10s. The game names neither a die nor a target number.',
      d6: 'Pools are of d6s.',
    },
    {
      d10Target: houseNumber('A d10 succeeds on', 7, 2, 10),
      d6Target: houseNumber('A d6 succeeds on', 5, 2, 6),
    },
  ),
  armor: houseRule('Attacks and armor', {
    dice: 'One roll. Armor and cover remove dice, and no dice is a miss.',
    successes: 'One roll. The target’s armor and cover remove successes.',
    'two-rolls':
      'Two rolls. Cover removes dice from the attack. A hit then rolls Combat + its successes − armor for damage.',
  }),
  breaking: houseRule('When characters break', {
    'at-once':
      'The moment that AP pass the limit, until they are back at it. Against a named enemy, the first shot breaks everyone with Power 5 or less.',
    'round-end': 'Only at the end of a round, once AP have gone down by 1.',
  }),
  points: settled(
    'Action points',
    'AP are a level, which acting does not lower. A new point counts for breaking at once, and gives an action from the next round. The oldest point goes at the end of each round.',
    { mostActions: houseNumber('Most actions in a round', 20, 3, 30) },
  ),
  mooks: settled(
    'Mooks and elite mooks',
    'Both drop to any damage, keep their three actions and never break. An elite has more armor, and a save: any success stops the damage. Named foes use the characters’ rules.',
    {
      eliteArmor: houseNumber('An elite’s extra armor', 1, 0, 20),
      saveDice: houseNumber('Dice in an elite’s save', 1, 0, 20),
    },
  ),
  weapons: settled(
    'Guns and knives',
    'The game lists no weapons, so all of them are ours, to edit in the armory. Everyone has a knife, for the nearest bracket. These multipliers hold for a weapon that has none of its own.',
    {
      gunDamage: houseNumber('A gun’s multiplier', 2, 1, 100),
      knifeDamage: houseNumber('A knife’s multiplier', 4, 1, 100),
    },
  ),
  range: settled(
    'Range brackets',
    'The game names none. Ours can be renamed, nearest first, and one without a name goes by its number. Someone who aims can still use cover, and moves only with a Lightweight gun.',
    {
      brackets: houseNumber('Brackets', 4, 4, MOST_BRACKETS),
      aimedMove: houseNumber('Actions for an aimed move', 2, 1, 5),
      bracketNames: { label: 'Bracket names', names: BRACKET_NAMES },
    },
  ),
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
