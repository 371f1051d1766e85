import type { Described } from '../../../encounter/engine'
import type { Id } from '../../../encounter/schema'
import { counted } from '../../../words'
import type { Command } from './commands'
import { groupName } from './groups'
import type { Fight } from './schema'
import { aimOf } from './targets'
import { currentActor } from './turn'
import { groupAt, rowName, unitAt } from './units'

// prettier-ignore
function labelFor(fight: Fight, command: Command): string {
  const who = (id: Id | undefined) => (id === undefined ? 'no one' : rowName(fight, unitAt(fight, id)))
  const group = (id: Id) => groupName(fight, groupAt(fight, id))
  switch (command.type) {
    case 'nextRound': return `Start round ${fight.round + 1}`
    case 'dodgeDie': return 'Dodge die'
    case 'endTurn': return `End the turn of ${who(currentActor(fight)?.id)}`
    case 'actNow': return `${who(command.unit)} acts now`
    case 'end': return 'End the fight'
    case 'aim': return `${who(command.unit)} takes aim`
    case 'attack': return `${who(command.unit)} attacks ${who(aimOf(fight, unitAt(fight, command.unit), command).targets[0])}`
    case 'attackRoll': return 'Attack roll'
    case 'payload': return 'Payload roll'
    case 'apply': return 'Apply the attack'
    case 'decline': return 'Decline the free attack'
    case 'shareRetreat': return `${who(command.unit)} shares Tactical Mover`
    case 'overwrite': return `Overwrite the ${command.field}`
    case 'takeTheHit': return `${who(command.unit)} takes the hit`
    case 'hold': return 'Hold to concentrate'
    case 'setOff': return 'Set off waiting dice'
    case 'discard': return 'Discard waiting dice'
    case 'reroll': return `${who(command.unit)} rerolls`
    case 'friendPoint': return `${who(command.unit)} spends an FP`
    case 'friendHeal': return `${who(command.unit)} heals ${who(command.ally)}`
    case 'closeIn': return `${who(command.unit)} closes in on ${group(command.group)}`
    case 'retreat': return `${who(command.unit)} retreats from ${group(command.group)}`
    case 'fly': return `${who(command.unit)} flies its run`
    case 'climb': return `${who(command.unit)} climbs`
    case 'land': return 'Landing'
    case 'mount': return `${who(command.unit)} boards ${who(command.vehicle)}`
    case 'leave': return `${who(command.unit)} gets out`
    case 'crawl': return `${who(command.unit)} crawls from the wreck`
    case 'escape': return 'Escape from the wreck'
    case 'takeCover': return `${who(command.unit)} takes cover`
    case 'coverFire': return `${who(command.unit)} covers ${who(command.ally)}`
    case 'putOut': return `${who(command.unit)} puts out a fire`
    case 'rollTable': return `${who(command.unit)} rolls on a table`
    case 'keepResult': return 'Keep the result'
    case 'rollTerrain':
    case 'setTerrain': return `Terrain for ${group(command.group)}`
    case 'collect': return `${who(command.unit)} picks up gear`
    case 'give': return `Give ${who(command.unit)} ${command.gear.name}`
    case 'useItem': return `${who(command.unit)} uses an item`
    case 'add': return `Add ${command.forces.length === 1 ? command.forces[0]?.profile.name : counted(command.forces.length, 'line')}`
    case 'duplicate': return `Duplicate ${who(command.unit)}`
    case 'remove': return `Remove ${who(command.units[0])}`
    case 'bringIn': return `Bring in ${group(command.group)}`
    case 'adjustHp': return `${command.amount < 0 ? 'Damage' : 'Heal'} ${who(command.unit)} by ${Math.abs(command.amount)}`
    case 'edit': return `Edit ${who(command.units[0])}`
    case 'setState': return `Mark ${who(command.units[0])} as ${command.state}`
    case 'setRange': return `Range from ${group(command.group)} to ${group(command.other)}`
    case 'regroup': return `Regroup ${who(command.units[0])}`
    case 'endEffect': return `End an effect on ${who(command.unit)}`
    case 'refresh': return 'Refresh the party'
    case 'setRules': return 'Change the house rules'
  }
}

export function describe(fight: Fight, command: Command): Described {
  return {
    label: labelFor(fight, command),
    minor: command.type === 'aim',
    reopens: command.type === 'apply' || command.type === 'hold',
  }
}
