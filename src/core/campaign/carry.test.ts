import { describe, expect, it } from 'vitest'
import type { RuleSystem } from '../definition/system'
import { SeededDice, seedState } from '../dice/dice'
import { perform } from '../fight/engine'
import { withNewIds } from '../import/fights'
import { at } from '../lookup'
import { HpModel } from '../testing/hp-model'
import { TESTED_SYSTEMS } from '../testing/systems'
import { completeMission, refreshParty, settle } from './carry'
import { newMission } from './create'
import { recordEdit } from './edit'
import { joinCommand, latecomers } from './latecomers'
import { fightFrom } from './muster'
import { place } from './prep'
import { carriedBy } from './recap'
import type { Campaign, PreparedFight } from './schema'
import type { MemberState } from './shapes'
import { standing, withGauge } from './wear'

/** A fight, with the HP that each member had on joining it and has now. */
interface Played {
  id: string
  fight: PreparedFight
  hp: Record<string, { joined: number; now: number }>
}

/** The starter campaign's characters, with all that a GM does to them done to the model as well. */
async function evening(system: RuleSystem) {
  const [catalog, { engine }] = await Promise.all([system.catalog(), system.tracker()])
  const starter = await (await system.reader()).starter('Test')
  const party = starter.party.filter(({ sheet }) => catalog.canRide(sheet)).slice(0, 3)
  const gm = {
    catalog,
    campaign: { ...starter, party: party.map((one) => ({ ...one, ride: null })) } as Campaign,
    model: new HpModel(),
    saves: 0,
    health: (state: MemberState) => at(standing(catalog, gm.campaign, state).gauges, 0),
    hp: () => gm.campaign.party.map((member) => gm.health(member).value),
    edit(recipe: (draft: Campaign) => unknown) {
      gm.campaign = recordEdit(gm.campaign, 'Test', recipe)?.state ?? gm.campaign
    },
    begin(id: string, absent?: string): Played {
      const encounter = { ...at(at(starter.missions, 0).encounters, 0), lines: [], placements: [] }
      if (absent) place(encounter, absent, { absent: true })
      const fight = fightFrom(catalog, gm.campaign, encounter, { campaign: 'test', seed: 1 })
      const hp = gm.campaign.party
        .filter((one) => one.id !== absent)
        .map((one) => [one.id, gm.joining(one.id)])
      return { id, fight, hp: Object.fromEntries(hp) }
    },
    joining: (member: string) => ({ joined: gm.model.hp(member), now: gm.model.hp(member) }),
    bringIn({ id, fight, hp }: Played, member: string): Played {
      const joined = perform(engine, fight, joinCommand(catalog, gm.campaign, fight, member))
      return { id, fight: joined.fight, hp: { ...hp, [member]: gm.joining(member) } }
    },
    leaveAt({ id, fight, hp }: Played, member: string, value: number): Played {
      const unit = fight.units.findIndex((one) => 'origin' in one && one.origin === member)
      const command =
        system.id === 'run-and-gun'
          ? { type: 'edit', units: [unit], edit: { hp: value } }
          : { type: 'setGauge', unit, gauge: 0, value }
      const after = perform(engine, fight, command).fight
      return { id, fight: after, hp: { ...hp, [member]: { ...hp[member], now: value } } }
    },
    /** Every call has another stamp and time, as after a redo, a restore or a migration. */
    settle({ id, fight }: Played, ended: 'party' | null) {
      const ending = { id, stamp: `change ${++gm.saves}`, at: gm.saves }
      gm.edit((draft) => settle(catalog, draft, { ...fight, ended }, ending))
    },
    end(played: Played) {
      const losses = Object.entries(played.hp).map(([id, hp]) => [id, hp.joined - hp.now] as const)
      gm.model.end(
        played.id,
        new Map(losses),
        catalog.carry.refreshesAfterFights?.(gm.campaign) ?? false,
      )
      gm.settle(played, 'party')
    },
    /** Leaves the recap as format version 1 stored it. */
    endInVersion1(played: Played) {
      const states = () => gm.campaign.party.map(({ sheet, condition }) => ({ sheet, condition }))
      const before = states()
      gm.end(played)
      const carried = states().map((after, index) => ({
        member: at(party, index).id,
        before: at(before, index),
        after,
      }))
      gm.edit(({ recaps }) => {
        const recap = Object.assign(at(recaps, recaps.length - 1), { carried })
        for (const field of ['postings', 'members', 'owed'] as const)
          Reflect.deleteProperty(recap, field)
      })
    },
    reopen(played: Played) {
      gm.model.reopen(played.id)
      gm.settle(played, null)
    },
    refresh() {
      gm.model.refresh()
      gm.edit((draft) => refreshParty(catalog, draft))
    },
    setByHand(index: number, value: number) {
      const member = at(gm.campaign.party, index)
      gm.model.setByHand(member.id, value)
      gm.edit(({ party }) =>
        Object.assign(at(party, index), withGauge(catalog, gm.campaign, member, 0, value)),
      )
    },
  }
  for (const member of party) gm.model.add(member.id, gm.health(member).max)
  return gm
}

