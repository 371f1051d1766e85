/** What spreadsheets and keyboards do to a cell, undone alike for every rule system. */

/** East Asian keyboards type letters and digits at double width. */
export const narrowed = (cell: string) =>
  /[！-～]/.test(cell) ? cell.replace(/[！-～]+/g, (wide) => wide.normalize('NFKC')) : cell

/** A whole number without the grouping, zero decimals or exponent that a sheet may give it. */
export function plainNumber(cell: string): string {
  // Formats for accounts write a number below zero as (2) or 2-.
  if (/^(?:\(\d+\)|\d+-)$/.test(cell)) return `-${cell.replace(/\D/g, '')}`
  if (!/\d[.,'’ e]/i.test(cell)) return cell
  if (/^\d{1,3}(?:[, '’]\d{3})+(?:\.0+)?$/.test(cell)) return cell.replace(/[, '’]|\.0+$/g, '')
  if (/^-?\d(?:\.\d+)?e\+\d\d?$/i.test(cell)) return `${Number(cell)}`
  return cell.replace(/^([+-]?\d+)[.,]0{1,2}$/, '$1')
}
