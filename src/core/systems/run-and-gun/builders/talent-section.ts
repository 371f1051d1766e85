import { listRows, number, onOff, picker, setters, text } from '../../../forms/fields'
import type { Picker, Section } from '../../../forms/model'
import type { Change, Save } from '../../../library/form'
import { counted, quoted } from '../../../words'
import type { Body } from '../campaign/bodies'
import type { TakenTalent, Talent } from '../sheet/schema'
import { findTalent } from '../sheet/talents'
import { EFFECT_TEXT } from '../sheet/talent-effects'
import { matchKey } from '../../../text/phrases'
import { WEAPON_TYPES } from '../sheet/weapon-traits'

export const effectText = ({ effect, amount }: Talent) => EFFECT_TEXT[effect](amount)

/** One more rank. A talent that names a weapon is taken anew for each. */
export function withRank(talents: readonly TakenTalent[], talent: Talent): TakenTalent[] {
  const held = talents.find((one) => !one.granted && matchKey(one.name) === matchKey(talent.name))
  return held && talent.effect !== 'weaponBonus'
    ? talents.map((one) => (one === held ? { ...one, rank: one.rank + 1 } : one))
    : [...talents, { name: talent.name, rank: 1, choice: '', granted: false }]
}

export function ranksIn(talents: readonly TakenTalent[], talent: Talent, choice?: string): number {
  return talents
    .filter((one) => matchKey(one.name) === matchKey(talent.name))
    .filter((one) => choice === undefined || matchKey(one.choice) === matchKey(choice))
    .reduce((sum, { rank }) => sum + rank, 0)
}

/** What Weapon Lover can name: a type, or a Crazy weapon on this sheet. */
function lovable({ weapons }: Body): string[] {
  const { crazy, ...types } = WEAPON_TYPES
  return [
    ...Object.values(types).map(({ name }) => name),
    ...weapons.filter(({ type }) => type === 'crazy').map(({ name }) => name),
  ]
}

function talentFault(sheet: Body, taken: TakenTalent, book: readonly Talent[]): string | undefined {
  const talent = findTalent(book, taken.name)
  if (!talent)
    return `${quoted(taken.name)} is not among this campaign’s talents, so it does nothing.`
  const named = talent.effect === 'weaponBonus'
  const ranks = ranksIn(sheet.talents, talent, named ? taken.choice : undefined)
  if (talent.maxRank !== null && ranks > talent.maxRank) {
    return `${talent.name} has ${ranks} ranks, and only ${talent.maxRank} can count.`
  }
  if (!named || !taken.choice) return undefined
  if (lovable(sheet).some((name) => matchKey(name) === matchKey(taken.choice))) return undefined
  return `${talent.name} names ${quoted(taken.choice)}, which is no type of weapon and no Crazy weapon on this sheet.`
}

export function talentWarnings(sheet: Body, book: readonly Talent[]): string[] {
  const faults = sheet.talents.flatMap((taken) => talentFault(sheet, taken, book) ?? [])
  return [...new Set(faults)]
}

export function talentSection<Own extends Body>(
  sheet: Own,
  save: Save<Own>,
  book: readonly Talent[],
): Section<Change> {
  const saveAll: Save<TakenTalent[]> = setters(sheet, save)('talents')
  const rows = listRows(sheet.talents, saveAll, (taken, saveOne) => {
    const talent = findTalent(book, taken.name)
    const part = setters(taken, saveOne)
    const weapon = text('Weapon type', taken.choice, (typed) => part('choice')(typed.trim()), {
      placeholder: 'First weapon',
      suggestions: lovable(sheet),
    })
    return {
      title: taken.name,
      summary: talent ? effectText(talent) : 'Not in this campaign.',
      flagged: talentFault(sheet, taken, book) !== undefined,
      fields: [
        ...(talent?.effect === 'weaponBonus' ? [weapon] : []),
        number('Rank', taken.rank, part('rank'), { min: 1 }),
        onOff('Granted', taken.granted, part('granted'), {
          hint: 'Given by the setting: it costs nothing and adds no rank.',
        }),
      ],
    }
  })
  return {
    title: sheet.kind === 'vehicle' ? 'Crew’s talents' : 'Talents',
    list: { look: 'titled', rows, empty: 'None.' },
    picker: talentPicker(book, (talent) => saveAll(withRank(sheet.talents, talent))),
  }
}

export function talentPicker(book: readonly Talent[], add: Save<Talent>): Picker<Change> {
  return picker(
    { label: 'Add talent', empty: 'This campaign has turned every talent off.' },
    () => book,
    (talent) => ({
      label: talent.name,
      hint: effectText(talent),
      badge: counted(talent.cost, 'point'),
    }),
    add,
  )
}
