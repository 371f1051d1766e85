<script setup lang="ts" generic="Item">
import { useEventListener } from '@vueuse/core'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { ref, useId, useTemplateRef, watch } from 'vue'
import { readKey, runKey } from './keys'

/**
 * A text field with a list of options under it, which the parent works out from the text. It is Reka's
 * combobox without the pop-up layer, since each of our lists stands in a dialog or on the page.
 * Attributes go to the field.
 */
const { items, keys = {} } = defineProps<{
  items: readonly Item[]
  listLabel: string
  /** Keys that do something else here than they do in any combobox. */
  keys?: Parameters<typeof runKey>[1]
}>()
const emit = defineEmits<{ pick: [item: Item] }>()
defineSlots<{ default(props: { item: Item; index: number }): unknown }>()
defineOptions({ inheritAttrs: false })

const text = defineModel<string>({ required: true })
/** The position of the option that Enter takes. */
const active = defineModel<number>('active', { default: 0 })

/** A long list is drawn a page at a time, as it is scrolled. */
const PAGE = 50
const drawn = ref(PAGE)
watch(text, () => ((active.value = 0), (drawn.value = PAGE)))

function drawMore({ target }: Event) {
  const { scrollTop, clientHeight, scrollHeight } = target as HTMLElement
  if (scrollTop + 2 * clientHeight > scrollHeight) drawn.value += PAGE
}

const id = useId()
const root = useTemplateRef('root')
const field = useTemplateRef('field')

function onKey(event: KeyboardEvent) {
  const { chord, name } = readKey(event)
  // Reka would take Home and End for the list, and the text needs them.
  if (keys[chord] || name === 'Home' || name === 'End') event.stopImmediatePropagation()
  // Reka forgets its place when the pointer leaves the list.
  else if (/^(Arrow(Up|Down)|Enter)$/.test(name)) root.value?.highlightItem(active.value)
  return runKey(event, keys)
}
// Capturing, so that it hears a key before Reka does.
useEventListener(() => field.value?.$el as HTMLElement, 'keydown', onKey, { capture: true })
</script>

<template>
  <ListboxRoot
    ref="root"
    class="ui-combobox"
    :model-value="active"
    highlight-on-hover
    :loop="items.length <= drawn"
    @highlight="active = Number($event?.value ?? 0)"
  >
    <ListboxFilter
      ref="field"
      v-model="text"
      role="combobox"
      aria-autocomplete="list"
      :aria-expanded="items.length > 0"
      :aria-controls="id"
      autocomplete="off"
      v-bind="$attrs"
    />
    <ListboxContent
      v-show="items.length > 0"
      :id="id"
      :aria-label="listLabel"
      @mousedown.prevent
      @scroll="drawMore"
    >
      <ListboxItem
        v-for="(_, index) in Math.min(drawn, items.length)"
        :key="index"
        :value="index"
        @select.prevent="emit('pick', items[index] as Item)"
      >
        <slot :item="items[index] as Item" :index="index" />
      </ListboxItem>
    </ListboxContent>
  </ListboxRoot>
</template>

<style>
.ui-combobox {
  display: contents;
}

.ui-combobox > [role='listbox'] {
  min-height: 0;
  overflow: auto;
}

.ui-combobox [role='option'] {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
  cursor: pointer;
}
</style>
