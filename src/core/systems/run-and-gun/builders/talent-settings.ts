/** A campaign's talents: the game's own, off or at another cost, and those that it adds. */
import { allEncounters } from '../../../campaign/uses'
import {
  menu,
  nameField,
  number,
  onOff,
  optionalNumber,
  setters,
  listRows,
} from '../../../forms/fields'
import type { Section } from '../../../forms/model'
import { freeName, takenNames } from '../../../library/entries'
import type { BuilderPage, Change, Save } from '../../../library/form'
import { Refusal } from '../../../refusal'
import { asFound } from '../../../remember'
import { lexicon } from '../../../text/lexicon'
import { matchKey } from '../../../text/phrases'
import { counted, quoted } from '../../../words'
import { bodies, withBodies, type BodyEdit } from '../campaign/bodies'
import type { Campaign, Options } from '../campaign/schema'
import { talentBook } from '../campaign/talent-book'
import { readProfile } from '../sheet/read-stat-line'
import type { Profile, TakenTalent, Talent, TalentEffect } from '../sheet/schema'
import { TALENTS } from '../sheet/talents'
import { TALENT_EFFECTS } from '../sheet/talent-effects'
import { vocabularyWith } from '../sheet/vocabulary'
import { effectText } from './talent-section'

type Settings = Options['talents']

const EFFECT_NAMES: Record<TalentEffect, string> = {
  gdSteps: 'Gunner die',
  bdSteps: 'Beater die',
  dodgeDieSteps: 'Dodge die',
  driveDieSteps: 'Drive die',
  dodge: 'Dodge',
  drive: 'Drive',
  hp: 'HP',
  armor: 'Armor',
  fp: 'FP',
  ignoreArmor: 'Ignore armor',
  ignoreArmorUpClose: 'Ignore armor up close',
  bodyguard: 'Fewer dice when taking the hit',
  closeFighter: 'Full defence in melee',
  combo: 'Payload dice for kills',
  charger: 'Close in safely',
  tacticalMover: 'Retreat safely',
  rapidTargets: 'More Rapid targets',
  coverBonus: 'Cover bonus',
  fateShift: 'Shift Fate rolls',
  pickUpShift: 'Shift Pick Up rolls',
  ammoPercent: 'More ammo found',
  vehicleArmor: 'Vehicle armor',
  vehicleHp: 'Vehicle HP',
  immortal: 'Return from death',
  weaponBonus: 'Attack bonus with a weapon type',
}

const EFFECTS = TALENT_EFFECTS.map((value) => ({ value, label: EFFECT_NAMES[value] })).sort(
  (a, b) => (a.label.toLowerCase() < b.label.toLowerCase() ? -1 : 1),
)

/** Every list that holds sheets, with the words for where it is. */
function sheetLists(campaign: Campaign): { where: string; list: { sheet: Profile | null }[] }[] {
  const lists = ['party', 'roster', 'garage'] as const
  return [
    ...lists.map((id) => ({ where: `the ${id}`, list: campaign[id] })),
    ...allEncounters(campaign).map(({ encounter: { name, lines } }) => ({
      where: `the encounter ${quoted(name)}`,
      list: lines,
    })),
  ]
}

const talentKeys = (profile: Profile) =>
  new Set(bodies(profile).flatMap(({ talents }) => talents.map(({ name }) => matchKey(name))))

/** Who has taken each talent, by its key. */
function takersIn(campaign: Campaign): Map<string, string[]> {
  const takers = new Map<string, string[]>()
  for (const { where, list } of sheetLists(campaign)) {
    for (const sheet of list.flatMap(({ sheet }) => sheet ?? [])) {
      const taker = `${quoted(sheet.name)} in ${where}`
      for (const key of talentKeys(sheet))
        if (!takers.get(key)?.push(taker)) takers.set(key, [taker])
    }
  }
  return takers
}

/** Sheets name their talents, so a new name goes to every sheet that has the old one. */
function renameOnSheets(campaign: Campaign, from: string, to: string): void {
  const key = matchKey(from)
  const renamed = (one: TakenTalent) => (matchKey(one.name) === key ? { ...one, name: to } : one)
  const rename: BodyEdit = (body) => ({ ...body, talents: body.talents.map(renamed) })
  for (const { list } of sheetLists(campaign)) {
    asFound(list).forEach((holder, index) => {
      if (!holder.sheet || !talentKeys(holder.sheet).has(key)) return
      list[index] = { ...holder, sheet: withBodies(holder.sheet, rename) }
    })
  }
}

