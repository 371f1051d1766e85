import { Server } from 'node:net'
import { hostname } from 'node:os'
import { expect, it, vi } from 'vitest'
import { listen, notedPort } from './port'

it('goes back to a port that this computer noted, but not to another computer’s', () => {
  expect(notedPort('40123')).toBe(40123)
  expect(notedPort(`40123\r\n${hostname()}\r\n`)).toBe(40123)
  expect(notedPort(`40123\nnot-${hostname()}\n`)).toBeUndefined()
})

it.each(['', '0', '-1', '65536', '80.5', 'port', '\0\0\0'])('finds no port in %j', (text) => {
  expect(notedPort(text)).toBeUndefined()
})

it('says that a port is reserved, which Windows reports as EACCES', async () => {
  const server = new Server()
  const refusal = Object.assign(new Error('listen EACCES'), { code: 'EACCES' })
  vi.spyOn(server, 'listen').mockImplementation(() => {
    process.nextTick(() => server.emit('error', refusal))
    return server
  })
  await expect(listen(server, 50000)).rejects.toThrow('Port 50000 is reserved by the system')
})
