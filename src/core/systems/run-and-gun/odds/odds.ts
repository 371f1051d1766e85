import { at } from '../../../lookup'
import { houseRulesFlag } from '../../../odds/flags'
import type { Odds } from '../../../odds/odds'
import { BAND_NAMES } from '../bands'
import type { Fight } from '../fight/schema'
import { currentHp, unitAt } from '../fight/units'
import { attackOdds } from './attack-odds'
import { duel } from './duel'
import { matchups } from './matchups'
import { showWorking } from './working'

export const odds: Odds<Fight> = {
  example: {
    attacker: 'Gd d10, Accurate strike 2, Weapon Lover (Long Arm)',
    weapon: 'Long Arm, Medium 8R/*/6A',
    target: 'Dodge 3+d6, Armor 5, HP 60',
    range: 'medium',
  },
  words: { range: 'intimate, close, medium or long', cover: 'the bonus of the target’s cover' },
  flags: [
    { name: 'moving', text: 'the attacker moves this turn, which hinders a large weapon' },
    { name: 'fired-before', text: 'a Surprise weapon has been used already' },
    { name: 'volley', value: 'number', text: 'this many of the attacker fire at the target' },
    { name: 'concentrate', text: 'the volley meets armor once' },
    { name: 'section', value: 'name', text: 'the section of a boss to aim at' },
    houseRulesFlag('closing=score-and-die,halving=score'),
  ],
  standIns: {
    attackers: [
      { label: 'Trained', text: 'Gd d8, Bd d8' },
      { label: 'Untrained', text: 'Gd d4, Bd d4' },
      { label: 'Expert', text: 'Gd d12, Bd d12' },
      { label: 'Peerless', text: 'Gd d20, Bd d20' },
    ],
    targets: [
      { label: 'A soldier', text: 'Dodge 2+d4, Armor 5, HP 40' },
      { label: 'A mook', text: 'Dodge 1, HP 1' },
      { label: 'A nimble veteran', text: 'Dodge 5+d8, Armor 5, HP 60' },
      { label: 'An armored veteran', text: 'Dodge 2, Armor 15, HP 80' },
      { label: 'A tank', text: 'Drive 3, Mobile, Large, Armor 20, HP 120' },
      { label: 'A bunker', text: 'Mobility None, Massive, Armor 30, HP 150' },
    ],
    ranges: BAND_NAMES,
  },

  ask(question, budget) {
    const { fight, attack } = duel(question)
    const { target, harmChance: _, ...chances } = at(attackOdds(fight, attack, budget), 0)
    const dropsAt = currentHp(fight, unitAt(fight, target))
    return { ...chances, dropsAt, working: showWorking(fight, attack) }
  },

  matchups,
}
