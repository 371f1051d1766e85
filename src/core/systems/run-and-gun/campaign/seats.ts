import type { Seat } from '../fight/schema'
import type { Profile } from '../sheet/schema'

export const SEATS = [
  { id: 'driver', label: 'Driver' },
  { id: 'gunner', label: 'Gunner' },
  { id: 'passenger', label: 'Passenger' },
] as const

export function seatOf(id: string): Seat {
  return SEATS.find((seat) => seat.id === id)?.id ?? 'passenger'
}

export function carriesRiders({ kind }: Profile): boolean {
  return kind !== 'character'
}
