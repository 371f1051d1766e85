import type { RouteRecordRaw } from 'vue-router'

export const campaignRoutes: RouteRecordRaw[] = [
  {
    path: '',
    component: () => import('./overview/OverviewScreen.vue'),
    meta: { nav: { label: 'Overview', order: 0 } },
  },
  {
    path: 'missions',
    component: () => import('./missions/MissionsScreen.vue'),
    meta: { nav: { label: 'Missions', order: 1, also: 'encounter' } },
  },
  {
    path: 'recaps/:recap?',
    component: () => import('./recaps/RecapsScreen.vue'),
    meta: { nav: { label: 'Recaps', order: 2 } },
  },
  {
    path: 'notes',
    component: () => import('./notes/NotesScreen.vue'),
    meta: { nav: { label: 'Notes', order: 3 } },
  },
  {
    path: 'rules',
    component: () => import('./house-rules/RulesScreen.vue'),
    meta: { nav: { label: 'House rules', order: 80 } },
  },
  {
    path: 'backups',
    component: () => import('./BackupsScreen.vue'),
    meta: { nav: { label: 'Backups', order: 81 } },
  },
]
