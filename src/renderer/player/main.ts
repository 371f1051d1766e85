import { createApp } from 'vue'
import { applyDisplay } from '../ui/display'
import '../styles'
import '../settings/opening.css'
import PlayerScreen from './PlayerScreen.vue'

applyDisplay()
createApp(PlayerScreen).mount('#app')
