import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { notices, notify } from './notices'

const showing = () => notices.map(({ text }) => text)

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  notices.length = 0
  vi.useRealTimers()
})

it('lets plain news go, and keeps warnings and errors', () => {
  notify('Copied.')
  notify('Careful.', 'warning')
  notify('Failed.', 'error')
  vi.advanceTimersByTime(3000)
  expect(showing()).toHaveLength(3)
  vi.runAllTimers()
  expect(showing()).toEqual(['Careful.', 'Failed.'])
})

it('gives repeated news its whole time again', () => {
  notify('Copied.')
  vi.advanceTimersByTime(3000)
  notify('Copied.')
  vi.advanceTimersByTime(3000)
  expect(showing()).toEqual(['Copied.'])
})
