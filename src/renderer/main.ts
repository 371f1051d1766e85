import { createApp, h } from 'vue'

createApp(() => h('h1', 'Rangefinder')).mount('#app')
