import { createApp } from 'vue'
import '../styles/base.css'
import PlayerScreen from './PlayerScreen.vue'

createApp(PlayerScreen).mount('#app')
