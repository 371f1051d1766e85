import { removeEffects } from '../../../encounter/effects'
import type { Table } from '../../../encounter/table'
import { Refusal } from '../../../refusal'
import { apply, hold } from './apply'
import { bringIn, land } from './arrivals'
import { aim, attack, attackRoll, decline, overwrite, payload } from './attack'
import type { Command } from './commands'
import { coverFire, takeCover } from './cover'
import { dodgeDie } from './dodge'
import { adjustHp, edit, overwriteRange, refresh, setState } from './edits'
import { putOut } from './fire'
import { shareRetreat } from './free-attack'
import { collect, hand, useItem } from './gear'
import { climb, closeInOrRetreat, fly } from './movement'
import { duplicate, regroup, remove } from './muster'
import { friendHeal, friendPoint, reroll } from './points'
import { endFight, nextRound } from './round'
import type { Fight } from './schema'
import { discard, setOff } from './set-aside'
import { settle } from './settle'
import { addForces } from './spawn'
import { keepResult, rollTable, rollTerrain, setTerrain } from './tables'
import { takeTheHit } from './take-the-hit'
import { actNow, endTurn } from './turn'
import { unitAt } from './units'
import { crawl, escape, leave, mount } from './vehicles'

// prettier-ignore
function dispatch(fight: Fight, command: Exclude<Command, { type: 'attack' | 'payload' | 'apply' }>, table: Table): void {
  switch (command.type) {
    case 'nextRound': return nextRound(fight, table)
    case 'dodgeDie': return dodgeDie(fight, command, table)
    case 'endTurn': return endTurn(fight, table)
    case 'actNow': return actNow(fight, command, table)
    case 'end': return endFight(fight, command, table)
    case 'aim': return aim(fight, command)
    case 'attackRoll': return attackRoll(fight, command, table)
    case 'decline': return decline(fight, table)
    case 'shareRetreat': return shareRetreat(fight, command, table)
    case 'overwrite': return overwrite(fight, command, table)
    case 'takeTheHit': return takeTheHit(fight, command, table)
    case 'hold': return hold(fight, table)
    case 'setOff': return setOff(fight, command, table)
    case 'discard': return discard(fight, command, table)
    case 'reroll': return reroll(fight, command, table)
    case 'friendPoint': return friendPoint(fight, command, table)
    case 'friendHeal': return friendHeal(fight, command, table)
    case 'closeIn':
    case 'retreat': return closeInOrRetreat(fight, command, table)
    case 'fly': return fly(fight, command, table)
    case 'climb': return climb(fight, command, table)
    case 'land': return land(fight, command, table)
    case 'mount': return mount(fight, command, table)
    case 'leave': return leave(fight, command, table)
    case 'crawl': return crawl(fight, command, table)
    case 'escape': return escape(fight, command, table)
    case 'takeCover': return takeCover(fight, command, table)
    case 'coverFire': return coverFire(fight, command, table)
    case 'putOut': return putOut(fight, command, table)
    case 'rollTable': return rollTable(fight, command, table)
    case 'keepResult': return keepResult(fight, command, table)
    case 'rollTerrain': return rollTerrain(fight, command, table)
    case 'collect': return collect(fight, command, table)
    case 'give': return hand(fight, table, unitAt(fight, command.unit), command.gear)
    case 'useItem': return useItem(fight, command, table)
    case 'add': return addForces(fight, table, command.forces)
    case 'duplicate': return duplicate(fight, command, table)
    case 'remove': return remove(fight, command, table)
    case 'bringIn': return bringIn(fight, command, table)
    case 'adjustHp': return adjustHp(fight, command, table)
    case 'edit': return edit(fight, command, table)
    case 'setState': return setState(fight, command, table)
    case 'setRange': return overwriteRange(fight, command, table)
    case 'setTerrain': return setTerrain(fight, command, table)
    case 'regroup': return regroup(fight, command, table)
    case 'endEffect': return removeEffects(unitAt(fight, command.unit), command.kind)
    case 'refresh': return refresh(fight, table)
    case 'setRules': return void (fight.rules = command.rules)
    default: return command satisfies never
  }
}

export function run(fight: Fight, command: Command, table: Table): void {
  if (fight.ended !== null) throw new Refusal('This fight has ended.')
  // An attack's three commands are most of all that are given, so they skip the long list.
  switch (command.type) {
    // These two leave their attack open and measured, so there is nothing to settle.
    case 'attack':
      return attack(fight, command, table)
    case 'payload':
      return payload(fight, command, table)
    case 'apply':
      apply(fight, table)
      break
    default:
      dispatch(fight, command, table)
  }
  settle(fight, table)
}
