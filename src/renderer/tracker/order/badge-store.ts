import type { Id } from '@core/fight/schema'
import type { RowRef } from '@core/fight/view/view'
import { at } from '@core/lookup'
import { dequal } from 'dequal/lite'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useSetting } from '../../ui/settings'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { useBindings } from '../keys/bindings'
import { fightCampaign } from '../portraits'
import { useView } from '../view-store'
import { assignBadges, badgeKeys, type Wearer } from './badges'

const MEMBER = 'member '

/**
 * Every row has a key while there are enough. In a larger fight, the party, the candidates and the
 * rows in view do.
 */
export const useBadges = defineStore('fight-badges', () => {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const bindings = useBindings()
  const inView = shallowRef<readonly RowRef[]>([])
  const keys = computed(() => badgeKeys(Object.keys(bindings.commands).map(bindings.boundKey)))
  /** The keys of a campaign's party, and of the other rows of its latest fight. */
  const remembered = useSetting<Record<string, string>>(() => `badges.${store.fight.campaign}`, {})

  const firstUnit = ({ units }: RowRef) => at(store.fight.units, units[0] ?? 0)
  const pickable = (rows: readonly RowRef[]) => rows.filter(({ units }) => units.length > 0)
  const all = computed(() => pickable(view.rows))
  const enoughKeys = computed(() => all.value.length <= keys.value.length)

  function rowsWithKeys(): RowRef[] {
    const inOrderOfJoining = (rows: RowRef[]) =>
      rows.toSorted((one, other) => firstUnit(one).id - firstUnit(other).id)
    if (enoughKeys.value) return inOrderOfJoining(all.value)
    const party = inOrderOfJoining(all.value.filter((row) => firstUnit(row).origin))
    const candidates = flow.question.kind === 'pick' ? flow.question.candidates : view.card.targets
    const wanted = candidates
      .slice(0, keys.value.length / 2)
      .flatMap((unit) => view.findRow(unit) ?? [])
    const rows = [...party.slice(0, keys.value.length / 2), ...wanted, ...pickable(inView.value)]
    return [...new Set(rows)].slice(0, keys.value.length)
  }

  /** The rows that wear a key, by the id under which it is remembered. */
  function wearers(): Map<string, Wearer & { row: RowRef }> {
    const found = new Map<string, Wearer & { row: RowRef }>()
    for (const row of rowsWithKeys()) {
      const unit = firstUnit(row)
      const inParty = unit.origin !== '' && !found.has(MEMBER + unit.origin)
      const id = inParty ? MEMBER + unit.origin : `${store.doc.id} ${row.key}`
      found.set(id, { id, name: store.tracker.name(store.fight, unit.id), inParty, row })
    }
    return found
  }

  /** Members who are not in this fight. Their keys wait for them, as far as there are enough. */
  function absentees(present: ReadonlyMap<string, unknown>): Wearer[] {
    return Object.keys(remembered.value)
      .filter((id) => id.startsWith(MEMBER) && !present.has(id))
      .slice(0, keys.value.length - present.size)
      .map((id) => ({ id, name: '', inParty: true }))
  }

  interface Assigned {
    fight: string
    byId: Map<string, string>
    worn: { row: RowRef; badge: string | undefined }[]
  }
  const assigned = computed<Assigned>((before) => {
    const fight = store.doc.id
    const present = wearers()
    const had = before?.fight === fight ? before.byId : new Map(Object.entries(remembered.value))
    const byId = assignBadges([...present.values(), ...absentees(present)], keys.value, had)
    const worn = [...present.values()].map(({ id, row }) => ({ row, badge: byId.get(id) }))
    return { fight, byId, worn }
  })

  /** Keys that follow the scrolling are not worth keeping, nor are those of former members. */
  function remember() {
    // Just after a fight opens, the campaign at hand may still be that of the fight before.
    const campaign = fightCampaign.value?.doc.value
    const party = campaign?.id === store.fight.campaign ? campaign.state.party : undefined
    const isMember = (id: string) =>
      party?.some((member) => MEMBER + member.id === id) ?? id.startsWith(MEMBER)
    const kept = Object.fromEntries([
      ...Object.entries(remembered.value).filter(([id]) => isMember(id)),
      ...[...assigned.value.byId].filter(([id]) =>
        id.startsWith(MEMBER) ? isMember(id) : enoughKeys.value,
      ),
    ])
    if (!dequal(kept, remembered.value)) remembered.value = kept
  }
  watch([() => store.fight, keys], remember)

  const badgeWhere = (test: (row: RowRef) => boolean) =>
    assigned.value.worn.find(({ row }) => test(row))?.badge
  return {
    inView,
    ofRow: ({ key }: RowRef) => badgeWhere((row) => row.key === key),
    ofUnit: (unit: Id) => badgeWhere(({ units }) => units.includes(unit)),
    rowFor: (key: string) => assigned.value.worn.find(({ badge }) => badge === key)?.row,
  }
})
