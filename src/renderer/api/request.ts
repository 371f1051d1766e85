import type { Api } from '@main/api/contract'
import { hc } from 'hono/client'
import { currentToken } from './token'

let refused = false

/** Whether the server has turned this page away for its token. */
export const tokenWasRefused = () => refused

/** `fetch` for the API. The token is looked up each time, since another tab may bring a new one. */
export async function fetchWithToken(input: RequestInfo | URL, init?: RequestInit) {
  const token = currentToken()
  const headers = new Headers(init?.headers)
  if (token) headers.set('Authorization', `Bearer ${token}`)
  const answer = await fetch(input, { ...init, headers })
  refused = answer.status === 401
  return answer
}

export const api = hc<Api>('/', { fetch: fetchWithToken }).api
export const documentRoute = api.documents[':kind'][':id']

/** An EventSource cannot set a header. Ask again for each new one, as the token can change. */
export function eventsAddress(): string {
  const token = currentToken()
  return token ? `/api/events?${new URLSearchParams({ token })}` : '/api/events'
}

/** A request that failed. The message is written for the GM. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** The HTTP status, or 0 if there was no answer. */
    readonly status: number,
  ) {
    super(message)
  }
}

interface Answer {
  ok: boolean
  status: number
  text(): Promise<string>
}

function unanswered(): never {
  throw new ApiError('Rangefinder is not answering. If it has stopped, start it again.', 0)
}

export async function succeeded<A extends Answer>(request: Promise<A>): Promise<A> {
  const answer = await request.catch(unanswered)
  if (!answer.ok) throw new ApiError(await answer.text().catch(unanswered), answer.status)
  return answer
}

export async function responseJson<T>(
  request: Promise<Answer & { json(): Promise<T> }>,
): Promise<T> {
  return (await succeeded(request)).json().catch(unanswered)
}
