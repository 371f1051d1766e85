import { SHELF_TITLES } from '../library/titles'

export type Keys = Readonly<Record<string, string>>

export const EVERYWHERE: Keys = {
  'Ctrl+K': 'Find any action, entry or rule',
  'Ctrl+Shift+D': 'Dice tray',
  F1: 'Rules reference',
  '?': 'These keys',
}

const SHELF: Keys = {
  '/': 'Search the list',
  N: 'Make a new one',
  '↑ ↓': 'Open the one above or below',
  'Shift+↑ ↓': 'Tick it too',
  Enter: 'Edit the open one',
  'Shift+Enter': 'Make one with the name in the search box',
  Space: 'Tick the open one, to edit several at once',
  'Ctrl+A': 'Tick all that are listed',
  'Ctrl+D': 'Duplicate',
  Delete: 'Delete',
  Esc: 'Clear the search, then the ticks',
}

const SCREENS: Readonly<Record<string, Keys>> = {
  '': { Enter: 'In the box: prepare a fight with those you have typed' },
  encounter: { Enter: 'In the box: add those you have typed', 'Ctrl+Enter': 'Start the fight' },
  import: { 'Ctrl+Enter': 'Import what the preview shows' },
  ...Object.fromEntries(Object.keys(SHELF_TITLES).map((shelf) => [shelf, SHELF])),
}

/** The keys of any screen but the tracker, by its path. */
export function keysAt(path: string): { title: string; keys: Keys }[] {
  const [, root, , screen = ''] = path.split('/')
  const inCampaign = root === 'campaign'
  const here = inCampaign && SCREENS[screen]
  return [
    ...(here ? [{ title: 'On this screen', keys: here }] : []),
    {
      title: 'Always',
      keys: {
        ...EVERYWHERE,
        ...(inCampaign && { 'Ctrl+Z': 'Undo', 'Ctrl+Shift+Z': 'Redo' }),
        Tab: 'Go to the next control',
      },
    },
  ]
}
