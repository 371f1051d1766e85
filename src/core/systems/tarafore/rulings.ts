import { houseNumber, houseRule, settingsReader, settled } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'
import { inTiers } from './tiers'

const figure = (label: string, value: number, min = 0) => houseNumber(label, value, min, 100)
const aboveLowest = inTiers((tier) => !tier.opposed)

export const RULINGS = {
  tier: {
    ...houseRule('Tier', {
      low: 'Low: one table of range difficulties, cover that absorbs hits, aiming, bursts and cover fire.',
      lowest: 'Lowest: Guns against Dodge or a Cover rating, and little else.',
      moderate:
        'Moderate: Low, with Gunfighting and Marksmanship, kinds of poor visibility, and holsters.',
      heavier:
        'Heavier: Moderate, with particular rifles, surplus ammunition, magazine speeds, and cover fire of any size.',
    }),
    printed: true,
  },
  grades: settled(
    'Hit grades',
    'The game names four grades and gives no margins. A margin of 0 or more hits, and is a Graze until it reaches the next grade.',
    {
      basicFrom: figure('Basic from a margin of', 1),
      specialFrom: figure('Special from', 4),
      exceptionalFrom: figure('Exceptional from', 7),
      grazeLoss: figure('A Graze loses, in Stun and Wound', 6),
    },
  ),
  stun: settled(
    'Stun',
    'The hit’s Stun + d10 − d10, against Strength. The dazed take a penalty on their next action.',
    {
      dazedFrom: figure('Dazed from a margin of', 0, -100),
      stunnedFrom: figure('Loses a turn from', 4, -100),
      unconsciousFrom: figure('Unconscious from', 7, -100),
      dazedPenalty: figure('Penalty while dazed', 2),
    },
  ),
  wounds: settled(
    'Wounds',
    'A second test: the hit’s Wound + d10 − d10, against Strength. Only the worst wound counts, and its penalty is on attacks and initiative. The mortally wounded are out of the fight.',
    {
      lightFrom: figure('Light from a margin of', 0, -100),
      seriousFrom: figure('Serious from', 4, -100),
      mortalFrom: figure('Mortal from', 7, -100),
      deadFrom: figure('Dead from', 10, -100),
      lightPenalty: figure('Penalty for a light wound', 1),
      seriousPenalty: figure('Penalty for a serious wound', 3),
    },
  ),
  armor: settled(
    'Armor that holds',
    'The game says only which armor a weapon ignores. Any other comes off both Stun and Wound.',
    {
      ancientArmor: figure('Ancient armor', 4),
      softArmor: figure('Soft ballistic armor', 6),
      hardArmor: figure('Hard ballistic armor', 9),
    },
  ),
  handling: {
    ...houseRule('Initiative penalties', {
      carried:
        'Drawing or reloading costs no action. The penalties stack, come off the next initiative roll, and then clear.',
      now: 'The same, but whoever has yet to act this round moves down the order at once instead.',
    }),
    ...inTiers((tier) => tier.handling),
  },
  holsters: {
    ...settled(
      'Holsters',
      'The game tells two grades apart, and prints the same penalty for both. We keep its figures.',
      {
        qualityHolster: figure('A high-quality open holster', 6),
        otherHolster: figure('Any other holster, or a sheath', 6),
      },
    ),
    ...inTiers((tier) => tier.holsterGrades),
  },
  ownGuns: settled(
    'Weapons of ours',
    'The game has figures only for assault rifles. These are the Stun/Wound of the rest, with cheap ammunition. Each weapon’s other figures are in its builder.',
    {
      pocketPistol: figure('Pocket Pistol', 10),
      pistol: figure('Pistol', 12),
      revolver: figure('Revolver', 13),
      slugs: figure('Shotgun slugs', 17),
      buckshot: figure('Buckshot', 18),
      birdshot: figure('Birdshot', 6),
      huntingRifle: figure('Hunting and Service Rifles', 17),
      machineGun: figure('Machine Gun', 15),
      antiMateriel: figure('Anti-Materiel Rifle', 23),
      bow: figure('Bow', 10),
      crossbow: figure('Crossbow', 12),
      premiumGain: figure('Premium ammunition adds', 3),
    },
  ),
  melee: settled(
    'Clubs, fists and moving',
    'A blow is Prowess against Prowess. Its base Stun/Wound is the attacker’s Strength unless you type another. A move takes the action, and leaves cover.',
    {
      fistStun: figure('Bare hands add, to Stun', 0, -100),
      fistWound: figure('Bare hands add, to Wound', -3, -100),
      stride: figure('Yards in one move', 10, 1),
    },
  ),
  dice: settled(
    'The dice',
    'A test is a trait + d10 − d10, against a difficulty or the other side’s trait. Initiative is Reaction + d10 − d10, rolled each round. Ties go in the order listed. A specialisation takes the place of its trait.',
  ),
  lowest: {
    ...settled(
      'The Lowest tier',
      'The Cover rating replaces Dodge even when it is lower. A range penalty starts just past its distance. A burst only spends ammunition. Drawing is free, and reloading takes the turn.',
    ),
    ...inTiers((tier) => tier.opposed),
  },
  range: {
    ...settled('A weapon’s range', 'A shot past it gets a warning, and no other penalty.'),
    ...aboveLowest,
  },
  stance: {
    ...settled(
      'Gunfighting or Marksmanship',
      'It is chosen for each shot, and is Gunfighting within 30 yards unless you say otherwise. At Grappling range the defender picks Prowess or Wrestling.',
    ),
    ...inTiers((tier) => tier.gunfighting),
  },
  piercing: {
    ...settled(
      'Piercing cover',
      'Each tier’s own words hold, so an assault rifle pierces light cover in Low and is stopped by it above. Every firearm pierces car doors and interior walls. Pierced cover counts as concealment, and cover that holds gives no penalty to hit.',
    ),
    ...aboveLowest,
  },
  sight: settled(
    'Poor visibility',
    'Halving rounds toward 0. All that hides a target adds up to no more than the −9 of firing blind.',
  ),
  aim: {
    ...settled('Aiming', 'Aim is lost on being attacked, or on doing anything else first.'),
    ...aboveLowest,
  },
  ammo: settled(
    'Ammunition',
    'A 30+1 gun starts with 31, and reloads to 30 if it was empty. A burst needs three rounds for its bonus. Surplus ammunition counts as Premium up to and at 150 yards.',
  ),
  stocks: settled(
    'Folding stocks',
    'In Low a folded stock sets accuracy to −2, and elsewhere it is a modifier. Folding costs what unfolding does.',
  ),
  coverFire: {
    ...settled(
      'Cover fire',
      'Widths round up to 5 feet, and an area starts with one of the target’s group in each 5 feet. Whoever is exposed in it faces one attack for each turn of fire, friend or foe. It fires no more than is loaded, and ends on the shooter’s turn with under 10 shots left.',
    ),
    ...inTiers((tier) => tier.coverFire),
  },
} as const satisfies Rulings

export const settings = settingsReader(RULINGS)
export type Settings = ReturnType<typeof settings>
