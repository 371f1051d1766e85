import type { Rating, StatLines } from '../../../campaign/stat-lines'
import { LIMITS } from '../../../limits'
import { lexicon } from '../../../text/lexicon'
import { derive } from '../sheet/derive'
import type { Character, Profile, Talent, Vehicle } from '../sheet/schema'
import { vocabularyWith } from '../sheet/vocabulary'
import { statLineText } from '../sheet/write-stat-line'
import type { Shapes } from './schema'
import { talentBook } from './talent-book'

const bodies = (sheet: Profile) => (sheet.kind === 'boss' ? sheet.sections : [sheet])

function ratings(sheet: Character | Vehicle, talents: readonly Talent[]): Rating[] {
  const { gd, bd, dodge, drive, armor, hp } = derive(sheet, talents).stats
  return Object.entries({ Gd: gd, Bd: bd, Dodge: dodge, Drive: drive, Armor: armor, HP: hp }).map(
    ([name, value]) => ({ name, value, max: LIMITS.number, isDie: name === 'Gd' || name === 'Bd' }),
  )
}

export const statLines: StatLines<Shapes> = {
  write({ options }, sheet) {
    // A boss's first line is about the whole of it.
    const owners = sheet.kind === 'boss' ? [undefined, ...sheet.sections] : [sheet]
    return statLineText(sheet)
      .split('\n')
      .map((text, index) => {
        const owner = owners[index]
        return { text, ratings: owner ? ratings(owner, talentBook(options)) : [] }
      })
  },
  words: ({ options }) => lexicon(vocabularyWith(talentBook(options))).words,
  isArmed: (sheet) => bodies(sheet).some(({ weapons }) => weapons.length > 0),
}
