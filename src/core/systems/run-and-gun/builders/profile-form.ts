import type { SheetFigures } from '../../../campaign/figures'
import type { Action } from '../../../forms/model'
import { lineUnderName, type Change, type Form, type Save } from '../../../library/form'
import { strictly } from '../../../text/problems'
import { talentBook } from '../campaign/talent-book'
import { impossibility } from '../sheet/profiles'
import { readProfile } from '../sheet/read-stat-line'
import type { Profile, Talent } from '../sheet/schema'
import { findTalent } from '../sheet/talents'
import { statLineText } from '../sheet/write-stat-line'
import { bossFigures, bossSections, bossWarnings } from './boss-form'
import { flightFigures, flightSection, flightWarnings } from './flight-section'
import { characterSections, sheetFigures, sheetWarnings, vehicleSections } from './sheet-form'
import { sheetsIn, type Bench } from './sheets'
import { tougher, TOUGHER } from './tougher'

/** The book, and the talents on this profile that it lacks, so that its own line can be read back. */
function readableTalents(profile: Profile, book: readonly Talent[]): Talent[] {
  const lacking = sheetsIn(profile)
    .flatMap(({ talents }) => talents)
    .filter(({ name }) => !findTalent(book, name))
  const inName = { effect: 'hp', amount: 0, maxRank: null, cost: 0 } as const
  return [...book, ...lacking.map(({ name }) => ({ name, ...inName }))]
}

function retyped(profile: Profile, text: string, book: readonly Talent[]): Profile {
  const talents = readableTalents(profile, book)
  const [first = '', ...rest] = text.trim().split(/\s*\n/)
  // A line that was copied from another entry has that entry's name above it.
  const named = rest.length > 0 && readProfile(text, { talents }).sheet.name === first
  const next = strictly(
    named
      ? readProfile(rest.join('\n'), { name: first, talents })
      : readProfile(text, { name: profile.name, talents }),
  )
  return profile.kind === 'vehicle' && next.kind === 'character'
    ? { ...next, kind: 'vehicle', chassis: profile.chassis }
    : next
}

export function profileForm(
  bench: Bench,
  profile: Profile,
  save: Save<Profile>,
  earned: number,
  final: SheetFigures,
): Form {
  const book = talentBook(bench.campaign.options)
  const own =
    profile.kind === 'boss'
      ? {
          sections: bossSections(profile, save, bench),
          figures: bossFigures(profile, final),
          warnings: bossWarnings(profile, book),
        }
      : {
          sections:
            profile.kind === 'vehicle'
              ? vehicleSections(profile, save, bench)
              : characterSections(profile, save, bench),
          figures: sheetFigures(profile, book, earned),
          warnings: sheetWarnings(profile, book, earned),
        }
  const impossible = impossibility(profile)
  const next = tougher(profile, book)
  const actions: Action<Change>[] = next ? [{ ...TOUGHER, run: () => save(next) }] : []
  return {
    actions,
    sections: [...own.sections, flightSection(profile, save)],
    figures: [{ figures: [...own.figures, ...flightFigures(profile)] }],
    warnings: [
      ...(impossible ? [{ text: impossible, blocks: true }] : []),
      ...own.warnings,
      ...flightWarnings(profile),
    ],
    line: lineUnderName(profile.name, {
      text: statLineText(profile),
      example: 'Level rookie, Gd d8, Dodge 2+d4, Hardy, Carbine: Long Arm, Medium 8R/*/6',
      read: (typed) => save(retyped(profile, typed, book)),
    }),
  }
}
