/** Saves text as a file, by the host's own download. */
export function download(name: string, text: string, type: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type }))
  link.download = name
  link.click()
  // The desktop's save dialog can stay open for a while before it reads the text.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000)
}
