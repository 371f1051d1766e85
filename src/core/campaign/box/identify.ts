/** Decides who a typed name is, and asks where that is not plain. */
import { capitalised, listed, quoted } from '../../words'
import type { Entry } from '../schema'
import type { Context } from './context'
import { joiner } from './forces'
import { namesIn } from './names'
import { asNewName, type Fix, type Name, type Part } from './parts'
import { NUMBER_WORDS } from './patterns'
import { isPlural, keywordFor } from './scanner'
import { singular, tokenise, type Token } from './tokens'

/** `fixes` are the other readings. */
export type Identity = { fixes: Fix[] } & (
  { entry: Entry; isExact: boolean } | { newName: string } | { question: string }
)

const MOST_CHOICES = 5

const fewNames = (entries: readonly Entry[]) =>
  entries.length > MOST_CHOICES
    ? `${entries.length} names`
    : listed(entries.map(({ sheet }) => sheet.name))

/** The known names that some of these words are, and then those that share a word with them. */
function relatives({ names }: Context, tokens: readonly Token[]) {
  const held = tokens.flatMap((_, start) => {
    const rest = tokens.slice(start)
    const whole = rest.slice(
      0,
      names.wholeLength(rest, () => false),
    )
    return whole.length > 0 ? [...names.named(whole), ...names.fitting(whole).entries] : []
  })
  const telling = tokens.filter(({ key }) => key.length > 2 && key !== 'the' && key !== 'and')
  const alike = telling.flatMap((token) => names.fitting([token]).entries.slice(0, MOST_CHOICES))
  return { held: [...new Set(held)], alike: [...new Set(alike)] }
}

/** The word of the box's own that a name may be a slip for, as `hiden` is. A counted word is a name. */
function mistypedKeyword({ vocabulary }: Context, { tokens, before: { count } }: Name) {
  const [first, second] = tokens
  const keywords = [...vocabulary.keywords, ...(count ? [] : NUMBER_WORDS)]
  return first && (second ?? !count) ? keywordFor(first, { ...vocabulary, keywords }) : undefined
}

/** Why a name that is in neither the roster nor the garage may still not be meant as a new one. */
function doubtAbout(context: Context, part: Part, name: Name) {
  const { typed } = context
  const { tokens } = name
  const text = typed.slice(name.from, name.to)
  const [gear] = context.armory.named(tokens)
  if (gear) return `${gear.sheet.name} is in the armory. Give it to someone with “with”.`
  const stat = context.statWordFor(text)
  if (stat)
    return `${quoted(text)} is no one in the roster. Did you mean ${quoted(stat)}, as a stat?`
  const endsInNumber = /^\s*d?\d/i.test(typed.slice(name.to, part.to))
  // With no count before it, it may be a stray word, as in `with pitchforks` or `at long rang`.
  const { before } = name
  const isStray = joiner(part, 'with') ?? before.range ?? before.arrives
  const isVague =
    (isStray && !before.count) || (endsInNumber && !isPlural(tokens.at(-1)?.key ?? ''))
  return isVague ? `${quoted(typed.slice(part.from, part.to))} is not known.` : undefined
}

/** A plural says what they are, so `guards` need not be Guard Dogs, although `dogs` are. */
function isOtherKind(tokens: readonly Token[], { sheet }: Entry): boolean {
  const last = tokens.at(-1)?.key ?? ''
  const describing = tokenise(sheet.name).slice(0, -1)
  return isPlural(last) && describing.some(({ key }) => key === singular(last))
}

/** These may as well start a name, so the box only offers to take them for `elite`. */
const TOUGH = new Set(['veteran', 'tough', 'strong', 'seasoned', 'crack'])

function newName({ typed }: Context, { details }: Part, { tokens }: Name): string {
  const [from, to] = [tokens[0]?.from, tokens.at(-1)?.to]
  const text = typed.slice(from, to).replace(/\s+/g, ' ')
  return capitalised((details.count ?? '1') === '1' ? text : singular(text))
}

export function identify(context: Context, part: Part, name: Name): Identity {
  const { names, typed } = context
  const { tokens, from, to } = name
  const text = quoted(typed.slice(from, to).replace(/^["“]|["”]$/g, ''))
  const choices = (entries: readonly Entry[]): Fix[] =>
    entries.slice(0, MOST_CHOICES).map((entry) => {
      const written = names.textFor(entry)
      return { from, to, text: written, label: written.replaceAll('"', '') }
    })
  const ask = (question: string, fixes: Fix[]) => ({ question, fixes })

  const namesakes = names.named(tokens)
  const entry = name.which ? namesakes[name.which - 1] : namesakes.length === 1 && namesakes[0]
  if (entry) return { entry, isExact: true, fixes: [] }
  if (namesakes.length > 0 || name.which !== undefined)
    return ask(`Which ${text} is it?`, choices(namesakes))

  const { entries, isSure, isWhole } = names.fitting(tokens)
  const { held, alike } = entries.length > 0 ? { held: [], alike: [] } : relatives(context, tokens)
  const near = [entries, held, alike].find((list) => list.length > 0) ?? []
  const fresh = { newName: newName(context, part, name), fixes: choices(near) }
  if (name.isQuoted) return fresh

  // One stat changes someone who is known, and several describe someone new.
  const isDescribed = part.stats.join(',').includes(',')
  const orNew = [...choices(near), asNewName(name, typed)]
  const tough = held.length > 0 && tokens.find(({ key }) => TOUGH.has(key))
  if (tough) orNew.unshift({ from, to: tough.to, label: 'Elite', text: 'elite' })
  const keyword = !isWhole && !isDescribed && mistypedKeyword(context, name)
  if (keyword) {
    const fix = { from, to: tokens[0]?.to ?? to, label: keyword, text: keyword }
    return ask(`${text} is not known. Did you mean ${quoted(keyword)}?`, [fix, ...orNew])
  }
  const party = namesIn(context.campaign.party).fitting(tokens)
  const [member] = party.entries
  if (member && !isWhole && (party.isWhole || (!party.hasSlip && party.isSure && !isDescribed)))
    return ask(`${member.sheet.name} is in the party, which joins by itself.`, orNew)
  const [best] = entries
  if (best && isSure && (isWhole || (part.stats.length === 0 && !isOtherKind(tokens, best))))
    return { entry: best, isExact: false, fixes: orNew.slice(-1) }
  if (near.length > 0 && (!isDescribed || isWhole || held.length > 0)) {
    if (entries.length > 1) return ask(`${text} fits ${fewNames(entries)}. Which is it?`, orNew)
    return ask(`${text} is not in the roster, but is like ${fewNames(near)}.`, orNew)
  }
  const doubt = part.stats.length === 0 && doubtAbout(context, part, name)
  return doubt ? ask(doubt, orNew) : fresh
}
