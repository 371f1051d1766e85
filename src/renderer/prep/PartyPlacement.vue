<script setup lang="ts">
import { buildLineup, findPlacement } from '@core/campaign/muster'
import { inheritPosition, place, seatMember } from '@core/campaign/prep'
import type { Member, Placement, Ride } from '@core/campaign/schema'
import { quoted } from '@core/words'
import { computed } from 'vue'
import MemberStanding from '../campaigns/overview/MemberStanding.vue'
import TextCell from '../campaigns/parts/TextCell.vue'
import { useCampaign } from '../campaigns/store'
import UiButton from '../ui/UiButton.vue'
import UiPanel from '../ui/UiPanel.vue'
import PrepTable from './PrepTable.vue'
import RideSelect from './RideSelect.vue'
import { usePrep } from './use-prep'

const COLUMNS = [
  { title: 'Here', width: '2.5rem' },
  { title: 'Who', width: '11rem' },
  { title: 'As they stand' },
  { title: 'Group', width: '6.5rem' },
]
const RIDES = { title: 'Rides in', width: '9.5rem' }

const store = useCampaign()
const { encounter, field, vehicles, problem, change } = usePrep()

const rows = computed(() => {
  const present = problem.value ? [] : buildLineup(store.campaign, encounter.value).party
  return store.campaign.party.map((member) => ({
    ...findPlacement(encounter.value, member.id),
    member,
    name: member.sheet.name,
    ride: present.find((attendee) => attendee.member === member)?.ride ?? null,
  }))
})

function set(step: string, { id, sheet }: Member, fields: Partial<Placement>) {
  change(`${step} ${quoted(sheet.name)}`, (draft) => place(draft, id, fields))
}

function regroup({ id, sheet }: Member, from: string, group: string) {
  change(`Change the group of ${quoted(sheet.name)}`, (draft) => {
    inheritPosition(draft, from, group, field.value?.rows ?? [])
    place(draft, id, { group })
  })
}

function seat({ id, sheet }: Member, ride: Ride | null) {
  change(`Seat ${quoted(sheet.name)}`, (draft, campaign) => seatMember(campaign, draft, id, ride))
}
</script>

<template>
  <UiPanel title="Party">
    <template v-if="rows.length === 0" #actions>
      <UiButton size="small" :to="`/campaign/${store.id}/party`">Add characters</UiButton>
    </template>
    <p v-if="rows.length === 0" class="muted">
      The campaign has no party yet. Its characters join every fight by themselves.
    </p>
    <PrepTable v-else :columns="vehicles.party.length > 0 ? [...COLUMNS, RIDES] : COLUMNS">
      <tr v-for="{ member, name, absent, group, ride } in rows" :key="member.id">
        <td>
          <input
            type="checkbox"
            :checked="!absent"
            :aria-label="`${name} is here`"
            @change="set(absent ? 'Bring in' : 'Leave out', member, { absent: !absent })"
          />
        </td>
        <th scope="row" class="truncate" :class="{ muted: absent }">{{ name }}</th>
        <td>
          <small v-if="absent" class="muted">Can join mid-fight, from Commands</small>
          <MemberStanding v-else :member="member" brief />
        </td>
        <td>
          <TextCell
            v-if="!absent && !ride"
            :value="group"
            placeholder="Together"
            :aria-label="`Group of ${name}`"
            :save="(text) => regroup(member, group, text)"
          />
        </td>
        <td v-if="vehicles.party.length > 0">
          <RideSelect
            v-if="!absent && store.catalog.canRide(member.sheet)"
            :vehicles="vehicles.party"
            :ride="ride"
            :aria-label="`What ${name} rides in`"
            @seat="seat(member, $event)"
          />
        </td>
      </tr>
    </PrepTable>
  </UiPanel>
</template>
