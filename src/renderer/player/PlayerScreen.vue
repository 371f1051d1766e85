<script setup lang="ts">
import { useEventListener, useFullscreen } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import AppMark from '../app/AppMark.vue'
import '../styles'
import { applyDisplay } from '../ui/display'
import { useStayAwake } from '../ui/stay-awake'
import { openChannel, type Showing } from './channel'
import PlayerRow from './PlayerRow.vue'

const showing = shallowRef<Showing>()
const channel = openChannel((message) => {
  if (message.type === 'show') showing.value = message.showing
  if (message.type === 'anyone') channel.send({ type: 'watching' })
})
channel.send({ type: 'watching' })
useEventListener('pagehide', () => channel.send({ type: 'closed' }))
applyDisplay()
useStayAwake()
const { isFullscreen, toggle } = useFullscreen()

/** Two columns of equal rows, of which a boss takes two. The type shrinks only when it must. */
const lines = computed(() => {
  const rows = showing.value?.view.rows ?? []
  return Math.max(
    5,
    Math.ceil(rows.reduce((sum, { sections }) => sum + (sections.length > 0 ? 3 : 1), 0) / 2),
  )
})
</script>

<template>
  <main class="screen">
    <template v-if="showing">
      <header class="flex-row baseline no-shrink">
        <h1 class="no-shrink">
          {{ showing.view.over ? 'The fight is over' : `Round ${Math.max(1, showing.view.round)}` }}
        </h1>
        <p v-if="showing.view.acting && !showing.view.over" class="acting flex-row baseline">
          ▶ <bdi class="truncate">{{ showing.view.acting }}</bdi>
        </p>
      </header>
      <ol class="even-columns grow" aria-label="Order" :style="{ '--lines': lines }">
        <PlayerRow
          v-for="(row, index) in showing.view.rows"
          :key="index"
          :row="row"
          :portrait="showing.portraits[index]"
        />
      </ol>
      <footer class="flex-row baseline no-shrink">
        <p v-if="showing.attack" class="truncate">
          <b v-if="showing.attack.attacker"
            ><bdi class="name truncate">{{ showing.attack.attacker }}</bdi> →
          </b>
          <template v-for="({ name, text }, index) in showing.attack.results" :key="index"
            >{{ index > 0 ? ', ' : '' }}<bdi class="name truncate">{{ name }}</bdi
            >: {{ text }}</template
          >
        </p>
        <p v-if="showing.view.more > 0" class="more muted no-shrink">
          and {{ showing.view.more }} more
        </p>
      </footer>
    </template>
    <div v-else class="idle centred">
      <AppMark class="logo" />
      <h1>No fight is running</h1>
      <p class="muted">
        Drag this window to the players’ display. The next fight shows here by itself.
      </p>
    </div>
    <button v-if="!isFullscreen" type="button" class="full muted" @click="toggle">
      Full screen
    </button>
  </main>
</template>

<style scoped>
.screen {
  gap: 1.2vh;
  padding: 2vh 2vw;
  overflow: hidden;
  font-size: min(4.6vh, 2.6vw);
}

header,
footer {
  gap: 1em;
  min-height: 1.4em;
}

h1,
.acting {
  font: 600 1.9em / 1.1 var(--font-display);
}

.acting {
  gap: 0.25em;
  margin-right: 4.5rem;
}

.acting,
.logo,
footer b {
  color: var(--accent);
}

ol {
  grid-template-rows: repeat(var(--lines), minmax(0, 1fr));
  gap: 0.8vh 1vw;
  min-height: 0;
  font-size: min(1em, 30vh / var(--lines));
}

.name {
  display: inline-block;
  max-width: 12em;
  vertical-align: bottom;
}

.more {
  margin-left: auto;
}

.idle {
  gap: 0.4em;
  margin: auto;
}

.idle p {
  font-size: 0.6em;
}

.logo {
  width: 4em;
}

.full {
  position: fixed;
  top: var(--space-3);
  right: var(--space-3);
  padding: var(--space-1) var(--space-2);
  font-size: var(--text-md);
  text-decoration: underline;
}
</style>
