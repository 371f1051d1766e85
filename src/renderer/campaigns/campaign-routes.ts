import type { RouteRecordRaw } from 'vue-router'

export const campaignRoutes: RouteRecordRaw[] = [
  {
    path: '',
    component: () => import('./OverviewScreen.vue'),
    meta: { nav: { label: 'Overview', order: 0 } },
  },
  {
    path: 'missions',
    component: () => import('./MissionsScreen.vue'),
    meta: { nav: { label: 'Missions', order: 1, also: 'encounter' } },
  },
  {
    path: 'recaps/:recap?',
    component: () => import('./RecapsScreen.vue'),
    meta: { nav: { label: 'Recaps', order: 2 } },
  },
  {
    path: 'notes',
    component: () => import('./NotesScreen.vue'),
    meta: { nav: { label: 'Notes', order: 3 } },
  },
  {
    path: 'rules',
    component: () => import('./RulesScreen.vue'),
    meta: { nav: { label: 'House rules', order: 80 } },
  },
  {
    path: 'backups',
    component: () => import('./BackupsScreen.vue'),
    meta: { nav: { label: 'Backups', order: 81 } },
  },
]
