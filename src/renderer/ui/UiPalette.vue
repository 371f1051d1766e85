<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import UiDialog from './UiDialog.vue'
import UiKey from './UiKey.vue'

export interface PaletteCommand {
  label: string
  /** What it belongs to, which is searched too. */
  group: string
  key?: string | undefined
  run(): unknown
}

const { commands } = defineProps<{ title: string; commands: PaletteCommand[] }>()
const emit = defineEmits<{ close: [] }>()

const query = ref('')
const active = ref(0)
const found = computed(() => {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean)
  const starts = ({ label }: PaletteCommand) =>
    Number(label.toLowerCase().startsWith(words.join(' ')))
  return commands
    .filter(({ label, group }) =>
      words.every((word) => `${label} ${group}`.toLowerCase().includes(word)),
    )
    .sort((one, other) => starts(other) - starts(one))
})
watch(query, () => (active.value = 0))

const list = useTemplateRef('list')
function move(by: number) {
  active.value = (active.value + by + found.value.length) % found.value.length || 0
  list.value?.children[active.value]?.scrollIntoView({ block: 'nearest' })
}

function take(command: PaletteCommand | undefined) {
  if (!command) return
  emit('close')
  return command.run()
}
</script>

<template>
  <UiDialog :title="title" @close="emit('close')">
    <input
      v-model="query"
      role="combobox"
      aria-label="Search the commands"
      aria-expanded="true"
      aria-controls="palette-list"
      :aria-activedescendant="found.length > 0 ? `palette-${active}` : undefined"
      placeholder="Type to search"
      autocomplete="off"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent.stop="take(found[active])"
    />
    <ul id="palette-list" ref="list" role="listbox" aria-label="Commands" tabindex="0">
      <li
        v-for="(command, index) in found"
        :id="`palette-${index}`"
        :key="index"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="take(command)"
      >
        <span class="truncate">{{ command.label }}</span>
        <span class="group truncate">{{ command.group }}</span>
        <UiKey v-if="command.key" :name="command.key" />
      </li>
    </ul>
    <p v-if="found.length === 0" class="muted">Nothing matches. Try fewer words.</p>
  </UiDialog>
</template>

<style scoped>
input {
  width: 100%;
}

ul {
  max-height: 55vh;
  margin: var(--space-2) 0 0;
  padding: 0;
  overflow: auto;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
  cursor: pointer;
}

.group {
  flex-shrink: 4;
  margin-left: auto;
  color: var(--text-muted);
  font-size: var(--text-sm);
}

[aria-selected='true'],
[aria-selected='true'] .group {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
