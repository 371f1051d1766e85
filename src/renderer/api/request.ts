import type { Api } from '@main/api/contract'
import { hc } from 'hono/client'

export const api = hc<Api>('/').api
export const documentRoute = api.documents[':kind'][':id']

/** The address that an EventSource must use for the event stream. */
export function eventsAddress(): string {
  return '/api/events'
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

export async function bodyOf<T>(request: Promise<Answer & { json(): Promise<T> }>): Promise<T> {
  return (await succeeded(request)).json().catch(unanswered)
}