type Evening = Awaited<ReturnType<typeof evening>>

/** All that can come between two endings, each done at random. */
function happenings(gm: Evening, below: (limit: number) => number) {
  const any = <T>(list: readonly T[]) => list[below(list.length)]
  const maxima = new Map(gm.campaign.party.map((one) => [one.id, gm.health(one).max]))
  const fights: { played: Played; backups: Played[]; ended: boolean }[] = []
  const undos: (() => void)[] = []
  /** Two changes by hand with no ending or refresh between them count as one, so none is made. */
  let setByHand = new Set<string>()
  const open = () => any(fights.filter(({ ended }) => !ended))
  const hurt = (played: Played) => {
    const member = any(Object.keys(played.hp))
    return gm.leaveAt(played, member, 1 + below(maxima.get(member) ?? 1))
  }

  for (const id of ['old', 'older'].slice(below(3))) {
    const played = hurt(hurt(gm.begin(id)))
    gm.endInVersion1(played)
    fights.push({ played, backups: [played], ended: true })
  }

  const all = {
    begin() {
      if (gm.hp().includes(0)) return
      const absent = below(3) === 0 ? any(gm.campaign.party).id : undefined
      const start = gm.begin(`fight ${fights.length}`, absent)
      fights.push({ played: hurt(start), backups: [start], ended: false })
    },
    play(one = open()) {
      one?.backups.push(one.played)
      if (one) one.played = hurt(one.played)
    },
    bringIn(one = open()) {
      const late = one && latecomers(gm.campaign, one.played.fight)[0]
      if (late && gm.model.hp(late.id) > 0) one.played = gm.bringIn(one.played, late.id)
    },
    end(one = open()) {
      if (!one) return
      if (!gm.model.hasEnded(one.played.id)) for (const id in one.played.hp) setByHand.delete(id)
      one.ended = true
      gm.end(one.played)
    },
    reopen(one = any(fights)) {
      if (!one) return
      one.ended = false
      gm.reopen(one.played)
    },
    restoreAnotherEnding(one = any(fights)) {
      // A recap of version 1 cannot tell all that its own ending did from a different ending.
      if (!one || one.played.id.startsWith('old')) return
      one.played = any(one.backups)
      all.end(one)
    },
    refresh() {
      gm.refresh()
      setByHand.clear()
    },
    completeMission() {
      gm.edit((draft) => {
        const id = `mission ${draft.missions.push(newMission(`mission ${draft.missions.length + 1}`, 'Raid'))}`
        completeMission(gm.catalog, draft, id, { points: 0, raise: false })
      })
      gm.model.refresh()
      setByHand.clear()
    },
    houseRule: () => gm.edit(({ rules }) => (rules.refresh = below(2) ? 'fight' : 'mission')),
    setByHand(index = below(gm.campaign.party.length)) {
      const member = at(gm.campaign.party, index)
      if (!setByHand.has(member.id)) gm.setByHand(index, 1 + below(gm.health(member).max))
      setByHand.add(member.id)
    },
    dropGear: () =>
      gm.edit(({ party }) => (any(party).sheet as { weapons?: unknown[] }).weapons?.pop()),
    replaceMember() {
      const old = any(gm.campaign.party)
      const member = { ...old, id: `member ${maxima.size}`, condition: null }
      maxima.set(member.id, gm.health(member).max)
      gm.model.remove(old.id)
      gm.model.add(member.id, gm.health(member).max)
      gm.edit((draft) => (draft.party = [...draft.party.filter(({ id }) => id !== old.id), member]))
    },
    writeNotes: () =>
      gm.edit(
        (draft) =>
          ((any([draft, ...draft.recaps]) ?? draft).notes += any([' ', 'Run!\n', '\n\n## x'])),
      ),
    markForUndo() {
      const [campaign, model, byHand] = [gm.campaign, gm.model.remember(), new Set(setByHand)]
      // A recap of version 1 must come back with the fight that it was made from.
      const old = fights
        .filter(({ played }) => played.id.startsWith('old'))
        .map((one) => [one, { ...one }])
      undos.push(() => {
        gm.campaign = campaign
        setByHand = new Set(byHand)
        model()
        for (const [one, was] of old) Object.assign(one, was)
      })
    },
    undoInTheCampaign: () => any(undos)?.(),
    saveAndLoad: () => (gm.campaign = JSON.parse(JSON.stringify(gm.campaign)) as Campaign),
  }
  const often = ['begin', 'play', 'end', 'end', 'end', 'reopen', 'reopen'] as const
  const names = [...(Object.keys(all) as (keyof typeof all)[]), ...often]
  return {
    next() {
      const name = any(names)
      all[name]()
      return name
    },
    /** One of the ended fights, brought up to date in case the campaign was undone past its ending. */
    ended() {
      const one = any(fights.filter(({ ended }) => ended))
      if (one) all.end(one)
      return one?.played
    },
  }
}

