import { houseNumber, houseRule, settingsReader, settled } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'

export const RULINGS = {
  under: houseRule('Rolling under a skill', {
    at: 'A roll at or under the skill succeeds, so 60 is 60%. 00 is 100, and fails.',
    strictly: 'A roll must be below the skill, so 60 is 59%.',
  }),
  halving: houseRule('Cover and long range', {
    once: 'Either or both halve the skill once, rounded down. An RPG’s own halving is extra.',
    each: 'Each halves the skill, so both together leave a quarter.',
  }),
  wear: houseRule('When armor breaks', {
    last: 'Light armor stops a third hit and breaks, medium a fourth and heavy a fifth. A hit that penetrates does not wear it.',
    next: 'It stops one hit more, so light armor breaks on the fourth.',
  }),
  strength: settled(
    'Strength',
    'The game gives no scale. Strength is a percentile score, and a wound takes ten times its modified die. Bleeding out has no timer, and healing is the GM’s.',
    { usualStrength: houseNumber('Strength where none is listed', 50, 1, 1000) },
  ),
  stun: settled(
    'Stun',
    'Roll under the Strength that is left, or lose the next round. Armor stops a stun gun or a taser as it would a bullet.',
    { stunRounds: houseNumber('Rounds lost', 1, 1, 20) },
  ),
  moving: settled(
    'Moving',
    'The game has no movement. Moving or taking cover is a round’s action, and counts from the next round. Changing weapons is free. The GM can set any distance.',
    {
      stride: houseNumber('Feet in one move', 30, 1, 1000),
      reach: houseNumber('Feet of melee reach', 5, 0, 100),
    },
  ),
  supplies: settled(
    'Explosives carried',
    'The game lists no ammo for these. A weapon’s own Ammo comes first.',
    {
      rockets: houseNumber('Shots in an RPG', 1, 1, 100),
      grenades: houseNumber('Thrown explosives of each kind', 2, 1, 100),
    },
  ),
  blast: settled(
    'Who is caught in a blast',
    'The GM has the last word. The app suggests the target and some of their group, and anyone whom the range grid puts inside the area. Each rolls their own 2d4. An RPG’s cone is its close area.',
    {
      closeCatch: houseNumber('Of the target’s group, in the close area', 2, 1, 100),
      farCatch: houseNumber('Of the target’s group, in the far area', 2, 0, 100),
      throwing: houseNumber('Feet that a forecast throws', 80, 1, 1000),
    },
  ),
  ranges: settled(
    'Ranges',
    'A gun’s two numbers are its normal and its longest range, in feet. Long range starts past the first, where a shotgun’s close range ends. The GM judges an explosive’s range.',
  ),
  cover: settled(
    'Full cover',
    'It cannot be shot at, but an RPG’s cone goes through. Whoever attacks from it is in partial cover from then on.',
  ),
  penetration: settled(
    'Penetration',
    'An equal or higher class penetrates. Long range takes one class off, down to None, which still wounds the unarmored. Only an RPG’s cone beats the Tank class, which is ours.',
  ),
  head: settled(
    'Headshots',
    'They pass armor by. An unbroken heavy suit turns one into a wound, and vehicle armor stops them unless it is penetrated. In melee they kill only with a wound mod of 0 or more.',
  ),
  limbs: settled(
    'Limbs',
    'After a wound to an arm or a leg, the GM says whether it is incapacitated. The app then warns, and changes no number.',
  ),
  auto: settled(
    'Full-auto',
    'A burst has one target, and a critical places one bullet. A short magazine fires what it has. Each shotgun shell that hits rolls its own 1d4. A single shot uses one bullet.',
  ),
  quickdraw: settled(
    'Quickdraws',
    'Each side’s best shot rolls Firearms, and the better margin shoots first. Whoever they drop or stun loses their action. A tie is simultaneous.',
  ),
  heavy: settled('Heavy weapons', 'Heavy is a reminder to the GM, and has no penalty.'),
  reactions: settled(
    'Reacting to a thrown explosive',
    'Roll Explosives, or a skill that the GM picks. Only one person can try to handle it, and cover takes one zone off. The 50% follows a good throw back, jumping on it doubles the 2d4, and a dud shows last.',
  ),
  melee: settled(
    'Melee',
    'Everyone in it rolls, and then those who succeeded choose. Blocks come first, and fleeing does not escape a hit. Being attacked in melee replaces any other order.',
  ),
} as const satisfies Rulings

export const settings = settingsReader(RULINGS)
