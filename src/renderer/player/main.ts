// The build gives this page only what `PlayerScreen.vue` imports, so every other import goes there.
import { createApp } from 'vue'
import PlayerScreen from './PlayerScreen.vue'

createApp(PlayerScreen).mount('#app')