describe.each(TESTED_SYSTEMS)('carrying over in $name', (system) => {
  /** The first member has lost 1 in a fight that has ended. */
  async function afterOne() {
    const gm = await evening(system)
    const { id } = at(gm.campaign.party, 0)
    const full = at(gm.hp(), 0)
    const played = gm.leaveAt(gm.begin('one'), id, full - 1)
    gm.end(played)
    return { gm, id, full, played, lost: () => full - at(gm.hp(), 0) }
  }

  it('passes nothing on again after a refresh, an undo and a redo', async () => {
    const { gm, played, lost } = await afterOne()
    gm.refresh()
    gm.reopen(played)
    gm.end(played)
    expect(lost()).toBe(0)
  })

  it('passes on only what happened after the reopening, and says so', async () => {
    const { gm, id, full, played, lost } = await afterOne()
    gm.reopen(played)
    gm.refresh()
    gm.end(gm.leaveAt(played, id, full - 2))
    expect(lost()).toBe(1)
    const lines = carriedBy(gm.catalog, gm.campaign, at(gm.campaign.recaps, 0))
    expect(lines.map(({ text }) => text)).toEqual([
      expect.stringContaining(`${full} → ${full - 1}`),
    ])
  })

  it('does not heal a later fight’s wounds by taking back ones that a refresh has healed', async () => {
    const { gm, id, full, played, lost } = await afterOne()
    gm.refresh()
    gm.end(gm.leaveAt(gm.begin('two'), id, full - 2))
    gm.reopen(played)
    expect(lost()).toBe(2)
  })

  it('keeps no sheet in a recap', async () => {
    const { gm } = await afterOne()
    expect(JSON.stringify(gm.campaign.recaps)).not.toContain('"weapons"')
  })

  it.each(['ended', 'reopened'])(
    'knows a fight that was %s after an export and import',
    async (state) => {
      const { gm, played, lost } = await afterOne()
      gm.refresh()
      if (state === 'reopened') gm.reopen(played)
      let ids = 0
      const exported = { ...played.fight, id: played.id }
      const imported = withNewIds(gm.campaign, [exported, exported], () => `new ${++ids}`)
      gm.campaign = imported.campaign
      for (const { id } of imported.fights) gm.settle({ ...played, id }, 'party')
      expect([lost(), gm.campaign.recaps.length]).toEqual([0, 1])
    },
  )

  it('agrees with a model of HP, and undo then redo changes nothing, whatever came between', async () => {
    const schemas = await system.schemas()
    for (let seed = 1; seed <= 10; seed++) {
      const gm = await evening(system)
      const dice = new SeededDice(seedState(seed))
      const random = happenings(gm, (limit) => dice.roll(1, Math.max(1, limit)) - 1)
      const story = [`seed ${seed}`]
      for (let step = 1; step <= 60; step++) {
        story.push(random.next())
        const played = step % 4 === 0 ? random.ended() : undefined
        const { campaign } = gm
        expect(gm.hp(), story.join(', ')).toEqual(campaign.party.map(({ id }) => gm.model.hp(id)))
        if (!played) continue
        gm.settle(played, 'party')
        expect(gm.campaign, story.join(', ')).toBe(campaign)
        gm.settle(played, null)
        expect(gm.campaign.recaps.map(({ id }) => id)).not.toContain(played.id)
        if (step % 20 === 0) schemas.campaign.parse(gm.campaign)
        gm.settle(played, 'party')
        expect(gm.campaign, story.join(', ')).toEqual(campaign)
      }
    }
  }, 60_000)
})
