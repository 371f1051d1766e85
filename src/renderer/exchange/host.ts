/** Files and menu commands that can come on any screen. It loads with the app, so it stays light. */
import { onScopeDispose, shallowRef } from 'vue'
import type { Router } from 'vue-router'
import { onHostEvent } from '../api/events'
import { notify } from '../api/notices'

/** A file on its way to the import screen. */
export const arriving = shallowRef<File>()

interface Commands {
  export(): unknown
  print(): unknown
}

const mounted: Commands[] = []

/** Says what the menu's Export and Print mean while a component is on screen. */
export function useFileMenu(commands: Commands): void {
  mounted.push(commands)
  onScopeDispose(() => mounted.splice(mounted.indexOf(commands), 1))
}

export function listenForFiles(router: Router): void {
  async function openImport(file?: File) {
    await router.isReady()
    const { campaign } = router.currentRoute.value.params
    await router.push(campaign ? `/campaign/${String(campaign)}/import` : '/import')
    arriving.value = file
  }

  onHostEvent((event) => {
    if (event.type === 'file') void openImport(new File([event.text], event.name))
    if (event.type !== 'menu') return
    const commands = mounted.at(-1)
    if (event.command === 'import') void openImport()
    else if (event.command === 'print') void (commands ? commands.print() : print())
    else if (event.command === 'export' && commands) commands.export()
    else if (event.command === 'export') {
      notify('Open a campaign’s overview, a list or an encounter to export it.')
    }
  })

  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const [file, another] = event.dataTransfer?.files ?? []
    if (!file) return
    // Left alone, the browser would show the file in place of the app.
    event.preventDefault()
    if (another) notify(`Files are imported one at a time. This is ${file.name}.`, 'warning')
    void openImport(file)
  })
}
