import { createApp } from 'vue'
import { applyDisplay } from '../settings/display'
import '../styles'
import PlayerScreen from './PlayerScreen.vue'

applyDisplay()
createApp(PlayerScreen).mount('#app')
