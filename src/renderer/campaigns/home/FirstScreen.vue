<script setup lang="ts">
import { DEFAULT_SYSTEM, findSystem, SYSTEMS } from '@core/systems/registry'
import type { RuleSystem } from '@core/definition/system'
import { Import, Play, Plus } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useRouter } from 'vue-router'
import { listBin, listCampaigns, listFights, type CampaignSummary } from '../../api/client'
import AppBar from '../../app/AppBar.vue'
import HelpButtons from '../../palette/HelpButtons.vue'
import { afterFrame } from '../../ui/after-frame'
import UiButton from '../../ui/UiButton.vue'
import UiPanel from '../../ui/UiPanel.vue'
import { startSample } from '../manage'
import { useOnce } from '../once'
import PausedFights from '../overview/PausedFights.vue'
import ListRow from '../parts/ListRow.vue'
import { useStored } from '../use-stored'
import { when } from '../when'
import BinPanel from './BinPanel.vue'
import CampaignMenu from './CampaignMenu.vue'
import NewCampaignDialog from './NewCampaignDialog.vue'

const router = useRouter()
const { once } = useOnce()
const creating = ref(false)
const { stored: saves, reload } = useStored(async () => {
  const [campaigns, fights, bin] = await Promise.all([listCampaigns(), listFights(), listBin()])
  return { campaigns, fights: fights.filter(({ ended }) => ended === null), bin }
})

// A campaign is the likeliest to be wanted next. A failure is reported if one is opened.
onMounted(() =>
  afterFrame()
    .then(() => import('../enter'))
    .catch(() => undefined),
)

const shelves = computed(() => {
  const all = saves.value?.campaigns ?? []
  const archive = all.filter(({ archived }) => archived)
  return [
    { title: 'Campaigns', campaigns: all.filter(({ archived }) => !archived) },
    ...(archive.length > 0 ? [{ title: 'Archive', campaigns: archive }] : []),
  ]
})

const detailText = ({ system, savedAt }: CampaignSummary) =>
  `${findSystem(system)?.name ?? system} · ${when(savedAt)}`

const otherSystems = SYSTEMS.filter((system) => system !== DEFAULT_SYSTEM)
const runSample = (system: RuleSystem) => once(async () => router.push(await startSample(system)))
</script>

<template>
  <div class="screen">
    <AppBar
      ><template #actions><HelpButtons /></template
    ></AppBar>
    <main class="scroll grow">
      <div class="welcome stack gap-4">
        <h1>Rangefinder</h1>
        <p class="muted text-lg">
          Prep a gunfight in minutes, see how it is likely to go, and run it faster than a pencil.
        </p>
        <UiButton variant="primary" size="large" :icon="Play" @click="runSample(DEFAULT_SYSTEM)">
          Run the sample fight
        </UiButton>
        <div class="even-columns">
          <UiButton :icon="Plus" @click="creating = true">New campaign</UiButton>
          <UiButton :icon="Import" to="/import">Import</UiButton>
        </div>
        <div v-if="otherSystems.length > 0" class="flex-row wrap">
          <h2 class="caption">Sample fights in other rule systems</h2>
          <UiButton
            v-for="system in otherSystems"
            :key="system.id"
            size="small"
            @click="runSample(system)"
            >Try {{ system.name }}</UiButton
          >
        </div>
        <small class="muted">Everything is saved on this computer as you go.</small>
      </div>

      <div v-if="saves" class="stack gap-4">
        <PausedFights :fights="saves.fights" :campaigns="saves.campaigns" @changed="reload" />
        <UiPanel v-for="{ title, campaigns } in shelves" :key="title" :title="title">
          <p v-if="campaigns.length === 0" class="muted">
            A campaign keeps your party, your enemies and your prepared fights. Make one, or try the
            sample fight first.
          </p>
          <ul v-else>
            <ListRow
              v-for="campaign in campaigns"
              :key="campaign.id"
              :title="campaign.name"
              :to="`/campaign/${campaign.id}`"
              :detail="detailText(campaign)"
            >
              <CampaignMenu
                :id="campaign.id"
                :name="campaign.name"
                :archived="campaign.archived"
                @changed="reload"
                @binned="reload"
              />
            </ListRow>
          </ul>
        </UiPanel>
        <BinPanel :entries="saves.bin" @changed="reload" />
      </div>
    </main>
    <NewCampaignDialog v-if="creating" @close="creating = false" />
  </div>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(16rem, 23rem) minmax(0, 36rem);
  align-items: start;
  justify-content: center;
  gap: 4rem;
  padding: 14vh var(--space-5) var(--space-6);
}

h1 {
  font-size: calc(1.6 * var(--text-2xl));
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

.welcome p {
  margin-bottom: var(--space-2);
}

h2.caption {
  width: 100%;
}

@container app (width < 52rem) {
  main {
    grid-template-columns: minmax(0, 36rem);
    gap: var(--space-5);
    padding-top: var(--space-5);
  }
}
</style>
