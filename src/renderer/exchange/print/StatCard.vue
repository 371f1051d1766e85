<script setup lang="ts">
import type { Card } from '@core/import/reader'
import TickBoxes from './TickBoxes.vue'

/** `whole` makes it a character sheet: a page, with the rules behind each row and room to write. */
defineProps<{ card: Card; notes?: string; whole?: boolean; part?: boolean }>()
</script>

<template>
  <article class="card stack" :class="{ whole, part }">
    <header class="flex-row wrap baseline spread">
      <h3>{{ card.title }}</h3>
      <span class="muted">{{ card.subtitle }}</span>
    </header>
    <dl v-if="card.stats.length > 0">
      <div v-for="{ label, value } in card.stats" :key="label">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <div v-if="card.tracks.length > 0" class="tracks flex-row wrap baseline spread">
      <p v-for="({ label, max }, index) in card.tracks" :key="index" class="flex-row baseline">
        <b>{{ label }}</b> <TickBoxes :max="max" />
      </p>
    </div>
    <template v-for="{ title, rows } in card.lists" :key="title">
      <section
        v-if="rows.length > 0 || (whole && !part)"
        :class="{ run: !whole && rows.every(({ text }) => !text) }"
      >
        <h4 v-if="title && whole">{{ title }}</h4>
        <p v-for="({ name, text, help }, index) in rows" :key="index" class="row">
          <b>{{ name }}</b><span v-if="text">{{ text }}</span>
          <small v-if="whole && help" class="muted">{{ help }}</small>
        </p>
        <p v-if="whole && !part && title" class="blank" />
      </section>
    </template>
    <StatCard v-for="(one, index) in card.parts" :key="index" :card="one" :whole="whole" part />
    <section v-if="notes || (whole && !part)">
      <h4 v-if="whole">Notes</h4>
      <p class="keep-lines">
        <i>{{ notes }}</i>
      </p>
      <p v-for="line in whole ? 3 : 0" :key="line" class="blank" />
    </section>
  </article>
</template>

<style scoped>
.card {
  gap: 0.55em;
  padding: 3mm;
  border: 0.3mm solid black;
  border-radius: 2mm;
}

.whole {
  gap: 1em;
  padding: 0;
  border: 0;
}

.part {
  padding: 0.5em 0 0;
  border: 0;
  border-top: var(--rule);
  border-radius: 0;
  break-inside: avoid;
}

header,
.tracks {
  gap: 0.3em 1em;
}

h3 {
  font-size: 1.6em;
}

.whole > header > h3 {
  font-size: 2.6em;
}

.card.part > header > h3 {
  font-size: 1.25em;
}

h4 {
  margin: 0 0 0.3em;
  border-bottom: 0.3mm solid black;
  font: 600 1.1em var(--font-display);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

dl {
  display: flex;
  flex-wrap: wrap;
  border-top: var(--rule);
  border-left: var(--rule);
  text-align: center;
}

dl > div {
  flex: 1 1 auto;
  padding: 0.15em 0.3em;
  border-right: var(--rule);
  border-bottom: var(--rule);
}

dt {
  font-size: 0.85em;
}

dd {
  font-size: 1.2em;
  font-weight: 600;
}

.whole:not(.part) > dl dd {
  font-size: 2em;
}

.tracks > p {
  flex: 1 1 auto;
  gap: 0.4em;
}

.whole > .tracks > p:first-child {
  flex-basis: 100%;
  margin-bottom: 0.6em;
}

.row > span,
.row > small {
  margin-left: 0.5em;
}

.whole .row {
  padding: 0.2em 0;
}

.whole .row > span + small {
  display: block;
  margin: 0;
}

.run > .row {
  display: inline;
}

.run b {
  font-weight: 400;
}

.run > .row + .row::before {
  content: ', ';
}

.blank {
  height: 1.8em;
  border-bottom: var(--rule);
}
</style>
