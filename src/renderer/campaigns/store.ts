import type { Builders } from '@core/definition/builders'
import type { Catalog } from '@core/campaign/catalog'
import { recordChange, recordEdit } from '@core/campaign/edit'
import type { Campaign } from '@core/campaign/schema'
import type { Shapes } from '@core/campaign/shapes'
import { actionLabel } from '@core/history/undo'
import { systemById } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { openDocument, type SavedDocument } from '../api/saved-document'

export interface OpenCampaign {
  id: string
  file: SavedDocument<Campaign>
  system: RuleSystem
  catalog: Catalog
}

/** Opens a campaign without making it the one on screen. */
export async function loadCampaign(id: string): Promise<OpenCampaign> {
  const file = await openDocument<Campaign>('campaigns', id)
  const system = systemById(file.doc.value.state.system)
  return { id, file, system, catalog: await system.catalog() }
}

/** One saved step that can be undone. It gives false if the recipe changed nothing. */
export function editCampaign<S extends Shapes = Shapes>(
  campaign: OpenCampaign,
  label: string,
  recipe: (draft: Campaign<S>) => void,
): boolean {
  const edited = recordEdit(campaign.file.doc.value.state as Campaign<S>, label, recipe)
  if (edited) campaign.file.commit({ kind: 'do', step: edited.step }, edited.state)
  return edited !== undefined
}

/** The campaign on screen. Its layout opens it before any screen inside is made. */
export const useCampaign = defineStore('campaign', () => {
  const opened = shallowRef<OpenCampaign & { builders: Builders }>()
  const current = computed(() => {
    if (!opened.value) throw new Error('No campaign is open')
    return opened.value
  })
  const doc = computed(() => current.value.file.doc.value)
  const undoLabel = computed(() => doc.value.past.at(-1)?.label)
  const redoLabel = computed(() => actionLabel(doc.value.future.at(-1) ?? []))

  return {
    opened,
    current,
    id: computed(() => current.value.id),
    campaign: computed(() => doc.value.state),
    system: computed(() => current.value.system),
    catalog: computed(() => current.value.catalog),
    builders: computed(() => current.value.builders),
    undoLabel,
    redoLabel,
    edit<S extends Shapes = Shapes>(label: string, recipe: (draft: Campaign<S>) => void) {
      return editCampaign(current.value, label, recipe)
    },
    /** Puts whole parts in place, without the draft that would walk through all that is in them. */
    replace(label: string, parts: Partial<Campaign>) {
      const { state } = doc.value
      const edited = recordChange(state, label, { ...state, ...parts })
      if (edited) current.value.file.commit({ kind: 'do', step: edited.step }, edited.state)
    },
    undo() {
      if (undoLabel.value !== undefined) current.value.file.commit({ kind: 'undo', count: 1 })
    },
    redo() {
      if (redoLabel.value !== undefined) current.value.file.commit({ kind: 'redo' })
    },
    saved: () => current.value.file.saved(),
  }
})
