// Preloaded into the app, so that a test can set its clock through the file named in the address.
import { readFileSync } from 'node:fs'
import { URL } from 'node:url'

const file = new URL(import.meta.url).searchParams.get('ahead')
const realNow = Date.now
let readings = 0

// Each reading is a second later than the last, so the time in a notice names one backup only.
Date.now = () => realNow() + Number(readFileSync(file, 'utf8')) + 1000 * readings++
