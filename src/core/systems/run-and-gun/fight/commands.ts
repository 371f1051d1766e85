import type { Fight as AnyFight, Id } from '../../../encounter/schema'
import type { Band } from '../bands'
import type { HouseRules } from '../rulings'
import type { Gear, Stats } from '../sheet/schema'
import type { Aim, Edits, Seat, Unit, WeaponChoice } from './schema'
import type { Force } from './spawn'

/** What the table called out. Without it, the app rolls. */
interface Typed {
  total?: number | undefined
}

export interface UnitEdit {
  name?: string
  notes?: string
  hidden?: boolean
  protected?: boolean
  impliedCrew?: boolean
  stats?: Partial<Stats>
  hp?: number
  bp?: number
  fp?: number
  /** The whole defence, as the row shows it. */
  defence?: number
  /** The face of this round's dodge or drive die. */
  die?: number
  ammo?: { slot: number; ammo: number | 'infinite' }[]
  fireDice?: number
}

/** All that can be done in a Run & Gun fight. A squad acts through any one of its members. */
export type Command =
  // The round
  | { type: 'nextRound' }
  | ({ type: 'dodgeDie'; all?: boolean } & Typed)
  | { type: 'endTurn' }
  | { type: 'actNow'; unit: Id }
  | { type: 'end'; winner: NonNullable<AnyFight['ended']> }
  // An attack, window by window
  | ({ type: 'aim'; unit: Id } & Partial<Aim>)
  | ({ type: 'attack'; unit: Id } & Partial<Aim> & Typed)
  | ({ type: 'attackRoll' } & Typed)
  | ({ type: 'payload' } & Typed)
  | { type: 'apply' }
  | { type: 'decline' }
  /** A Tactical Mover who has yet to move spares the target of the open free attack. */
  | { type: 'shareRetreat'; unit: Id }
  | { type: 'overwrite'; strike: number; field: keyof Edits | 'payload'; value: number }
  | ({ type: 'takeTheHit'; unit: Id; target: Id } & Typed)
  | { type: 'hold' }
  /** `entries` are positions in `fight.setAside`. Those that `canJoin` an open attack join it. */
  | { type: 'setOff'; entries: number[] }
  | { type: 'discard'; entry: number }
  // Points. `index` is a shot for an attack roll, and a strike for a payload or a hit taken.
  | ({ type: 'reroll'; unit: Id; roll: 'attack' | 'payload'; index: number } & Typed)
  | { type: 'friendPoint'; unit: Id; roll: 'attack' | 'payload' | 'guard' | 'table'; index: number }
  | { type: 'friendPoint'; unit: Id; roll: 'dodge' | 'cover-fire'; ally: Id }
  | ({ type: 'friendHeal'; unit: Id; ally: Id } & Typed)
  // Moves. `along` are allies who move too.
  | { type: 'closeIn' | 'retreat'; unit: Id; group: Id; steps?: number; along?: Id[] }
  /** The next move of a flyer's pattern. `group` is whom it dives on. */
  | { type: 'fly'; unit: Id; group?: Id }
  | { type: 'climb'; unit: Id }
  | { type: 'land'; near: Id | null; band: Band }
  /** `free` is the GM putting someone there, rather than a move. */
  | { type: 'mount'; unit: Id; vehicle: Id; seat: Seat; free?: boolean }
  | { type: 'leave'; unit: Id }
  | { type: 'crawl'; unit: Id }
  | { type: 'escape'; how: 'climb-out' | 'into-cover' | 'bp' | 'none' }
  | { type: 'escape'; how: 'fp'; friend: Id }
  // Other actions
  | { type: 'takeCover'; unit: Id; bonus?: number | undefined }
  | ({ type: 'coverFire'; unit: Id; ally: Id; weapon?: WeaponChoice } & Typed)
  | { type: 'putOut'; unit: Id; target: Id }
  // Tables and gear. A BP with no table rolls on a random Pick Up table.
  | ({
      type: 'rollTable'
      unit: Id
      cause: 'owed' | 'search' | 'bp' | 'free'
      table?: string
    } & Typed)
  | { type: 'keepResult'; shift: number; to: Id | null }
  | ({ type: 'rollTerrain'; group: Id; table: string } & Typed)
  | { type: 'collect'; unit: Id; loot: number }
  | { type: 'give'; unit: Id; gear: Gear }
  | ({ type: 'useItem'; unit: Id; item: number; on: Id } & Typed)
  // The GM's own hand
  | { type: 'add'; forces: Force[] }
  | { type: 'duplicate'; unit: Id }
  | { type: 'remove'; units: Id[] }
  | { type: 'bringIn'; group: Id }
  | { type: 'adjustHp'; unit: Id; amount: number }
  | { type: 'edit'; units: Id[]; edit: UnitEdit }
  | { type: 'setState'; units: Id[]; state: Unit['state'] }
  | { type: 'setRange'; group: Id; other: Id; band: Band }
  | { type: 'setTerrain'; group: Id; name: string; cover: number }
  /** Moves units into a group of their side, or with `null` into one of their own. */
  | { type: 'regroup'; units: Id[]; group: Id | null }
  | { type: 'endEffect'; unit: Id; kind: string }
  | { type: 'refresh' }
  | { type: 'setRules'; rules: HouseRules }

export type CommandOf<Type extends Command['type']> = Command & { type: Type }
