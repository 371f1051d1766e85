/** All that the box reads a text against. */
import { memoised, oncePer } from '../../memo'
import { catchRefusal } from '../../refusal'
import { isSlip } from '../../text/fuzzy'
import { matchKey } from '../../text/phrases'
import { listed, quoted } from '../../words'
import type { Catalog } from '../catalog'
import { distancesIn } from '../distances'
import type { Campaign } from '../schema'
import { fighterNames, namesIn } from './names'
import { singular } from './tokens'
import { vocabularyFor } from './words'

const vocabularies = oncePer((catalog: Catalog) =>
  oncePer((rules: Campaign['rules']) =>
    vocabularyFor({
      distances: catalog.game.scale(rules).bands,
      distanceUnit: catalog.distanceUnit,
    }),
  ),
)

export function newContext(catalog: Catalog, campaign: Campaign, typed: string) {
  const scale = distancesIn(catalog, campaign)
  const bands = catalog.game.scale(campaign.rules).bands
  const distance = (range: string) => bands.find(({ id }) => id === range)?.at ?? parseInt(range)
  const ranges = bands.map(({ label }) => label.toLowerCase())
  if (scale.distanceUnit) ranges.push(`at 20 ${scale.distanceUnit}`)
  const after = listed([...ranges, 'round 2', 'on call', 'hidden', 'ally', 'group North'], 'or')
  const statWords = catalog.statLines.words(campaign).map((word) => ({ word, key: matchKey(word) }))

  /** The stat, talent or stock weapon that this is, or is a slip for. */
  function statWordFor(text: string): string | undefined {
    const typedKey = singular(matchKey(text))
    return statWords.find(({ key }) => singular(key) === typedKey || isSlip(typedKey, key))?.word
  }

  return {
    catalog,
    campaign,
    typed,
    scale,
    vocabulary: vocabularies(catalog)(campaign.rules),
    names: fighterNames(campaign),
    get armory() {
      return namesIn(campaign.armory)
    },
    statWordFor,
    isSameRange: (one: string, other: string) => distance(one) === distance(other),
    isStats: memoised((text) => !catchRefusal(() => catalog.readSheet(campaign, 'Someone', text))),
    /** What to say of words that are not known, given the likeliest fix. */
    hintFor(text: string, fix?: { label: string; text: string }): string {
      const meant = fix && fix.label === fix.text ? fix.text : statWordFor(text)
      return meant ? `Did you mean ${quoted(meant)}?` : `After a name can come ${after}.`
    },
  }
}

export type Context = ReturnType<typeof newContext>
