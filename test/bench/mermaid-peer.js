// The peer as a whole process: finds the Mermaid fences in some Markdown with remark-parse, and draws them into a folder.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import mermaid from 'mermaid';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const [folder, out] = process.argv.slice(2);
const fencesIn = (node) =>
  node.type === 'code' && node.lang === 'mermaid' ? [node.value] : (node.children ?? []).flatMap(fencesIn);
const parser = unified().use(remarkParse);
mermaid.initialize({ maxTextSize: 1e8, maxEdges: 1e6 });
mkdirSync(out, { recursive: true });
let count = 0;
for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.mdx?$/.test(name))) {
  for (const text of fencesIn(parser.parse(readFileSync(path.join(folder, file), 'utf8')))) {
    if (!text.includes('sequenceDiagram')) continue;
    // Real specifications have a few diagrams that Mermaid rejects.
    const drawn = await mermaid.render(`chart${count}`, text).catch(() => undefined);
    if (drawn) writeFileSync(path.join(out, `${++count}.svg`), drawn.svg);
  }
}
if (count === 0) throw new Error(`Mermaid drew nothing in ${folder}.`);
