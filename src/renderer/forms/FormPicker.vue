<script setup lang="ts">
import type { Option, Picker } from '@core/forms/model'
import { Plus } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, ref, watch } from 'vue'
import { folded, LONGEST_QUERY, searcher } from '../ui/search'
import UiButton from '../ui/UiButton.vue'
import UiCombobox from '../ui/UiCombobox.vue'
import { useFormHost } from './editing'

const { picker } = defineProps<{ picker: Picker<unknown> }>()

const { apply } = useFormHost()
const open = ref(false)
const query = ref('')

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

function pick({ id, label }: Option) {
  apply(`Add ${label}`, picker.pick(id))
  open.value = false
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child>
      <UiButton size="small" :icon="Plus">{{ picker.label }}</UiButton>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="form-picker" align="end" :side-offset="4" :collision-padding="8">
        <UiCombobox
          v-slot="{ item }"
          v-model="query"
          :aria-label="picker.label"
          :list-label="picker.label"
          :items="found"
          :maxlength="LONGEST_QUERY"
          placeholder="Search"
          @pick="pick"
        >
          <span class="option">
            <b class="truncate">{{ item.label }}</b>
            <small class="muted">{{ item.badge }}</small>
            <small class="hint muted truncate">{{ item.hint }}</small>
          </span>
        </UiCombobox>
        <p v-if="found.length === 0" class="muted">
          {{ query ? 'Nothing matches.' : picker.empty }}
        </p>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.form-picker {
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

.form-picker input {
  flex: none;
}

.form-picker [aria-selected='true'] {
  background: var(--accent-soft);
}
</style>

<style scoped>
.option {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: var(--space-2);
}

.hint {
  grid-column: 1 / -1;
}

small {
  font-size: var(--text-sm);
}
</style>
