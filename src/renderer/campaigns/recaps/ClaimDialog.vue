<script setup lang="ts">
import type { Found } from '@core/campaign/catalog'
import { impossibleTotal } from '@core/dice/notation'
import type { Flow } from '@core/fight/view/view'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { readNumberEntry } from '../../ui/number-entry'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNumber from '../../ui/UiNumber.vue'

/** Walks the rolls and choices of a pick-up. Nothing is changed until the last is answered. */
const { flow } = defineProps<{ title: string; flow: Flow<Found> }>()
const emit = defineEmits<{ found: [Found]; close: [] }>()

const question = shallowRef(flow)
const total = ref<number>()
/** `total` follows only on Enter, and the button and the warning must not wait for that. */
const typed = ref('')
const entry = computed(() => readNumberEntry(typed.value))
const onInput = ({ target }: Event) => (typed.value = (target as HTMLInputElement).value)
/** A number with a sign is the roll's modifier. */
const asked = computed(() => {
  if (question.value.kind !== 'ask') return undefined
  return (/^\s*[-+−]/.test(typed.value) && question.value.modifier) || question.value
})
const form = useTemplateRef('form')
const warning = computed(() => {
  const roll = asked.value?.roll
  return roll && entry.value.kind === 'number'
    ? impossibleTotal(roll, entry.value.value)
    : undefined
})

function proceed(next: Flow<Found>) {
  if (next.kind === 'run') return emit('found', next.command)
  question.value = next
  total.value = undefined
  typed.value = ''
}

function submit() {
  if (asked.value && entry.value.kind !== 'error') proceed(asked.value.next(total.value))
}

// Enter takes the first answer, as it does in a fight.
watch(question, () => form.value?.querySelector<HTMLElement>('input, button')?.focus(), {
  flush: 'post',
})
</script>

<template>
  <UiDialog :title="title" @close="emit('close')">
    <form ref="form" class="stack gap-3" @submit.prevent="submit">
      <template v-if="question.kind === 'ask'">
        <UiField
          :label="question.prompt"
          :hint="warning ?? 'Type the total, or leave it empty and the app rolls.'"
        >
          <UiNumber
            :key="question.prompt"
            v-model="total"
            optional
            :min="-Infinity"
            placeholder="total"
            @input="onInput"
          />
        </UiField>
        <div class="flex-row wrap">
          <UiButton variant="primary" shortcut="⏎" submit>
            {{ entry.kind === 'empty' ? question.onEmpty : 'Use' }}
          </UiButton>
        </div>
      </template>
      <template v-else-if="question.kind === 'choose'">
        <p class="text-lg" role="status">
          <b>{{ question.prompt }}</b>
        </p>
        <div class="flex-row wrap">
          <UiButton
            v-for="({ label, hint, next }, index) in question.options"
            :key="index"
            :variant="index === 0 ? 'primary' : undefined"
            @click="proceed(next())"
          >
            <span class="truncate">{{ hint ? `${label}: ${hint}` : label }}</span>
          </UiButton>
        </div>
      </template>
    </form>
  </UiDialog>
</template>
