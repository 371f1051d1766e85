<script setup lang="ts">
import type { FormQuestion } from '@core/fight/view/view'
import { reply } from '@core/refusal'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { provideFormHost } from '../../forms/editing'
import FormFields from '../../forms/FormFields.vue'
import { runKey } from '../../ui/keys'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useFlow } from '../flow-store'

const { form } = defineProps<{ form: FormQuestion }>()
const flow = useFlow()
const values = shallowRef(form.values)
provideFormHost({ apply: (_, next: object) => (values.value = next), local: true })

const preview = computed(() => reply(() => form.preview?.(values.value) ?? []))
const refusal = computed(() => flow.refusal || preview.value.refusal)

const element = useTemplateRef('element')
function submit() {
  const invalid = element.value?.querySelector<HTMLElement>('[aria-invalid="true"]')
  if (invalid) invalid.focus()
  else if (preview.value.value) flow.proceed(() => form.next(values.value))
}

/** The browser submits on Enter in every other field. */
function submitFromLongText(event: KeyboardEvent) {
  if (event.target instanceof HTMLTextAreaElement) runKey(event, { Enter: submit })
}
</script>

<template>
  <UiDialog :title="form.prompt" width="42rem" @close="flow.cancel()">
    <form ref="element" class="stack gap-3" @submit.prevent="submit" @keydown="submitFromLongText">
      <FormFields :fields="form.fields(values)" />
      <footer class="flex-row gap-3">
        <div
          class="preview hint grow"
          :class="{ 'text-danger': flow.refusal || (refusal && values !== form.values) }"
          role="status"
        >
          <p v-for="line in refusal ? [refusal] : preview.value" :key="line">
            {{ line }}
          </p>
        </div>
        <UiButton variant="primary" shortcut="⏎" submit>{{ form.submit }}</UiButton>
      </footer>
    </form>
  </UiDialog>
</template>

<style scoped>
/* A dialog is wide, so a short field shares its line unless it asks for more. */
form :deep(:is(.number, .choice)) {
  --span: 3;
}

form :deep(.switch) {
  --span: 6;

  align-self: end;
}

footer > button {
  align-self: end;
}

.preview {
  white-space: pre-line;
}
</style>
