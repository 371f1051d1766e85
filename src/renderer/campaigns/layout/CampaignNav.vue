<script setup lang="ts">
import {
  Archive,
  Crosshair,
  Dices,
  FileInput,
  Flag,
  LayoutDashboard,
  NotebookPen,
  Scale,
  ScrollText,
  Skull,
  Sparkles,
  Truck,
  Users,
} from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed, type Component } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { rem } from '../../ui/display'
import type { NavLink } from '../routes'
import { useCampaign } from '../store'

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

const screens = route.matched[0]?.children ?? []
const links = computed(() =>
  screens.flatMap(({ path, meta }) => {
    const nav = meta?.nav
    const label = nav?.label ?? nav?.labelIn?.(store.builders)
    return nav && label ? [{ ...nav, label, to: path.split('/:')[0] ?? '' }] : []
  }),
)

const { width } = useWindowSize()
const isRail = computed(() => width.value < 70 * rem.value)
const isHere = ({ to, also }: NavLink & { to: string }) =>
  [to, also].includes(route.path.split('/')[3] ?? '')
</script>

<template>
  <nav class="scroll no-shrink" :class="{ rail: isRail }" aria-label="Campaign">
    <RouterLink
      v-for="(link, index) in links"
      :key="link.to"
      class="nav-item flex-row"
      :data-tip="isRail ? link.label : undefined"
      :to="`/campaign/${store.id}/${link.to}`"
      :class="{ apart: index > 0 && link.section !== links[index - 1]?.section }"
      :aria-current="isHere(link) ? 'page' : undefined"
    >
      <component :is="ICONS[link.to] ?? Flag" :size="16" aria-hidden="true" />
      {{ link.label }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  width: 9.5rem;
  padding: var(--space-2);
  border-right: 1px solid var(--line);
  background: var(--surface);
}

a {
  height: 2.125rem;
  padding: 0 var(--space-2);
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
