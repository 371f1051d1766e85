import Table from 'cli-table3'

export interface Figure {
  work: string
  value: number
  unit?: string
  floor?: number
  /** The most that it may be. */
  target?: number
}

const shown = (value: number | undefined, unit = 'ms') =>
  value === undefined ? '' : `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`

export function report(figures: Figure[]): void {
  const table = new Table({
    head: ['Work', 'Figure', 'Floor', 'Ratio', 'Target', ''],
    style: { head: [], border: [], compact: true },
  })
  for (const { work, value, unit, floor, target } of figures) {
    const verdict = target === undefined ? '' : value <= target ? 'met' : 'MISSED'
    table.push([
      work,
      shown(value, unit),
      shown(floor, unit),
      floor ? `${(value / floor).toFixed(1)}×` : '',
      shown(target, unit),
      verdict,
    ])
  }
  console.log(table.toString())
}
