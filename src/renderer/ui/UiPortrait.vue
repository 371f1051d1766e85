<script setup lang="ts">
import type { RowView } from '@core/fight/view/view'
import { Cog, Plane, Skull, Truck, UserRound, UsersRound } from '@lucide/vue'

/** It always stands beside a name, so it has none. The party's are round and the enemy's square. */
defineProps<{ image?: string; icon?: RowView['icon']; side?: RowView['side']; out?: boolean }>()

const ICONS = { squad: UsersRound, vehicle: Truck, flyer: Plane, boss: Skull, section: Cog }
</script>

<template>
  <img
    v-if="image"
    class="portrait"
    :class="[side, { out }]"
    :src="image"
    alt=""
    draggable="false"
  />
  <component
    :is="icon ? ICONS[icon] : UserRound"
    v-else
    class="portrait icon"
    :class="[side, { out }]"
    aria-hidden="true"
  />
</template>

<style scoped>
.portrait {
  --size: var(--portrait, 1.75rem);

  flex: none;
  width: var(--size);
  height: var(--size);
  border: 1px solid var(--side, var(--line-strong));
  border-radius: 15%;
}

.party {
  border-radius: 50%;
}

.out {
  filter: grayscale(1);
  opacity: 0.6;
}

.icon {
  padding: calc(var(--size) * 0.17);
  border-color: color-mix(in srgb, currentcolor 45%, transparent);
  background: color-mix(in srgb, currentcolor 12%, transparent);
  color: var(--side);
}
</style>
