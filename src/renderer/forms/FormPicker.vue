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
      <PopoverContent
        class="form-picker floating flex-column"
        align="end"
        :side-offset="4"
        :collision-padding="8"
      >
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
          <span class="stack gap-0 grow">
            <span class="flex-row">
              <b class="truncate grow">{{ item.label }}</b>
              <small class="hint">{{ item.badge }}</small>
            </span>
            <small class="hint truncate">{{ item.hint }}</small>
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
  width: 29rem;
  max-height: min(24rem, var(--reka-popover-content-available-height));
  padding: var(--space-2);
}

.form-picker input {
  flex: none;
}

.form-picker [aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
