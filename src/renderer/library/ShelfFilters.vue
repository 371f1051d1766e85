<script setup lang="ts">
import { capitalised, withCommas } from '@core/words'
import { ArrowDownNarrowWide, ArrowDownWideNarrow } from '@lucide/vue'
import UiButton from '../ui/UiButton.vue'
import { tagFilter } from './browsing'
import { useShelf } from './use-shelf'

const { shelf, browsing } = useShelf()
const { filter, order, sorts, tags } = browsing

/** Any other tag is found by typing it. */
const MOST_TAGS = 200
</script>

<template>
  <div class="flex-row gap-1">
    <select v-if="shelf.makes.length > 1 || tags.length > 0" v-model="filter" aria-label="Show">
      <option value="">All</option>
      <optgroup v-if="shelf.makes.length > 1" label="Kind">
        <option v-for="{ noun } in shelf.makes" :key="noun" :value="`noun:${noun}`">
          {{ capitalised(noun) }}
        </option>
      </optgroup>
      <optgroup v-if="tags.length > 0" label="Tag">
        <option
          v-for="{ tag, count } in tags.slice(0, MOST_TAGS)"
          :key="tag"
          :value="tagFilter(tag)"
        >
          {{ tag }} ({{ withCommas(count) }})
        </option>
      </optgroup>
    </select>
    <select v-model="order.by" aria-label="Sort by">
      <option v-for="sort in sorts" :key="sort" :value="sort">
        By {{ sort === sort.toUpperCase() ? sort : sort.toLowerCase() }}
      </option>
    </select>
    <UiButton
      variant="quiet"
      :icon="order.reversed ? ArrowDownWideNarrow : ArrowDownNarrowWide"
      label="Reverse the order"
      :aria-pressed="order.reversed"
      @click="order.reversed = !order.reversed"
    />
  </div>
</template>

<style scoped>
select {
  flex: 1 1 0;
  width: 0;
}
</style>
