import { houseRule, settingsReader, settled, type Settings } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'

export const HOUSE_RULES = {
  ties: houseRule('Ties in the order', {
    simultaneous: 'Tied turns happen at once: whoever drops in a tie still gets their turn.',
    'party-first': 'The party goes first in a tie.',
  }),
  closing: houseRule('Closing in', {
    score: 'Closing in halves the Dodge or Drive score, and leaves the die whole.',
    'score-and-die': 'Closing in halves the score and the die together.',
  }),
  halving: houseRule('Homing and Melee weapons', {
    'score-and-die':
      'They halve the target’s score and die together. Cover and Bulk count in full.',
    score: 'They halve only the target’s Dodge or Drive score.',
  }),
  negativeDefence: houseRule('Defence below zero', {
    'adds-hits': 'Defence can fall below zero, which adds hits.',
    stops: 'Defence stops at zero.',
  }),
  takeTheHit: houseRule('Taking the hit', {
    once: 'It is free, once a round, for someone in your own group.',
    'costs-attack': 'It costs your next attack.',
    unlimited: 'It is free, as often as you like.',
  }),
  fire: houseRule('Fire and armor', {
    armor: 'Armor counts against each round of fire.',
    'no-armor': 'Fire ignores armor once it has caught.',
  }),
  reroll: houseRule('Rerolls for a Battle Point', {
    stands: 'You reroll your own attack or payload, and the new result stands.',
    better: 'You reroll your own attack or payload, and keep the better result.',
    'enemy-too': 'The new result stands, and you may make an enemy reroll too.',
  }),
  heal: houseRule('Healing for a Friend Point', {
    'times-ten': 'It heals 1d10 × 10, at any time and range, once a round for each ally.',
    plain: 'It heals 1d10, at any time and range, once a round for each ally.',
  }),
  refresh: houseRule('When HP, BP and FP come back', {
    mission: 'When a mission is completed.',
    fight: 'After every fight.',
  }),
  flyers: houseRule('Flyers on a run', {
    exposed: 'Diving halves Drive and pulling out draws a free attack. The last climb is free.',
    exempt: 'Flyers dive and pull out at no risk.',
  }),
} as const satisfies Rulings

export const RULINGS = {
  ...HOUSE_RULES,
  concentrate: settled(
    'Concentrated fire',
    'Armor counts once, at the lowest figure that any one attacker faces.',
  ),
  delay: settled(
    'Delayed dice',
    'Hits are fixed at the attack. The dice follow the target and outlive their owner.',
  ),
  coverFire: settled(
    'Cover fire',
    'It is rolled once, uses ammo, stacks, and helps against Surprise.',
  ),
  indirect: settled('Indirect weapons', 'They halve cover after Close range has halved it.'),
  surprise: settled(
    'Surprise weapons',
    'The first use by each wielder takes away the die. Later uses take 1.',
  ),
  stationary: settled(
    'Stationary targets',
    'The weapon’s die shows its highest face, and defence is 0. A vehicle without a driver is stationary.',
  ),
  improvised: settled(
    'Fists and rams',
    'Anyone can fight with d4 / d4 fists, and any vehicle can ram for d6 / d8 as a Melee weapon.',
  ),
  freeAttack: settled(
    'Free attacks',
    'One for each retreat, from a random member with a weapon in range, at no cost in actions.',
  ),
  wreck: settled(
    'Wrecks',
    'Each of a Stable wreck’s crew takes the whole overflow, less their own armor. In a Deathtrap, a BP or an ally’s FP saves one, and costs the spender’s next attack.',
  ),
  dying: settled(
    'Dying',
    'A party member at 0 HP is down until healed, and dies only when the GM says so.',
  ),
} as const satisfies Rulings

export type HouseRules = Settings<typeof HOUSE_RULES>

/** Every house rule, at the campaign's choice or else its default. */
export const houseRules = settingsReader(HOUSE_RULES)
