import { defineAsyncComponent, type Component } from 'vue'

const found = import.meta.glob<Component>(
  [
    '../exchange/{ImportCampaign,CampaignActions,EncounterActions}.vue',
    '../odds/ThreatMatrix.vue',
    '../forecast/{ForecastPanel,GeneratorPanel}.vue',
  ],
  { import: 'default' },
)

export function part(path: string): Component | undefined {
  const load = found[`../${path}.vue`]
  return load && defineAsyncComponent(load)
}
