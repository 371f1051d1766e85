import type { RuleSystem } from '../../definition/system'
import { newEntry } from '../create'
import { readQuickAdd } from '../quick-add'
import type { Destination } from './settle'

/** The prep box of a system's starter campaign, with some more names in its roster. */
export async function starterBox(system: RuleSystem, more: readonly string[] = []) {
  const catalog = await system.catalog()
  const starter = await (await system.reader()).starter('Test')
  const added = more.map((name, index) =>
    newEntry(`more-${index}`, catalog.readSheet(starter, name, '')),
  )
  const campaign = { ...starter, roster: [...starter.roster, ...added] }
  const read = (text: string, destination?: Destination) =>
    readQuickAdd(catalog, campaign, text, destination)
  return {
    catalog,
    campaign,
    read,
    /** Each force's description, or its problem after a `!`. */
    say: (text: string, destination?: Destination) =>
      read(text, destination).map((one) =>
        'problem' in one ? `!${one.problem}` : one.description,
      ),
    /** It throws if any force has a problem. */
    sound: (text: string, destination?: Destination) =>
      read(text, destination).map((one) => {
        if ('problem' in one) throw new Error(one.problem)
        return one
      }),
  }
}
