/** Runs every benchmark, or those whose names are given: `npm run bench -- tracker`. */
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'

const wanted = process.argv.slice(2)
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
const unknown = wanted.filter((name) => !names.includes(name))
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(' or ')}. There are: ${names.join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`)
for (const name of wanted.length > 0 ? wanted : names) {
  console.log(`\n## ${name}`)
  await (await import(`./${name}.bench.ts`)).default()
}
