import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { isBusy, whileBusy } from './busy'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('is busy before the work starts, and until the last work has ended or failed', async () => {
  const work = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000, 'done')))
  const slow = whileBusy(work)
  const failing = whileBusy(() => Promise.reject(new Error('No'))).catch(String)
  expect(isBusy.value).toBe(true)
  expect(work).not.toHaveBeenCalled()

  await vi.advanceTimersByTimeAsync(500)
  expect(await failing).toBe('Error: No')
  expect(isBusy.value).toBe(true)

  await vi.runAllTimersAsync()
  expect(await slow).toBe('done')
  expect(isBusy.value).toBe(false)
})
