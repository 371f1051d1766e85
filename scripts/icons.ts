/** Makes every icon from build/icon.svg. The results are committed, so a build needs no browser. */
import { chromium } from '@playwright/test'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import png2icons from 'png2icons'
import { CHROMIUM_ARGS, ensureChromium } from './chromium'

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512]
/** Apple's grid leaves 100 of 1,024 pixels free on each side. */
const MAC_MARGIN = 100

const at = (path: string) => new URL(`../${path}`, import.meta.url)
const svg = readFileSync(at('build/icon.svg'), 'utf8')
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS })
const page = await browser.newPage()

async function png(size: number, margin = 0): Promise<Buffer> {
  await page.setViewportSize({ width: size, height: size })
  await page.setContent(`<body style="margin: ${margin}px">${svg}</body>`)
  return page.screenshot({ omitBackground: true })
}

function save(path: string, bytes: Buffer | null) {
  if (!bytes) throw new Error(`${path} could not be made`)
  writeFileSync(at(path), bytes)
}

try {
  mkdirSync(at('build/icons'), { recursive: true })
  for (const size of LINUX_SIZES) save(`build/icons/${size}x${size}.png`, await png(size))
  save('build/icon.ico', png2icons.createICO(await png(1024), png2icons.BICUBIC, 0, false, true))
  save('build/icon.icns', png2icons.createICNS(await png(1024, MAC_MARGIN), png2icons.BICUBIC, 0))
  copyFileSync(at('build/icon.svg'), at('src/renderer/public/icon.svg'))
  copyFileSync(at('build/icons/256x256.png'), at('src/renderer/public/icon.png'))
} finally {
  await browser.close()
}
