<script setup lang="ts">
import type { Picker } from '@core/forms/model'
import { Plus } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import { runKey } from '../ui/keys'
import { folded, LONGEST_QUERY, searcher } from '../ui/search'
import UiButton from '../ui/UiButton.vue'
import UiVirtualList from '../ui/UiVirtualList.vue'
import { useFormHost } from './editing'

const { picker } = defineProps<{ picker: Picker<unknown> }>()

const { apply } = useFormHost()
const id = useId()
const list = useTemplateRef('list')
const open = ref(false)
const query = ref('')
const cursor = ref(0)

const search = computed(() =>
  searcher(
    picker
      .options()
      .map((option) => ({
        ...option,
        key: folded(option.label),
        words: folded(`${option.label} ${option.hint ?? ''}`),
      }))
      .sort((a, b) => (a.key < b.key ? -1 : 1)),
  ),
)
const found = computed(() => (open.value ? search.value(query.value) : []))

watch(open, () => (query.value = ''))
watch([open, query], () => moveTo(0))

function moveTo(index: number) {
  cursor.value = Math.max(0, Math.min(found.value.length - 1, index))
  list.value?.scrollTo(cursor.value)
}

function pick(index: number) {
  const option = found.value[index]
  if (!option) return
  apply(`Add ${option.label}`, picker.pick(option.id))
  open.value = false
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child>
      <UiButton size="small" :icon="Plus">{{ picker.label }}</UiButton>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="library-picker" align="end" :side-offset="4" :collision-padding="8">
        <input
          v-model="query"
          role="combobox"
          aria-expanded="true"
          :aria-label="picker.label"
          :aria-controls="id"
          :aria-activedescendant="found.length > 0 ? `${id}-${cursor}` : undefined"
          :maxlength="LONGEST_QUERY"
          placeholder="Search"
          autocomplete="off"
          @keydown="
            runKey($event, {
              ArrowDown: () => moveTo(cursor + 1),
              ArrowUp: () => moveTo(cursor - 1),
              Enter: () => pick(cursor),
            })
          "
        />
        <UiVirtualList
          v-show="found.length > 0"
          :id="id"
          ref="list"
          v-slot="{ item, index }"
          role="listbox"
          tabindex="-1"
          :aria-label="picker.label"
          :items="found"
          :row-height="46"
        >
          <div
            :id="`${id}-${index}`"
            class="option"
            role="option"
            :aria-selected="index === cursor"
            @pointermove="cursor = index"
            @click="pick(index)"
          >
            <b class="truncate">{{ item.label }}</b>
            <small class="muted">{{ item.badge }}</small>
            <small class="hint muted truncate">{{ item.hint }}</small>
          </div>
        </UiVirtualList>
        <p v-if="found.length === 0" class="muted">
          {{ query ? 'Nothing matches.' : picker.empty }}
        </p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.library-picker {
  z-index: 20;
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  width: 29rem;
  max-height: min(24rem, var(--reka-popover-content-available-height));
  padding: var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
}
</style>

<style scoped>
input {
  flex: none;
}

.option {
  display: grid;
  grid-template-columns: 1fr auto;
  align-content: center;
  column-gap: var(--space-2);
  height: 100%;
  padding: 0 var(--space-2);
  border-radius: var(--radius-sm);
  cursor: pointer;
}

.option[aria-selected='true'] {
  background: var(--accent-soft);
}

.hint {
  grid-column: 1 / -1;
}

small {
  font-size: var(--text-sm);
}
</style>
