/** One kind of line break and one spelling of each accent and ligature, without marks that cannot be seen. */
export function evenText(text: string): string {
  if (!/[^ -~\n]/.test(text)) return text
  return text
    .replace(/\r{1,2}\n|[\r\u2028\u2029\v\f]/g, '\n')
    .replace(/\u00ad(?=\n)/g, '-')
    .replace(/[\ufeff\u200b\u00ad\u200e\u200f\u2060]|\cZ\s*$/g, '')
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, (code) => (/^\s/.test(code) ? code : ''))
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC')
}

/** Text without the code fences that chats and wikis put around it. Its lines keep their numbers. */
export const unfenced = (text: string) => text.replace(/^```\w*[ \t]*$/gm, '')
