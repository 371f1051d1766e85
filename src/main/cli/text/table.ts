import Table from 'cli-table3'

const LINES = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((edge) => [
  edge,
  `${edge}-mid`,
  `${edge}-left`,
  `${edge}-right`,
])
const NO_LINES = { ...Object.fromEntries(LINES.map((line) => [line, ''])), middle: '  ' }

interface Layout {
  head?: readonly string[]
  /** For each column. Without it, a column is set to the left. */
  align?: readonly ('left' | 'right')[]
}

/** A name from someone's file must not be able to move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

/** Columns without rules or colour, so that they read the same in a pipe. No final line break. */
export function textTable(
  rows: readonly (readonly string[])[],
  { head, align = [] }: Layout = {},
): string {
  const table = new Table({
    chars: NO_LINES,
    colAligns: [...align],
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  })
  for (const row of head ? [head, ...rows] : rows) table.push(row.map(printable))
  return table
    .toString()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
}
