/**
 * Run & Gun's party members get the condition that the other systems had, and a fight's `outset`
 * holds each member's sheet and condition directly. Whatever is damaged is left for the schema to name.
 */
import { z } from 'zod'

type Json = Record<string, unknown>

const armed = z.object({ weapons: z.array(z.object({ name: z.string(), ammo: z.unknown() })) })
const oldMember = z.object({
  sheet: z.union([z.object({ sections: z.array(armed) }), armed]),
  condition: z.strictObject({
    damage: z.number(),
    bpSpent: z.number(),
    fpSpent: z.number(),
    ammoSpent: z.array(z.strictObject({ weapon: z.string(), rounds: z.number() })),
    sections: z.array(z.number()),
    dead: z.boolean(),
  }),
})

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null
const objectsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isObject) : [])

function rewriteCondition(member: Json): void {
  const { data } = oldMember.safeParse(member)
  if (!data) return
  const { sheet, condition } = data
  const { damage, bpSpent, fpSpent, ammoSpent, sections, dead } = condition
  const amounts = new Map(
    'sections' in sheet
      ? sections.map((amount, index) => [`Section ${index + 1}`, amount])
      : Object.entries({ HP: damage, BP: bpSpent, FP: fpSpent }),
  )
  const bodies = 'sections' in sheet ? sheet.sections : [sheet]
  for (const { name, ammo } of bodies.flatMap(({ weapons }) => weapons)) {
    // Weapons of one name were told apart by their order.
    const index = ammoSpent.findIndex(({ weapon }) => weapon === name)
    const [fired] = index < 0 ? [] : ammoSpent.splice(index, 1)
    let gauge = `${name} ammo`
    for (let number = 2; amounts.has(gauge); number++) gauge = `${name} ammo (${number})`
    if (ammo !== 'infinite') amounts.set(gauge, fired?.rounds ?? 0)
  }
  const spent = [...amounts].flatMap(([gauge, amount]) => (amount === 0 ? [] : { gauge, amount }))
  member.condition = dead ? { spent, dead } : spent.length > 0 ? { spent } : null
}

export function oneCondition(state: Json): void {
  const outset = objectsIn(isObject(state.outset) && state.outset.party)
  for (const entry of outset) {
    if (isObject(entry.kit)) Object.assign(entry, entry.kit)
    delete entry.kit
  }
  const carried = objectsIn(state.recaps)
    .flatMap((recap) => objectsIn(recap.carried))
    .flatMap(({ before, after }) => objectsIn([before, after]))
  for (const member of [...objectsIn(state.party), ...carried, ...outset]) rewriteCondition(member)
}
