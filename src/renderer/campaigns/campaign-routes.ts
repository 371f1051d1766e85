import type { RouteRecordRaw } from 'vue-router'
import { libraryRoutes } from '../library/campaign-routes'

/** A campaign's screens, in the order of its side bar. */
export const campaignRoutes: RouteRecordRaw[] = [
  {
    path: '',
    component: () => import('./overview/OverviewScreen.vue'),
    meta: { nav: { label: 'Overview', section: 'play' } },
  },
  {
    path: 'missions',
    component: () => import('./missions/MissionsScreen.vue'),
    meta: { nav: { label: 'Missions', section: 'play', also: 'encounter' } },
  },
  {
    path: 'encounter/:encounter',
    component: () => import('../prep/PrepScreen.vue'),
    meta: { title: 'Prep' },
  },
  {
    path: 'recaps/:recap?',
    component: () => import('./recaps/RecapsScreen.vue'),
    meta: { nav: { label: 'Recaps', section: 'play' } },
  },
  {
    path: 'notes',
    component: () => import('./notes/NotesScreen.vue'),
    meta: { nav: { label: 'Notes', section: 'play' } },
  },
  ...libraryRoutes,
  {
    path: 'import',
    component: () => import('../exchange/ImportPage.vue'),
    meta: { nav: { label: 'Import', section: 'tools' } },
  },
  {
    path: 'rules',
    component: () => import('./house-rules/RulesScreen.vue'),
    meta: { nav: { label: 'House rules', section: 'tools' } },
  },
  {
    path: 'backups',
    component: () => import('./BackupsScreen.vue'),
    meta: { nav: { label: 'Backups', section: 'tools' } },
  },
]
