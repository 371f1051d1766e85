import { newCampaign } from '@core/campaign/create'
import { newDoc } from '@core/history/doc'
import { DEFAULT_SYSTEM } from '@core/systems/registry'
import { beforeEach, expect, it, vi } from 'vitest'
import { notify } from '../api/notices'
import { download } from '../ui/download'
import { exportCampaign } from './transfer'

vi.mock('../api/notices')
vi.mock('../ui/download')
vi.mock('@core/limits', async (actual) => {
  const { LIMITS } = await actual()
  return { LIMITS: { ...LIMITS, importBytes: 25_000 } }
})

const campaign = newCampaign(await DEFAULT_SYSTEM.catalog(), 'Long War')
const line = (text: string) => ({ kind: 'event', text })

/** Storage with these finished fights, newest first. A path that is not listed is damaged. */
function store(fights: { name: string; notes?: string; pages?: unknown[]; damaged?: boolean }[]) {
  const answers = new Map<string, unknown>()
  const summaries = fights.map(({ name, notes, pages = [], damaged }) => {
    const path = `/api/documents/fights/${name}`
    const doc = { ...newDoc(name, { name, notes, ended: 'party' }), logPages: pages.length }
    if (!damaged) answers.set(path, { doc })
    pages.forEach((page, number) => answers.set(`${path}/log/${number}`, page))
    return { id: name, name, campaign: 'war', ended: 'party' }
  })
  answers.set('/api/fights', summaries)
  const docs = summaries.flatMap(({ id }) => answers.get(`/api/documents/fights/${id}`)?.doc ?? [])
  answers.set('/api/campaigns/war/finished', docs)
  vi.stubGlobal('fetch', async (path: string) =>
    answers.get(path)
      ? Response.json(answers.get(path))
      : new Response('It is damaged.', { status: 500 }),
  )
}

async function exported() {
  await exportCampaign('war', campaign)
  const { fights } = JSON.parse(vi.mocked(download).mock.lastCall[1])
  return { fights, notices: vi.mocked(notify).mock.calls }
}

beforeEach(() => void vi.clearAllMocks())

it('says nothing where all is exported', async () => {
  store([{ name: 'Ford', pages: [[line('one')]] }])
  expect(await exported()).toMatchObject({ fights: [{ log: [line('one')] }], notices: [] })
})

it('names a fight that cannot be opened, and exports the rest', async () => {
  store([{ name: 'Ford', damaged: true }, { name: 'Mill' }])
  expect(await exported()).toMatchObject({
    fights: [{ name: 'Mill' }],
    notices: [['The export is without “Ford”. It is damaged.', 'warning']],
  })
})

it('names a gap in a log, and exports the rest of it', async () => {
  store([{ name: 'Ford', pages: [[line('one')], undefined, [line('three')]] }])
  expect(await exported()).toMatchObject({
    fights: [{ log: [line('one'), line('three')] }],
    notices: [['The export has a gap in the log of “Ford”. It is damaged.', 'warning']],
  })
})

it('counts the older fights for which there is no room', async () => {
  store(['Ford', 'Mill', 'Gate', 'Pass'].map((name) => ({ name, notes: 'x'.repeat(10_000) })))
  expect(await exported()).toMatchObject({
    fights: [{ name: 'Ford' }, { name: 'Mill' }],
    notices: [['The export had no room for 2 older fights. It holds every recap.', 'warning']],
  })
})

it('saves no file that would be too large to import again', async () => {
  store([])
  await expect(exportCampaign('war', { ...campaign, notes: 'x'.repeat(25_000) })).rejects.toThrow(
    'too large to import again',
  )
  expect(download).not.toHaveBeenCalled()
})
