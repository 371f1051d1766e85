<script setup lang="ts">
import type { UnsavedDocument } from '@core/import/unsaved'
import { useRouter } from 'vue-router'
import { OpenDocument } from '../api/open-document'
import { refreshDocument } from '../api/saved-document'
import { useOnce } from '../campaigns/once'
import UiButton from '../ui/UiButton.vue'

const { documents } = defineProps<{ documents: UnsavedDocument[]; lines: string[] }>()
const router = useRouter()
const { busy, once } = useOnce()

async function takeIn() {
  for (const document of documents) {
    await OpenDocument.takeOver(document)
    await refreshDocument(document.kind, document.doc.id)
  }
  const last = documents.at(-1)
  await router.push(`/${last?.kind === 'fights' ? 'fight' : 'campaign'}/${last?.doc.id}`)
}
</script>

<template>
  <div class="stack gap-3">
    <h2>Work that a page could not save</h2>
    <p v-for="line in lines" :key="line">{{ line }}</p>
    <p class="muted">
      It goes back into the same campaign or fight. If that has changed since, both versions are
      kept and you choose between them.
    </p>
    <div>
      <UiButton variant="primary" :disabled="busy" @click="once(takeIn)">Import this work</UiButton>
    </div>
  </div>
</template>
