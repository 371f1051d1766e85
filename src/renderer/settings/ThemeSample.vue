<template>
  <span class="sample"><i class="acting" /><i /><i class="enemy" /></span>
</template>

<style scoped>
/* Three rows of an order, in the theme that its `data-theme` names. */
.sample {
  display: grid;
  flex: 1;
  gap: 2px;
  padding: var(--space-2);
  background: var(--bg);
}

i {
  height: 0.875rem;
  background: linear-gradient(var(--side, var(--party)) 0 0) 15% / 50% 30% no-repeat
    var(--surface-raised);
}

.acting {
  box-shadow: inset 3px 0 var(--accent);
}
</style>
