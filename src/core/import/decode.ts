import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'

const NOT_UTF_8 =
  'The file is not UTF-8, so it is read as Windows-1252. If letters look wrong, save it as UTF-8.'

/**
 * A file's text. A byte order mark settles UTF-8 or UTF-16; without one it is UTF-8 or Excel's
 * Windows-1252. Node 20's own TextDecoder loses that code page's dashes and quotes.
 */
export function decode(bytes: Uint8Array): { text: string; remarks: string[] } {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', 'utf-8', 'utf-8-sig', 'cp1252'],
    maxBytes: bytes.length + 1,
  })
  const text = legacyHookDecode(bytes, encoding ?? undefined)
  // Other old code pages pass for this one, so the GM is told that it was a judgement.
  const judged = text.length === bytes.length && /\P{ASCII}/u.test(text)
  return { text, remarks: judged ? [NOT_UTF_8] : [] }
}
