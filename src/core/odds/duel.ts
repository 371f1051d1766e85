/** Sets up the fight that a typed question describes, so that the table's own rules answer it. */
import type { Game } from '../definition/game'
import type { Character, Sheets } from '../definition/sheets'
import type { Force, NamedSheet } from '../definition/spawning'
import { readDistance } from '../fight/battlefield/scale'
import type { Combatant, Fight } from '../fight/schema'
import { createFight } from '../fight/spawn'
import { at } from '../lookup'
import { Refusal } from '../refusal'
import { strictly } from '../text/problems'
import { readCharacter, readWeapon } from '../text/sheet-lines'
import { quoted } from '../words'
import { askedRules } from './flags'
import type { Question } from './odds'

/** A fight before its first round, under the question's house rules. The target comes last. */
export function createDuel<F extends Fight, U extends Combatant, Sheet extends NamedSheet>(
  game: Game<F, U, Sheet>,
  question: Question,
  attacker: Omit<Force<Sheet>, 'side'>,
  target: Omit<Force<Sheet>, 'side'>,
) {
  const fight = createFight(game, {
    name: 'Duel',
    campaign: '',
    seed: 0,
    rules: askedRules(game.rulings, question),
    forces: [
      { ...attacker, side: 'party' },
      { ...target, side: 'enemy' },
    ],
  })
  const units = fight.units as U[]
  return { fight, attacker: at(units, 0), target: at(units, units.length - 1) }
}

/** A duel from the question's stat lines. The attacker has the one weapon, and the cover is terrain. */
export function readDuel<F extends Fight, U extends Combatant, Sheet extends Character>(
  game: Game<F, U, Sheet> & { sheets: Sheets<Sheet> },
  question: Question,
) {
  const { sheets } = game
  if (question.closing) throw new Refusal('This game has no rule for closing in.')
  if (question.weapon.trim() === '')
    throw new Refusal(`Name a weapon, such as ${quoted(sheets.weapon.example)}.`)
  const weapon = strictly(readWeapon(sheets, question.weapon))
  const read = (text: string, name: string) => strictly(readCharacter(sheets, text, name))
  const scale = game.scale(askedRules(game.rulings, question))
  return createDuel(
    game,
    question,
    { sheet: { ...read(question.attacker, 'The attacker'), weapons: [weapon] } },
    {
      sheet: read(question.target, 'The target'),
      range: String(readDistance(scale, question.range ?? '')),
      terrain: { name: '', cover: question.cover ?? 0 },
    },
  )
}
