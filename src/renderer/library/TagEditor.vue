<script setup lang="ts">
import { replacing, tagCounts, withoutTag, withTags } from '@core/library/entries'
import type { Entry } from '@core/campaign/schema'
import { X } from '@lucide/vue'
import { computed, useId } from 'vue'
import { useFormHost } from '../forms/editing'
import { useDraft } from '../ui/draft'
import type { ShelfRow } from './rows'
import { useShelf } from './use-shelf'

/** The tags of one entry or of many. */
const { rows } = defineProps<{ rows: readonly ShelfRow[] }>()

const MOST = 100

const { shelf, browsing } = useShelf()
const { apply } = useFormHost()
const list = useId()
const tags = computed(() => tagCounts(rows.map(({ kept }) => kept)).slice(0, MOST))

function retag(what: string, next: (tags: readonly string[]) => string[]) {
  const ids = rows.map(({ id }) => id)
  apply(
    what,
    replacing<Entry>(shelf.id, ids, (entry) => ({ ...entry, tags: next(entry.tags) })),
  )
}

function add(typed: string) {
  const tag = typed.trim()
  if (tag) retag(`Add the tag ${tag}`, (own) => withTags(own, tag))
}

const { text, events } = useDraft({ stored: () => '', save: add })

const remove = (tag: string) => retag(`Remove the tag ${tag}`, (own) => withoutTag(own, tag))
</script>

<template>
  <div class="flex-row wrap gap-1 text-sm">
    <button
      v-for="{ tag, count } in tags"
      :key="tag"
      type="button"
      class="flex-row gap-1 text-party"
      @click="remove(tag)"
    >
      <span class="visually-hidden">Remove the tag </span>
      <span class="truncate">{{ tag }}</span>
      <span v-if="count < rows.length" class="muted">{{ count }} of {{ rows.length }}</span>
      <X :size="14" aria-hidden="true" />
    </button>
    <input
      :value="text"
      :list="list"
      aria-label="Add a tag"
      placeholder="Add a tag"
      autocomplete="off"
      v-on="events"
    />
    <datalist :id="list">
      <option v-for="{ tag } in browsing.tags.value.slice(0, MOST)" :key="tag" :value="tag" />
    </datalist>
  </div>
</template>

<style scoped>
button {
  position: relative;
  max-width: 16rem;
  min-height: 1.5rem;
  padding: 0 var(--space-2);
  border-radius: 1rem;
  background: var(--surface-raised);
  white-space: nowrap;
}

input {
  width: 8rem;
  min-height: 1.5rem;
  padding-block: 0;
  border-style: dashed;
  border-radius: 1rem;
  background: none;
}
</style>
