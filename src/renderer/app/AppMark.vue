<template>
  <svg viewBox="0 0 24 24" fill="none" stroke="currentcolor" stroke-width="2" aria-hidden="true">
    <circle cx="12" cy="12" r="10" />
    <path d="M12 2v5M2 12h4M18 12h4M8.5 13l3.5-3.5 3.5 3.5M9.5 16h5M10.75 19h2.5" />
  </svg>
</template>
