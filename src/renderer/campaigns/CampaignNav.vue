<script setup lang="ts">
import type { Builders } from '@core/campaign/builders'
import {
  Archive,
  Crosshair,
  Dices,
  FileInput,
  Flag,
  LayoutDashboard,
  NotebookPen,
} from '@lucide/vue'
import { Scale, ScrollText, Skull, Sparkles, Truck, Users } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed, type Component } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { useBuilders } from '../library/workbench'
import { rem } from '../settings/display'
import { useCampaign } from './store'

interface Link {
  label?: string
  order: number
  icon?: Component
  /** Its path, where the route's own has parameters. */
  to?: string
  /** The start of another path that belongs to it. */
  also?: string
  /** In place of `label`: its label in this rule system, or nothing where the system has no use for it. */
  labelIn?(builders: Builders): string | undefined
}

// Kept here, since route files are loaded at every start.
const ICONS: Record<string, Component> = {
  '': LayoutDashboard,
  missions: Flag,
  recaps: ScrollText,
  notes: NotebookPen,
  party: Users,
  roster: Skull,
  armory: Crosshair,
  garage: Truck,
  tables: Dices,
  talents: Sparkles,
  import: FileInput,
  rules: Scale,
  backups: Archive,
}

const route = useRoute()
const store = useCampaign()

const builders = useBuilders()

const all = (route.matched[0]?.children ?? [])
  .flatMap(({ path, meta }) => {
    const link = meta?.nav as Link | undefined
    return link ? [{ ...link, to: link.to ?? path.split('/:')[0] ?? '' }] : []
  })
  .sort((one, other) => one.order - other.order)
const links = computed(() =>
  all.flatMap((link) => {
    const label = link.label ?? (builders.value && link.labelIn?.(builders.value))
    return label ? [{ ...link, label }] : []
  }),
)

/** Orders come in twenties, one for each feature. */
const sectionOf = (link?: Link) => link && (link.order < 20 ? 0 : link.order < 60 ? 1 : 2)
const { width } = useWindowSize()
const isRail = computed(() => width.value < 70 * rem.value)
const isHere = ({ to, also }: Link) => [to, also].includes(route.path.split('/')[3] ?? '')
</script>

<template>
  <nav :class="{ rail: isRail }" aria-label="Campaign">
    <RouterLink
      v-for="(link, index) in links"
      :key="link.to"
      :data-tip="isRail ? link.label : undefined"
      :to="`/campaign/${store.id}/${link.to}`"
      :class="{ apart: index > 0 && sectionOf(link) !== sectionOf(links[index - 1]) }"
      :aria-current="isHere(link) ? 'page' : undefined"
    >
      <component :is="link.icon ?? ICONS[link.to] ?? Flag" :size="16" aria-hidden="true" />
      {{ link.label }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  width: 9.5rem;
  padding: var(--space-2);
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: 2.125rem;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  color: var(--text-muted);
  text-decoration: none;
}

a:hover {
  background: var(--surface-raised);
  color: var(--text);
}

a[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

.apart {
  margin-top: var(--space-4);
}

/* Icons alone. The names are still read out, and are in the tooltips. */
.rail {
  width: auto;
}

.rail a {
  gap: 0;
  font-size: 0;
}
</style>
