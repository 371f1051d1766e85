/** `3 hits`, `1 hit`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

/** A number with a true minus sign. */
export function plain(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`
}

/** `+2`, `−1`. */
export function signed(value: number): string {
  return value < 0 ? plain(value) : `+${value}`
}

/** `Ana`, `Ana and Bo`, `Ana, Bo and Cy`. */
export function listed(words: readonly string[], joiner = 'and'): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`
}

/** Someone's own text, in quotes and cut to a length that fits in a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`
}

export function withCommas(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1)
}
