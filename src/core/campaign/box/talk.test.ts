/** What a GM types who has read no manual. */
import { describe, expect, it } from 'vitest'
import { DEFAULT_SYSTEM, systemById } from '../../systems/registry'
import { starterBox } from './testing'

const { read, say } = await starterBox(DEFAULT_SYSTEM)
const brief = (text: string) => say(text).join(' | ').replaceAll(', at Medium', '')

describe('everyday talk in the prep box', () => {
  it.each([
    ['ok so there’s like six sentries and maybe a lobber?', '6 × Sentry | Lobber'],
    ['hmm, about 10 sentries w/ their lobber', '10 × Sentry | Lobber'],
    ['6 sentries, no wait, make that 8', '8 × Sentry'],
    ['6 sentries at long... actually, close', '6 × Sentry, at Close'],
    ['two squads of 4 sentries', '8 × Sentry'],
    ['2 sentries with 3 lobbers each', '2 × Sentry | 6 × Lobber'],
    ['2 sentries, each with a lobber', '2 × Sentry | 2 × Lobber'],
    ['6 sentries far, two of them elite', '4 × Sentry, at Long | 2 × Elite Sentry, at Long'],
    ['a sentry. He is hidden. A lobber shows up in rnd 2.', 'Sentry, hidden | Lobber, in round 2'],
    ['2 sentries lying in wait at short range', '2 × Sentry, at Close, hidden'],
    ['a tougher sentry is on our side', 'Elite Sentry, allied'],
    ['protect the mess cook', 'Mess Cook, protected'],
  ])('reads %s', (text, reading) => expect(brief(text)).toBe(reading))

  it.each([
    ['4 sentries, no wait, 3 lobbers', /can be corrected/],
    ['4 sentries, sorry', /can be corrected/],
    ['1d4 sentries with a lobber each', /in all/],
    ['2 sentries and 3 lobbers each', /in all/],
    ['two squads of sentries', /in all/],
    ['2 sentries, 2 of them hidden', /a line of its own/],
    ['2 sentries every round', /Name one round/],
    ['2 sentries in the mud', /no vehicle in the garage/],
    ['2 sentries without the lobber', /After a name can come/],
    ['a sentry +10 hp', /as a stat/],
    ['2 doors', /is like Door Bearer/],
  ])('asks about %s', (text, problem) => expect(brief(text)).toMatch(problem))

  it.each([
    ['a sentry on the roof at long', 'Group Roof', 'Sentry, at Long, in group Roof'],
    ['a sentry behind a wall', 'Group Wall', 'Sentry, in group Wall'],
    ['a sentry if the alarm goes off', 'On call', 'Sentry, on call'],
    ['a sentry smoking, hidden', 'Leave it out', 'Sentry, hidden'],
    ['2 veteran sentries', 'Elite', '2 × Elite Sentry'],
    ['a pillbox with a sentry', 'In it', 'Pillbox | Sentry, in the Pillbox'],
    [
      'a sentry and a lobber arrive in round 2',
      'Both late',
      'Sentry, in round 2 | Lobber, in round 2',
    ],
  ])('mends %s with one click on %s', (text, label, reading) => {
    const offered = read(text).flatMap(({ alternatives }) => alternatives)
    expect(brief(offered.find((one) => one.label === label)?.text ?? '')).toBe(reading)
  })

  it('gives an elite no more actions than its entry has', async () => {
    const { sound } = await starterBox(systemById('brave-young-boys'))
    const sheets = sound('elite conscript, weak conscript').map(({ sheet }) => sheet)
    expect(sheets).toMatchObject([{ actions: 3 }, { actions: 3 }])
  })
})
