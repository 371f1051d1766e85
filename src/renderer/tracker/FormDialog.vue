<script setup lang="ts">
import type { Form, Values } from '@core/encounter/view'
import { Refusal } from '@core/refusal'
import { computed, reactive, useTemplateRef } from 'vue'
import { runKey } from '../ui/keys'
import UiButton from '../ui/UiButton.vue'
import UiDialog from '../ui/UiDialog.vue'
import UiField from '../ui/UiField.vue'
import UiNumber from '../ui/UiNumber.vue'
import { useFlow } from './flow-store'

const { form } = defineProps<{ form: Form<unknown> }>()
const flow = useFlow()
const values = reactive<Values>(Object.fromEntries(form.fields.map(({ id, value }) => [id, value])))

const preview = computed(() => {
  try {
    return { lines: form.preview?.({ ...values }) ?? [], usable: true }
  } catch (error) {
    if (error instanceof Refusal) return { lines: [error.message], usable: false }
    throw error
  }
})
const touched = computed(() => form.fields.some(({ id, value }) => values[id] !== value))

const element = useTemplateRef('element')
function submit() {
  const invalid = element.value?.querySelector<HTMLElement>('[aria-invalid="true"]')
  if (invalid) invalid.focus()
  else if (preview.value.usable) flow.proceed(() => form.next({ ...values }))
}
</script>

<template>
  <UiDialog :title="form.prompt" width="42rem" @close="flow.cancel()">
    <form ref="element" @submit.prevent="submit">
      <UiField
        v-for="field in form.fields"
        :key="field.id"
        :class="field.type"
        :label="field.label"
        :hint="field.hint"
        :inline="field.type === 'check'"
      >
        <input
          v-if="field.type === 'text'"
          v-model="values[field.id]"
          autocomplete="off"
          dir="auto"
        />
        <textarea
          v-else-if="field.type === 'lines'"
          v-model="values[field.id] as string"
          rows="2"
          dir="auto"
          @keydown="runKey($event, { Enter: submit })"
        />
        <UiNumber
          v-else-if="field.type === 'number'"
          v-model="values[field.id] as number | undefined"
          :optional="field.blank !== undefined"
          :placeholder="field.blank"
        />
        <input v-else-if="field.type === 'check'" v-model="values[field.id]" type="checkbox" />
        <select v-else-if="field.type === 'select'" v-model="values[field.id]">
          <option v-for="option in field.options" :key="option.value" :value="option.value">
            {{ option.label }}
          </option>
        </select>
      </UiField>
      <footer>
        <div
          class="preview"
          :class="{ error: (touched && !preview.usable) || flow.refusal }"
          role="status"
        >
          <p v-for="line in flow.refusal ? [flow.refusal] : preview.lines" :key="line">
            {{ line }}
          </p>
        </div>
        <UiButton variant="primary" shortcut="⏎" submit>{{ form.submit }}</UiButton>
      </footer>
    </form>
  </UiDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-3);
}

.text,
.lines,
footer {
  grid-column: 1 / -1;
}

.check {
  grid-column: span 2;
}

footer {
  display: flex;
  align-items: flex-end;
  gap: var(--space-3);
}

.preview {
  flex: 1;
  align-self: center;
  color: var(--text-muted);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  white-space: pre-line;
}

.error {
  color: var(--danger);
}
</style>
