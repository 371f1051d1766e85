<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import { useFight } from '../fight-store'
import { useView } from '../view-store'
import { announcement } from './announcement'

/** A quick run of keys is told once, when it is over. */
const PAUSE_MS = 400

const store = useFight()
const view = useView()
const said = ref({ text: '', count: 0 })
let told = store.doc

function tell() {
  const text = told.id === store.doc.id ? announcement(told, store.doc, view.warnings) : ''
  told = store.doc
  if (text) said.value = { text, count: said.value.count + 1 }
}

const { start } = useTimeoutFn(tell, PAUSE_MS, { immediate: false })
watch(
  () => store.doc,
  () => start(),
)
</script>

<template>
  <div class="visually-hidden" aria-live="polite" data-testid="announcer">
    <!-- A new element each time, so that the same result twice is heard twice. -->
    <p :key="said.count">{{ said.text }}</p>
  </div>
</template>
