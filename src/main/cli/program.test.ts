import { Refusal } from '@core/refusal'
import { afterEach, describe, expect, it, vi } from 'vitest'
import type { Subcommand } from './commands/subcommand'
import { run } from './program'

const refusing: Subcommand = (program) =>
  program.command('refuse').action(() => {
    throw new Refusal('That will not do.')
  })

afterEach(() => vi.restoreAllMocks())

describe('the command line', () => {
  it('passes its options on', async () => {
    const start = vi.fn(async () => 0)
    expect(await run(['--browser', '--port', '0', '--data-dir', 'd', '--no-open'], start)).toBe(0)
    expect(start).toHaveBeenCalledWith({ browser: true, port: 0, dataDir: 'd', open: false })
  })

  it.each([
    [['--port', '70000'], 'from 0 to 65535'],
    [['--data-dir', ''], 'no name'],
    [['--brwser'], '--browser'],
    [['dance'], 'no command “dance”'],
    [['refuse'], 'That will not do.'],
    [['refuse', 'more'], 'too many arguments'],
  ])('exits 2 on %j and names the cause', async (args, cause) => {
    const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
    const logged = vi.spyOn(console, 'error').mockReturnValue()
    expect(await run(args, async () => 0, [refusing])).toBe(2)
    expect([...written.mock.calls, ...logged.mock.calls].join()).toContain(cause)
  })
})
