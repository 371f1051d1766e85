import { loadCaughtUp } from './results'
import { useCampaign } from './store'
import { finishTyping } from './typing'

/** Makes a campaign the one on screen. */
export async function enter(id: string): Promise<void> {
  const campaign = await loadCaughtUp(id)
  const builders = await campaign.system.builders()
  // What is half typed belongs to the campaign that is being left.
  finishTyping()
  useCampaign().opened = { ...campaign, builders }
}
