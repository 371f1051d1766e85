import { createApp } from 'vue'
import { applyDisplay } from '../settings/display'
import '../styles/base.css'
import PlayerScreen from './PlayerScreen.vue'

applyDisplay()
createApp(PlayerScreen).mount('#app')
