<script setup lang="ts">
/** A table of small fields. A column without a width takes what is left. */
defineProps<{ columns: { title: string; width?: string; unseen?: boolean }[] }>()
</script>

<template>
  <div class="frame scroll no-shrink">
    <table>
      <thead>
        <tr>
          <th
            v-for="({ title, width, unseen }, index) in columns"
            :key="index"
            scope="col"
            class="text-sm truncate"
            :style="{ width }"
          >
            <span :class="unseen ? 'visually-hidden' : 'muted'">{{ title }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  min-width: 36rem;
  table-layout: fixed;
}

thead th,
:deep(th small) {
  font-weight: 400;
}

:deep(:is(th, td)) {
  padding: 3px;
  text-align: left;
}

tbody :deep(tr) {
  height: 2.1875rem;
  border-top: 1px solid var(--line);
}

:deep(:is(select, input:not([type='checkbox']))) {
  width: 100%;
  min-height: 1.75rem;
  padding: 0 var(--space-1);
  font-size: var(--text-sm);
  text-overflow: ellipsis;
}
</style>
