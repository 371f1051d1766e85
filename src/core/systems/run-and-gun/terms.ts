import type { Article, Terms } from '../../reference/articles'
import { rankedText } from '../../text/lexicon'
import { counted } from '../../words'
import type { Options } from './campaign/schema'
import { newOptions, talentBook } from './campaign/talent-book'
import { chosenWeapon } from './fight/attack/arms'
import { aimer } from './fight/attack/targets'
import type { Fight } from './fight/schema'
import { unitAt } from './fight/units'
import type { Quality, Talent } from './sheet/schema'
import { EFFECT_TEXT } from './sheet/talent-effects'
import { findTalent } from './sheet/talents'
import { BULKS, MOBILITIES, SURVIVABILITIES } from './sheet/vehicles'
import { QUALITIES, QUALITY_IDS } from './sheet/weapon-traits'

const talentEffectText = (talent: Talent | undefined) =>
  talent ? EFFECT_TEXT[talent.effect](talent.amount) : 'Not in this campaign, so it does nothing.'

function qualityArticle(id: Quality): Article {
  const { name, letter, die, cost, text } = QUALITIES[id]
  return {
    topic: 'Weapon qualities',
    title: `${name} (${letter})`,
    text,
    detail: `Written beside the ${die} die. Costs ${counted(cost, 'point')}.`,
  }
}

const trait =
  (kind: string) =>
  ({ name, text }: { name: string; text: string }): Article => ({
    topic: 'Vehicle traits',
    title: `${kind}: ${name}`,
    text,
  })

export const terms: Terms<Options, Fight> = {
  all: (options = newOptions()) => [
    ...talentBook(options).map((talent) => ({
      topic: 'Talents',
      title: talent.name,
      text: talentEffectText(talent),
      mark: options.talents.own.includes(talent) ? 'This campaign’s own' : undefined,
      detail:
        `Costs ${counted(talent.cost, 'point')} a rank` +
        (talent.maxRank === null ? '.' : `, for ${counted(talent.maxRank, 'rank')} at most.`),
    })),
    ...QUALITY_IDS.map(qualityArticle),
    ...Object.values(MOBILITIES).map(trait('Mobility')),
    ...Object.values(BULKS).map(trait('Bulk')),
    ...Object.values(SURVIVABILITIES).map(trait('Survivability')),
  ],

  on(fight, id) {
    const unit = unitAt(fight, id)
    const { chassis } = unit
    const traits = chassis && [
      trait('Mobility')(MOBILITIES[chassis.mobility]),
      trait('Bulk')(BULKS[chassis.bulk]),
      trait('Survivability')(SURVIVABILITIES[chassis.survivability]),
    ]
    return [
      ...chosenWeapon(fight, unit, aimer(fight, unit).aim.weapon).qualities.map(qualityArticle),
      ...(traits ?? []),
      ...unit.talents.map((taken) => ({
        title: rankedText({ ...taken, granted: false }),
        text: talentEffectText(findTalent(fight.talents, taken.name)),
      })),
    ]
  },
}
