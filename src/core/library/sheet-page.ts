/** The page on which one sheet is built, in any game. */
import type { Catalog } from '../campaign/catalog'
import { usualFigures } from '../campaign/figures'
import type { Campaign, Entry } from '../campaign/schema'
import type { Named } from '../campaign/shapes'
import type { Builders, SheetBuilder, Workbench } from '../definition/builders'
import { at } from '../lookup'
import type { BuilderPage, Save, StatLine } from './form'

export function builderFor({ kinds }: Builders, sheet: Named): SheetBuilder {
  const index = kinds.findIndex(({ kind }) => 'kind' in sheet && sheet.kind === kind)
  return at(kinds, index)
}

/** It is copied with its sheet's name above it, and can be pasted back so. */
function statLine(
  { line }: SheetBuilder,
  sheet: Named,
  save: Save<Named>,
  campaign: Campaign,
): StatLine {
  const text = line.write(sheet, campaign)
  function read(typed: string) {
    const [first, ...rest] = typed.trim().split(/\s*\n/)
    const stats = first === sheet.name && rest.length > 0 ? rest.join('\n') : typed
    return save(line.read(stats, sheet, campaign))
  }
  const whole = line.copied?.(sheet) ?? `${sheet.name}\n${text}`
  return { text, whole, example: line.example, read, words: () => line.words?.(campaign) ?? [] }
}

export function sheetPage(
  builders: Builders,
  catalog: Catalog,
  bench: Workbench,
  { id, sheet, earned = 0 }: Entry & { earned?: number },
  save: Save<Named>,
): BuilderPage {
  const { campaign } = bench
  const builder = builderFor(builders, sheet)
  const fights = !builder.lists.includes('armory')
  const fault = fights && catalog.game.sheetFault?.(sheet)
  const final = fights ? usualFigures(catalog, campaign, sheet, id) : []
  const shown = (final.length === 1 ? final.flat() : []).map(({ label, value, parts }) => ({
    label,
    value: String(value),
    parts: parts.length > 1 ? parts : undefined,
  }))
  const advice = builder.warnings?.(sheet, campaign, earned) ?? []
  const line = statLine(builder, sheet, save, campaign)
  return {
    actions: fights ? builders.actions?.(sheet, save, bench) : [],
    sections: builder.sections(sheet, save, bench),
    figures: [...shown, ...(builder.readouts?.(sheet, campaign, earned, final) ?? [])],
    warnings: [
      ...(fault ? [{ text: fault, blocks: true }] : []),
      ...advice.map((text) => ({ text })),
    ],
    line,
    weapon: builder.kind === 'weapon' ? line.text : undefined,
  }
}
