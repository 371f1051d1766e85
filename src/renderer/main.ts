import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { START_LOCATION } from 'vue-router'
import { connectToHost, onHostEvent } from './api/events'
import { hearStorage } from './api/notices'
import { tokenWasRefused } from './api/request'
import { keepSettingsSaved, takeServedSettings } from './api/settings'
import { onNewToken } from './api/token'
import App from './app/App.vue'
import { report } from './app/report'
import { router } from './app/router'
import { listenForFiles } from './exchange/host'
import { applyDisplay } from './ui/display'
import './styles'
import { afterFrame } from './ui/after-frame'

// zod probes for eval, which the page forbids. Its settings are global, so this need not load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })

takeServedSettings()
applyDisplay()
const app = createApp(App)
app.config.errorHandler = report
router.onError((error, to, from) => {
  report(error)
  if (from === START_LOCATION && to.path !== '/') void router.replace('/')
})
onHostEvent(
  (event) => event.type === 'menu' && event.command === 'home' && router.push('/'),
  ['menu'],
)
listenForFiles(router)
app.use(createPinia()).use(router)

/** Nothing has been opened yet, so a reload loses nothing. */
function askForToken() {
  const words = document.querySelector<HTMLTemplateElement>('#no-token')
  if (words) document.querySelector('#app')?.replaceChildren(words.content)
  onNewToken(() => location.reload())
}

// The first screen is drawn once, and whatever it can do without comes after it.
void Promise.allSettled([router.isReady()]).then(async () => {
  if (tokenWasRefused()) return askForToken()
  app.mount('#app')
  await afterFrame()
  connectToHost()
  hearStorage()
  keepSettingsSaved()
  document.querySelector('link[rel=icon]')?.setAttribute('href', '/icon.svg')
})
