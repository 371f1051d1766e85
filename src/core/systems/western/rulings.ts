import { houseNumber, houseRule, settingsReader, settled } from '../../definition/house-rules'
import type { Rulings } from '../../definition/rulings'

const target = (gun: string, value: number) => houseNumber(`${gun} succeeds on`, value, 1, 10)
const shots = (gun: string, value: number) => houseNumber(`${gun} shots`, value, 1, 100)
const damage = (gun: string) => ({
  label: `${gun} damage map`,
  value: [1, 1, 2, 2, 3, 3],
  min: 0,
  max: 100,
})

export const RULINGS = {
  guns: settled(
    'The three guns',
    'The game gives only the revolver’s 8 and the shotgun’s 6. The other figures are ours. A damage map lists the damage for 1, 2, 3… successes, and past its end rises by 1 for every two.',
    {
      revolverTarget: target('Revolver', 8),
      revolverShots: shots('Revolver', 6),
      revolverDamage: damage('Revolver'),
      shotgunTarget: target('Shotgun', 6),
      shotgunShots: shots('Shotgun', 2),
      shotgunDamage: damage('Shotgun'),
      rifleTarget: target('Rifle', 7),
      rifleShots: shots('Rifle', 5),
      rifleDamage: damage('Rifle'),
    },
  ),
  jams: houseRule(
    'Jams',
    {
      on: 'A shot with no success and more than half its dice low jams the gun. One action clears it.',
      off: 'Guns never jam.',
    },
    { jamFace: houseNumber('A die is low at or under', 1, 1, 9) },
  ),
  cover: houseRule('Cover dice', {
    dice: 'They come off the pool before it is rolled, on every attack.',
    successes: 'They cancel successes after the roll, on every attack.',
    budget: 'They come off the pool, and each works once until its owner’s next turn.',
  }),
  grapple: houseRule('The grappling pool', {
    athletics: 'Athletics + Grappling.',
    skill: 'Grappling alone.',
  }),
  order: settled('Order', 'The GM sets the order, and it stays from round to round.'),
  actions: settled(
    'Actions',
    'A combatant has three actions, or as many as their health if that is less. At health 0 they are out.',
  ),
  exposure: settled(
    'Leaving cover',
    'Shooting, aiming, moving, grappling and picking a gun up each cost a cover die. Reloading, clearing a jam and changing guns do not.',
  ),
  prone: settled(
    'Prone',
    'It adds two cover dice behind cover, up to five, and none in the open. Standing takes an action.',
  ),
  range: settled(
    'Range',
    'Close quarters is 2 m. Each gun has its longest range, and loses at least one success at Extreme. Losing the only success is a miss.',
  ),
  aim: settled('Aiming', 'Aim stacks, and lasts from turn to turn until the next shot.'),
  called: settled(
    'Called shots',
    'Being incapacitated limits only movement, until the GM clears it.',
  ),
  running: settled('Running', 'Each action moves Running + 1 metres.'),
  holds: settled(
    'Grapples',
    'Each try takes an action, and ties go to the defender. Once it has begun, whoever wins a roll deals 1 damage, or breaks free if they were trying to.',
  ),
} as const satisfies Rulings

export const settings = settingsReader(RULINGS)
