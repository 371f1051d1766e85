<script setup lang="ts">
import { isBusy } from '../api/busy'
</script>

<template>
  <div v-if="isBusy" class="busy-bar" data-testid="busy" aria-hidden="true" />
</template>

<style scoped>
/* Only opacity and transform change, which the compositor does without the page's thread. */
.busy-bar {
  position: fixed;
  z-index: 100;
  top: 0;
  left: 0;
  width: 40%;
  height: 4px;
  background: var(--accent);
  pointer-events: none;
  animation:
    appear 100ms linear,
    sweep 900ms ease-in-out infinite alternate;
}

/* Quick work is over before anything shows. */
@keyframes appear {
  0%,
  70% {
    opacity: 0;
  }
}

@keyframes sweep {
  to {
    transform: translateX(150%);
  }
}

@media (prefers-reduced-motion: reduce) {
  .busy-bar {
    width: 100%;
    animation: appear 100ms linear;
  }
}

@media print {
  .busy-bar {
    display: none;
  }
}
</style>
