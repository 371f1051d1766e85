import { zValidator } from '@hono/zod-validator'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { HTTPException } from 'hono/http-exception'
import { errorMessage } from '../storage/errors'
import {
  MAX_SETTINGS_BYTES,
  settingsSchema,
  type Settings,
  type SettingsFile,
} from './settings-file'

export type { Settings }

const limit = bodyLimit({
  maxSize: MAX_SETTINGS_BYTES / 16,
  onError: (c) => c.text('That is too much for a setting.', 413),
})

const changes = zValidator('json', settingsSchema, ({ success }, c) =>
  success ? undefined : c.text('Send an object with a value for each setting to change.', 400),
)

/** Both routes answer with all the settings. */
export function createSettingsApi(file: SettingsFile) {
  return new Hono()
    .basePath('/api')
    .onError((error, c) =>
      c.text(errorMessage(error), error instanceof HTTPException ? error.status : 507),
    )
    .get('/settings', async (c) => c.json(await file.read()))
    .patch('/settings', limit, changes, async (c) => c.json(await file.change(c.req.valid('json'))))
}

export type SettingsApi = ReturnType<typeof createSettingsApi>
