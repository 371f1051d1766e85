/** A result of several columns is one text that keeps their headings: `Vehicle: Mule; Cargo: Mail`. */

export function joinCells(columns: readonly string[], cells: readonly string[]): string {
  const headed = (cell: string, index: number) =>
    columns[index] ? `${columns[index]}: ${cell}` : cell
  return cells.flatMap((cell, index) => (cell ? headed(cell, index) : [])).join('; ')
}

/** Words under none of the headings stay with the cell before them, or else go in the first. */
export function splitCells(columns: readonly string[], text: string): string[] {
  const cells = columns.map((): string[] => [])
  let current = 0
  for (const piece of text.split('; ')) {
    const index = columns.findIndex((column) => piece.startsWith(`${column}: `))
    if (index >= 0) current = index
    cells[current]?.push(index < 0 ? piece : piece.slice(`${columns[index]}: `.length))
  }
  return cells.map((pieces) => pieces.join('; '))
}
