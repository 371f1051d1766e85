// The build gives this page only Vue and `PlayerScreen.vue`, so every other import goes in there.
import { createApp } from 'vue'
import PlayerScreen from './PlayerScreen.vue'

createApp(PlayerScreen).mount('#app')
