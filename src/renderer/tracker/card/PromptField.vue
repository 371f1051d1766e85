<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { vLatinKeys } from '../../ui/latin-keys'
import UiButton from '../../ui/UiButton.vue'
import UiKey from '../../ui/UiKey.vue'
import { useFight } from '../fight-store'
import { useFlow } from '../flow-store'
import { FIELD_ID, inDialog } from '../keys/keys'
import { useBadges } from '../order/badge-store'

const store = useFight()
const flow = useFlow()
const badges = useBadges()
const MOST_CANDIDATES = 28

/** A choice's options, or a pick's candidates with one button for each row. */
const answers = computed(() => {
  const asked = flow.question
  if (asked.kind === 'choose') {
    return asked.options.map(({ label, hint }, index) => ({
      label,
      hint,
      key: `${index + 1}`,
      take: () => flow.chooseOption(index),
    }))
  }
  if (asked.kind !== 'pick') return []
  const rows = asked.candidates.slice(0, MOST_CANDIDATES).map((unit) => ({
    label: store.tracker.name(store.fight, unit),
    hint: asked.note?.(unit),
    key: badges.ofUnit(unit),
    take: () => flow.pickRow(unit),
  }))
  return rows.filter(
    (row, index) =>
      rows.findIndex(({ label, key }) => label === row.label && key === row.key) === index,
  )
})

/** The answer that Enter would take. */
const onEnter = computed(() => (flow.text === '' ? 0 : flow.picked))
const unlisted = computed(() =>
  flow.question.kind === 'pick' ? flow.question.candidates.length - MOST_CANDIDATES : 0,
)

const placeholder = computed(() => {
  const asked = flow.question
  if (asked.kind !== 'ask') return undefined
  return asked.faces ? 'hits or faces' : asked.roll ? 'total' : 'number'
})

const field = useTemplateRef('field')
/** A dialog would take the focus back with its text selected, and the next key would erase that. */
function focus() {
  if (!inDialog() && document.activeElement !== field.value)
    field.value?.focus({ preventScroll: true })
}
onMounted(focus)
watch(() => flow.prompts, focus, { flush: 'post' })
</script>

<template>
  <div class="prompt stack gap-1">
    <div class="flex-row">
      <label :for="FIELD_ID" class="question grow break-anywhere">{{ flow.question.prompt }}</label>
      <input
        :id="FIELD_ID"
        ref="field"
        v-model="flow.text"
        v-latin-keys
        autocomplete="off"
        spellcheck="false"
        :class="{ idle: flow.question.kind !== 'ask' && flow.text === '' }"
        :placeholder="placeholder"
        :aria-invalid="flow.preview?.tone === 'error'"
        aria-describedby="roll-preview"
        @input="flow.refusal = ''"
      />
      <UiButton
        v-if="flow.question.kind === 'ask'"
        variant="primary"
        shortcut="⏎"
        @click="flow.submit()"
      >
        {{ (flow.text === '' && flow.question.onEmpty) || 'Use' }}
      </UiButton>
      <UiButton
        v-if="flow.started"
        variant="quiet"
        size="small"
        shortcut="Esc"
        @click="flow.cancel()"
        >Back</UiButton
      >
    </div>
    <p id="roll-preview" class="preview" :class="flow.preview?.tone" aria-live="polite">
      {{ flow.preview?.text }}
    </p>
    <div v-if="answers.length > 0" class="answers flex-row wrap gap-1 scroll">
      <button
        v-for="(answer, index) in answers"
        :key="index"
        type="button"
        class="answer flex-row outlined break-anywhere"
        :class="{ 'on-enter': index === onEnter }"
        @click="answer.take()"
      >
        <UiKey v-if="answer.key" :name="answer.key" lit aria-hidden="true" />
        <b>{{ answer.label }}</b>
        <span v-if="answer.hint" class="hint">{{ answer.hint }}</span>
        <UiKey v-if="index === onEnter" name="⏎" aria-hidden="true" />
      </button>
      <span v-if="unlisted > 0" class="hint">and {{ unlisted }} more: click their rows</span>
    </div>
    <p v-else-if="flow.question.kind === 'pick'" class="muted">
      No one fits the rules.{{
        flow.question.anyone ? ' Press any row’s key to do it all the same.' : ''
      }}
    </p>
  </div>
</template>

<style scoped>
.prompt {
  position: relative;
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.question {
  font-size: var(--text-lg);
  font-weight: 600;
  line-height: 1.15;
}

/* The answers stay where they are when the field appears. */
.prompt > :first-child {
  min-height: var(--control-height);
}

input {
  flex: none;
  width: 6.5rem;
  padding-block: 0;
  background: var(--surface);
  font: 600 var(--text-lg) var(--font);
  text-align: center;
}

input::placeholder {
  font-size: var(--text-sm);
  font-weight: 400;
}

/* While no number is asked for, the field is out of sight. It keeps the focus, and shows once typed in. */
.idle {
  position: absolute;
  opacity: 0;
  pointer-events: none;
}

.preview {
  color: var(--accent);
  font-weight: 600;
  text-align: right;
  overflow-wrap: anywhere;
}

.preview:empty {
  position: absolute;
}

.warning {
  color: var(--warning);
}

.error {
  color: var(--danger);
}

.answers {
  align-items: stretch;
  max-height: 10.5rem;
}

.answer {
  min-height: var(--control-height);
  padding: 2px var(--space-2);
  outline-offset: -2px;
  background: var(--surface-raised);
}

.answer:hover,
.on-enter {
  border-color: var(--accent);
}

.answer b:has(+ .hint) {
  flex-shrink: 0;
  max-width: 60%;
}
</style>
