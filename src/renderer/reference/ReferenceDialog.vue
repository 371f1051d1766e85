<script setup lang="ts">
import { articlePath, type Filed } from '@core/reference/articles'
import { DEFAULT_SYSTEM, knownSystems, systemById } from '@core/systems/registry'
import { counted, quoted } from '@core/words'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { runKey } from '../ui/keys'
import { folded, searcher } from '../ui/search'
import { closeOverlay, takeEarly } from '../palette/overlay'
import { campaignAt, whereabouts } from '../palette/whereabouts'
import UiDialog from '../ui/UiDialog.vue'
import { loadReference } from './load'
import ReferenceArticle from './ReferenceArticle.vue'

/** It opens at `article`, if one is named. */
const props = defineProps<{ system?: string; article?: string }>()

const chosen = ref(props.system)
const query = ref('')
const book = shallowRef<{ id: string; name: string; articles: Filed[]; playedBy?: string }>()
const pages = useTemplateRef('pages')
const show = (selector: string) => pages.value?.querySelector(selector)?.scrollIntoView()

async function load() {
  const wanted = chosen.value
  const here = whereabouts().campaign
  const campaign = here === undefined ? undefined : await campaignAt(here)
  const system = systemById(wanted ?? campaign?.system ?? DEFAULT_SYSTEM.id)
  const articles = await loadReference(system, campaign)
  if (wanted !== chosen.value) return
  const playedBy = campaign?.system === system.id ? campaign.name : undefined
  book.value = { id: system.id, name: system.name, articles, playedBy }
  await nextTick()
  pages.value?.scrollTo(0, 0)
  show('[aria-current=true]')
}
watch(chosen, load, { immediate: true })
watch(query, () => pages.value?.scrollTo(0, 0))

const articles = computed(() => book.value?.articles ?? [])
const topics = computed(() => [...new Set(articles.value.map(({ topic }) => topic))])
const search = computed(() =>
  searcher(
    articles.value.map((one) => ({
      ...one,
      key: folded(one.title),
      words: folded([one.title, one.topic, one.text, one.ours, one.detail].join(' ')),
    })),
  ),
)
const searching = computed(() => query.value.trim() !== '')
const found = computed(() => search.value(query.value))

async function turnTo(topic: string) {
  query.value = ''
  await nextTick()
  show(`[data-topic="${CSS.escape(topic)}"]`)
}

const scroll = (screens: number) => pages.value?.scrollBy(0, screens * pages.value.clientHeight)

const scrollKeys = {
  ArrowDown: () => scroll(0.2),
  ArrowUp: () => scroll(-0.2),
  PageDown: () => scroll(0.9),
  PageUp: () => scroll(-0.9),
}
</script>

<template>
  <UiDialog title="Rules reference" width="58rem" @close="closeOverlay">
    <div class="flex-row">
      <input
        v-model="query"
        class="grow"
        aria-label="Search the rules"
        placeholder="Search the rules"
        autocomplete="off"
        @focus="query += takeEarly().text"
        @keydown="runKey($event, scrollKeys)"
      />
      <select
        aria-label="Rule system"
        :value="book?.id"
        @change="chosen = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="{ id, name } in knownSystems()" :key="id" :value="id">{{ name }}</option>
      </select>
    </div>
    <div class="book filled gap-3">
      <nav class="scroll" aria-label="Topics">
        <button
          v-for="topic in topics"
          :key="topic"
          type="button"
          class="nav-item"
          @click="turnTo(topic)"
        >
          {{ topic }}
        </button>
      </nav>
      <div ref="pages" class="pages scroll" role="region" aria-label="Rules" tabindex="0">
        <h3 v-if="searching && book" class="caption text-accent" aria-live="polite">
          {{ counted(found.length, 'rule') }} found
        </h3>
        <template v-for="(one, index) in found" :key="articlePath(one)">
          <h3
            v-if="!searching && one.topic !== found[index - 1]?.topic"
            class="caption text-accent"
            :data-topic="one.topic"
          >
            {{ one.topic }}
          </h3>
          <ReferenceArticle
            :article="one"
            :with-topic="searching"
            :aria-current="articlePath(one) === article"
          />
        </template>
        <p v-if="book && found.length === 0" class="muted none">
          Try fewer words, or pick a topic.
        </p>
      </div>
    </div>
    <p v-if="book" class="hint">
      The rules of {{ book.name }}, retold in our own words. The game belongs to its authors, and ★
      marks what is ours. House rules are
      {{
        book.playedBy === undefined ? 'at their defaults' : `as ${quoted(book.playedBy)} has them`
      }}.
    </p>
  </UiDialog>
</template>

<style scoped>
.book {
  grid-template-columns: 9.5rem minmax(0, 1fr);
  height: 62vh;
  margin: var(--space-3) 0;
}

nav button {
  display: block;
  width: 100%;
  padding: var(--space-1) var(--space-2);
  outline-offset: -2px;
}

.pages {
  border-radius: var(--radius);
  background: var(--bg);
}

h3,
.none {
  padding: var(--space-3) calc(var(--space-3) + 3px) var(--space-1);
}
</style>
