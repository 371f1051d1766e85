/** The links and inline rolls of Foundry VTT and of notes apps, as a row's plain words. */
import { diceLength } from '../dice/tokens'

/** The names of the tables that came in the same file, by their Foundry ids. */
export type TableNames = ReadonlyMap<string, string>

/** Text that may hold one more level of brackets, as `2d6[fire]` does. */
const INSIDE = String.raw`((?:[^[\]]|\[[^[\]]{0,100}\]){0,500})`
const LABEL = String.raw`(?:\{([^{}]{0,500})\})?`
const DOCUMENT = new RegExp(String.raw`([@&]\w{1,20})\[${INSIDE}\]${LABEL}`, 'g')
const INLINE = new RegExp(String.raw`\[\[(?:/(\w{1,20}) ?)?${INSIDE}\]\]${LABEL}`, 'g')
const ROLLS = /^(?:r|roll|gmr|gmroll|br|broll|blindroll|pr|publicroll|sr|selfroll|damage)$/i
const FOUNDRY_ID = /^(?=.*(?:\d|\p{Ll}\p{Lu}))\w{16}$/u

/** A table's name cannot hold the brackets that mark a link. */
export const linkable = (name: string) => name.replaceAll('[', '(').replaceAll(']', ')')
export const linkTo = (name: string) => `[[${linkable(name)}]]`

/** `type:reflex|dc:20` and `2d6[fire] average=true` as words. */
const optionWords = (options: string) =>
  options
    .replace(/#.*|\b\w+[=:](?:true|false)\b/g, '')
    .replace(/\b(?!dc)\w+[=:]|["[\]|=:]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()

/** `unnamed` hears of each link that says nothing but an id, which is of no use outside Foundry. */
export function plainMarkup(text: string, names: TableNames, unnamed: (link: string) => void) {
  function fromDocument(link: string, kind: string, target: string, label?: string): string {
    if (!/^@(?:UUID|Embed|Compendium|RollTable|Actor|Item|JournalEntry|Scene|Macro)$/i.test(kind))
      return label || optionWords(target)
    const path = `${kind.slice(1)}.${target}`.replace(/#.*| \w+=.*/, '').split('.')
    const id = path.at(-1) ?? ''
    // Older versions link by name.
    const name = names.get(id) ?? (label || (FOUNDRY_ID.test(id) ? '' : id))
    if (!name) unnamed(link)
    if (!name) return '(a lost link)'
    return names.has(id) || path.at(-2) === 'RollTable' ? linkTo(name) : name
  }

  function fromInline(whole: string, command = '', inside: string, label?: string): string {
    const words = optionWords(inside)
    const isRoll = command ? ROLLS.test(command) : diceLength(inside, 0) === inside.length
    if (isRoll) return !label ? words : /\d/.test(label) ? label : `${label} (${words})`
    if (command) return label || `${command} ${words}`.trim()
    // A notes app writes `[[Table|other words]]`, or adds the table's anchor.
    return whole.replace(/(?:\||#?\^)[^[\]]*(?=\]\])/, '')
  }

  if (!/[[`]/.test(text)) return text
  return text
    .replace(/`dice: ?([^`]{1,200})`/gi, '$1')
    .replace(INLINE, fromInline)
    .replace(DOCUMENT, fromDocument)
}
