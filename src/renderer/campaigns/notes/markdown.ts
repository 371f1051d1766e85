import MarkdownIt from 'markdown-it'

// HTML stays text, and there are no images, since the app asks nothing of any network.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image')

markdown.core.ruler.push('confine', ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // The content security policy forbids the style attribute that aligns a table's cell.
    const style = token.attrGet('style')
    if (style) token.attrs = [['align', String(style).replace('text-align:', '')]]
    if (token.type === 'link_open') {
      token.attrSet('target', '_blank')
      token.attrSet('rel', 'noreferrer')
    }
  }
})

export function markdownToHtml(text: string): string {
  return markdown.render(text)
}
