import { setPortrait } from '@core/campaign/portraits'
import { LIMITS } from '@core/limits'
import { Refusal } from '@core/refusal'
import { quoted } from '@core/words'
import { useFileDialog } from '@vueuse/core'
import { report } from '../app/report'
import { editCampaign, loadCampaign } from '../campaigns/store'

/** Enough for a row of the player screen on a 4K display. */
const SIDE = 192

/** Crops it to a square, nearer the top of a tall picture, where a face is. */
async function shrink(file: File): Promise<string> {
  if (file.size > LIMITS.portraitBytes) {
    const limit = LIMITS.portraitBytes / 2 ** 20
    throw new Refusal(`${quoted(file.name)} is over ${limit} MB. Choose a smaller picture.`)
  }
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal(
      `${quoted(file.name)} cannot be read as a picture. Choose a PNG, JPEG, WebP, GIF or AVIF file.`,
    )
  })
  const { width, height } = picture
  const side = Math.min(width, height)
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(picture, (width - side) / 2, (height - side) / 5, side, side, 0, 0, SIDE, SIDE)
  picture.close()
  return canvas.toDataURL('image/webp', 0.8)
}

async function save(campaign: string, name: string, image?: string) {
  const label = `${image ? 'Set' : 'Remove'} the portrait of ${quoted(name)}`
  editCampaign(await loadCampaign(campaign), label, (draft) => setPortrait(draft, name, image))
}

export const removePortrait = (campaign: string, name: string) => save(campaign, name)

/** Asks for a file. A refused one leaves the old portrait as it is. */
export function choosePortrait(campaign: string, name: string): void {
  const { open, onChange } = useFileDialog({ accept: 'image/*', multiple: false })
  onChange((files) => {
    if (!files?.[0]) return
    shrink(files[0])
      .then((image) => save(campaign, name, image))
      .catch(report)
  })
  open()
}
