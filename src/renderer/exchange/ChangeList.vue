<script setup lang="ts">
import { shortened, type Change } from '@core/import/changes'
import { computed, ref } from 'vue'
import UiDialog from '../ui/UiDialog.vue'

/** What an update changes: in two lines at most, and in full on a click. */
const { changes } = defineProps<{ name: string; changes: Change[] }>()

const SHOWN_IN_ROW = 12
const brief = computed(() => changes.slice(0, SHOWN_IN_ROW).map(shortened))
const open = ref(false)
</script>

<template>
  <button class="changes" data-tip="Show these changes in full" @click="open = true">
    <span class="clamped">
      <span v-for="{ field, before, after } in brief" :key="field">
        {{ field }}: <del>{{ before || 'none' }}</del> → <ins>{{ after || 'none' }}</ins>
      </span>
    </span>
  </button>
  <UiDialog v-if="open" :title="`What changes in ${name}`" width="48rem" @close="open = false">
    <table class="data-table">
      <thead>
        <tr>
          <th>Field</th>
          <th>Yours</th>
          <th>After the import</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ field, before, after } in changes" :key="field">
          <th scope="row">{{ field }}</th>
          <td class="muted">{{ before || 'none' }}</td>
          <td>{{ after || 'none' }}</td>
        </tr>
      </tbody>
    </table>
  </UiDialog>
</template>

<style scoped>
.changes {
  display: block;
  width: 100%;
  min-height: 1.5rem;
  font-size: var(--text-sm);
  text-align: left;
}

.clamped {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.clamped > span + span::before {
  content: ' · ';
}

del {
  color: var(--text-muted);
  text-decoration: none;
}

ins {
  color: var(--good);
  font-weight: 600;
  text-decoration: none;
}

th,
td {
  text-align: left;
  vertical-align: top;
}

td {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