/** A talent's name must read back from a stat line as that talent and nothing else. */
function checkName(talent: Talent, others: readonly Talent[]): void {
  const { name } = talent
  const { words } = lexicon(vocabularyWith([...TALENTS, ...others]))
  if (words.some((word) => matchKey(word) === matchKey(name))) {
    throw new Refusal(
      `${quoted(name)} already means something in a stat line. Choose another name.`,
    )
  }
  const { sheet } = readProfile(name, { name: '', talents: [talent] })
  const readBack = bodies(sheet)[0]?.talents[0]?.name
  if (readBack !== name || matchKey(name) === '') {
    throw new Refusal('A talent’s name needs letters, and no commas, semicolons or brackets.')
  }
}

function ownSection(talent: Talent, save: Save<Talent>, others: Talent[]): Section<Change> {
  const part = setters(talent, save)
  function rename(name: string): Change {
    checkName({ ...talent, name }, others)
    return (campaign) => {
      renameOnSheets(campaign as Campaign, talent.name, name)
      part('name')(name)(campaign)
    }
  }
  const scales = effectText({ ...talent, amount: 1 }) !== effectText({ ...talent, amount: 2 })
  const setEffect = (effect: TalentEffect) =>
    save({ ...talent, effect, amount: TALENTS.find((one) => one.effect === effect)?.amount ?? 1 })
  return {
    title: 'Talent',
    fields: [
      nameField(talent.name, rename, { span: 6 }),
      menu('Effect', talent.effect, EFFECTS, setEffect, { span: 6 }),
      ...(scales
        ? [number('Amount a rank', talent.amount, part('amount'), { span: 4, min: 1 })]
        : []),
      optionalNumber('Most ranks', talent.maxRank, 'No limit', part('maxRank'), {
        span: 4,
        min: 1,
      }),
      number('Cost a rank', talent.cost, part('cost'), { span: 4 }),
    ],
  }
}

function gameRow(talent: Talent, settings: Settings, save: Save<Settings>) {
  const { name } = talent
  const off = settings.off.includes(name)
  const othersOff = settings.off.filter((one) => one !== name)
  const turn = (on: boolean) => save({ ...settings, off: on ? othersOff : [...othersOff, name] })
  function price(cost: number) {
    const { [name]: replaced, ...costs } = settings.costs
    return save({ ...settings, costs: cost === talent.cost ? costs : { ...costs, [name]: cost } })
  }
  const cost = number('Cost', settings.costs[name] ?? talent.cost, price)
  return { title: name, off, fields: [cost, onOff('Use', !off, turn)] }
}

export function talentSettings(campaign: Campaign): BuilderPage {
  const settings = campaign.options.talents
  const save: Save<Settings> = (talents) => (draft) => {
    ;(draft as Campaign).options.talents = talents
  }
  const saveOwn = setters(settings, save)('own')
  const takers = takersIn(campaign)
  const takenBy = ({ name }: Talent) => takers.get(matchKey(name)) ?? []
  function describe(talent: Talent) {
    const { length } = takenBy(talent)
    return effectText(talent) + (length > 0 ? ` On ${counted(length, 'sheet')}.` : '')
  }

  const own = listRows(settings.own, saveOwn, (talent, saveOne, index) => ({
    title: talent.name,
    summary: describe(talent),
    uses: () => takenBy(talent),
    sections: () => [ownSection(talent, saveOne, settings.own.toSpliced(index, 1))],
  }))
  const game = TALENTS.map((talent) => ({
    ...gameRow(talent, settings, save),
    summary: describe(talent),
  }))
  function add() {
    const name = freeName('New talent', takenNames(settings.own))
    const talent: Talent = { name, effect: 'coverBonus', amount: 1, maxRank: null, cost: 1 }
    return saveOwn([...settings.own, talent])
  }
  const reset = () => save({ ...settings, off: [], costs: {} })
  const figures = [
    { label: 'In play', value: `${talentBook(campaign.options).length}` },
    { label: 'Off', value: `${settings.off.length}` },
    { label: 'Your own', value: `${settings.own.length}` },
  ]
  const stranded = TALENTS.filter(
    (talent) => settings.off.includes(talent.name) && takenBy(talent).length > 0,
  )
  return {
    sections: [
      {
        title: 'Your own talents',
        list: {
          look: 'titled',
          rows: own,
          empty: 'None yet. Make one from any kind of effect, such as a bonus to cover.',
        },
        actions: [{ label: 'New talent', run: add }],
      },
      {
        title: 'The game’s talents',
        hint: 'The number is the cost of one rank, in talent points.',
        list: { look: 'titled', rows: game, empty: '' },
        actions: [{ label: 'Reset all', hint: 'All on, each at its usual cost', run: reset }],
      },
    ],
    figures,
    warnings: stranded.map((talent) => {
      const [first, ...rest] = takenBy(talent)
      const more = rest.length > 0 ? ` and ${rest.length} more` : ''
      return { text: `${talent.name} is off, so it does nothing for ${first}${more}.` }
    }),
  }
}
