import { describe, expect, test, vi } from 'vitest';
import { fence } from '../support/charts.js';
import { writeFiles } from '../support/folder.js';
import { astroSite, PROCESSORS } from './astro-site.js';

vi.setConfig({ testTimeout: 240_000 });

const page = (...blocks) =>
  ['---', 'title: A page', 'description: With front matter', '---', '', '', ...blocks].join('\n');
const RACY = fence('msc', 'Buyer->>Shop: order', 'Buyer->>Bank: pay', 'Bank->>Shop: paid');
const ORDERING = { sound: ['Buyer->>Shop: order', 'Shop-->>Buyer: noted'], racy: ['Buyer->>Shop: order'] };
const parts = (ordering) =>
  page(fence('msc id=ordering', ...ordering), fence('msc id=paying', 'Buyer->>Bank: pay', 'Bank->>Shop: paid'));
const whole = (settings) =>
  page(
    fence(`msc ${settings}`, 'Note over Buyer,Shop: ref: ordering', 'Note over Buyer,Bank: ref: paying'),
    '::msc{ref=ordering}',
  );
const textOf = (html) =>
  html
    .replace(/<style.*?<\/style>/gs, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

function expectToBuild(site) {
  const { status, output } = site.build();
  expect(status, output).toBe(0);
}

describe.each(PROCESSORS)('under %s', (processor) => {
  test('races fail the build at their lines, with a cold cache and with a warm one', () => {
    const site = astroSite(processor, {
      'src/content/spec/one.md': page('Some prose.', '', RACY),
      'src/content/spec/two.mdx': page('<div>', '', RACY, '</div>'),
      'src/pages/three.md': page(fence('msc', 'stateDiagram-v2', '[*] --> nowhere')),
    });
    for (const cache of ['cold', 'warm']) {
      const { status, output } = site.build();
      expect(status, cache).toBe(1);
      expect(output).toContain('src/content/spec/one.md:12:1 error race');
      expect(output).toContain('12 | Bank->>Shop: paid');
      expect(output).toContain('src/content/spec/two.mdx:12:1 error race');
      expect(output).toContain('src/pages/three.md:9:9 error unknown-chart');
    }
  });

  test('a chart in a prop is checked, and left to its component', () => {
    const withProp = (line) =>
      page(
        'export const Mermaid = ({ graph }) => <pre class="mermaid">{graph}</pre>;',
        '',
        `<Mermaid graph={\`sequenceDiagram\n  ${line}\`} />`,
        '',
        fence('msc', 'A->>B: drawn'),
      );
    const site = astroSite(processor, { 'src/content/spec/one.mdx': withProp('A->>B: one; two') });
    expect(site.build().output).toContain('src/content/spec/one.mdx:10:13 error syntax');
    writeFiles(site.folder, { 'src/content/spec/one.mdx': withProp('A->>B: kept') });
    expectToBuild(site);
    expect(site.page('spec/one')).toMatch(/<pre class="mermaid">sequenceDiagram.*kept<\/pre>.*<figure.*drawn/s);
    expect(site.page('spec/one').match(/<figure/g)).toHaveLength(1);
  });

  test('changing a chart updates the verdict and the figure on the pages that refer to it', () => {
    const site = astroSite(processor, {
      'src/content/spec/parts.md': parts(ORDERING.sound),
      'src/content/spec/whole.md': whole('allow=race reason="the shop sorts them"'),
      'src/content/spec/also.mdx': whole('allow=race reason="the shop sorts them"'),
    });
    expectToBuild(site);
    for (const route of ['spec/whole', 'spec/also']) {
      expect(textOf(site.page(route))).toMatch(/Proved: no race.*noted/is);
      expect(site.page(route)).not.toContain('the shop sorts them');
    }

    writeFiles(site.folder, { 'src/content/spec/parts.md': parts(ORDERING.racy) });
    expectToBuild(site);
    for (const route of ['spec/whole', 'spec/also']) {
      expect(site.page(route)).toContain('the shop sorts them');
      expect(site.page(route)).not.toContain('noted');
    }

    writeFiles(site.folder, { 'src/content/spec/whole.md': whole('') });
    const { status, output } = site.build();
    expect(status).toBe(1);
    expect(output).toContain('src/content/spec/parts.md:13:1 error race');
  });

  test('changing one scenario of a protocol updates the verdict on the page of another', () => {
    const scenario = (...lines) => page(fence('msc protocol=level', ...lines));
    const site = astroSite(processor, {
      'src/content/spec/up.md': scenario('A->>B: up', 'C->>D: up'),
      'src/content/spec/down.md': scenario('A->>B: down', 'C->>D: up'),
      'src/content/spec/machine.mdx': page('::msc{ref=level view=automaton participant=C}'),
    });
    expectToBuild(site);
    expect(textOf(site.page('spec/up'))).toMatch(/Proved: no [^.]*implied scenario/);
    expect(textOf(site.page('spec/machine'))).not.toMatch(/send \S*down/);

    writeFiles(site.folder, { 'src/content/spec/down.md': scenario('A->>B: down', 'C->>D: down') });
    expectToBuild(site);
    expect(textOf(site.page('spec/up'))).toMatch(/Found: [^.]*implied scenario/);
    expect(textOf(site.page('spec/machine'))).toMatch(/send \S*down\S* to D/);
  });

  test('charts and directives become figures and links, and other text stays as it was', () => {
    const content = page(
      ':::msc[One *order*]{#order}',
      'Prose inside.',
      '',
      fence('mermaid', 'sequenceDiagram', 'A->>B: say "hi" -- <script>alert(1)</script> {x}'),
      ':::',
      '',
      'See :msc[greeting] at 12:30, or a:b.',
      '',
      ':::note[Mine]',
      'Kept.',
      ':::',
      '',
      '::other',
      '',
      fence('mermaid', 'flowchart LR', 'left --> right'),
      '::msc-report',
    );
    const site = astroSite(processor, {
      'src/content/spec/v1/plain.md': content,
      'src/content/spec/v2/extended.mdx': content,
      'src/content/spec/First Steps.md': page(fence('msc id=greeting', 'A->>B: hello')),
    });
    expectToBuild(site);
    for (const route of ['spec/v1/plain', 'spec/v2/extended']) {
      const html = site.page(route);
      expect(html.match(/<figure[^>]* id="msc-order"/g), route).toHaveLength(1);
      expect(html).toMatch(/<a [^>]*href="\/spec\/first-steps\/#msc-greeting"[^>]*>greeting<\/a> at 12:30, or a:b\./);
      expect(html).toMatch(/say ("|&quot;)hi("|&quot;) -- (&lt;|&#x3C;)script/);
      expect(html).not.toContain('<script>alert');
      expect(html.match(/One order/g).length).toBeGreaterThan(0);
      expect(html).not.toContain('<em>order');
      expect(html).toContain('<table');
      expect(textOf(html)).toMatch(/Prose inside\..*:::note\[Mine\] Kept\. ::: ::other flowchart LR/);
    }
  });

  test('with Starlight, asides still work and links follow the base and slugs', () => {
    const site = astroSite(
      processor,
      {
        'src/content/docs/index.mdx': page(':::tip', 'See :msc[greeting] at 12:30.', '', '::msc{ref=greeting}', ':::'),
        'src/content/docs/guides/start.md': `---\ntitle: Start\nslug: begin\n---\n${fence('msc id=greeting', 'A->>B: hello')}`,
      },
      { starlight: true, more: "base: '/manual'" },
    );
    expectToBuild(site);
    expect(site.page('')).toMatch(
      /starlight-aside--tip.*href="\/manual\/begin\/#msc-greeting".*12:30.*<figure.*hello/s,
    );
    expect(site.page('begin')).toContain('id="msc-greeting"');
  });

  test('a page from outside src is checked too', () => {
    const site = astroSite(processor, {
      'src/pages/index.astro': "---\nimport { Content } from '../../notes/outside.md';\n---\n<Content />",
      'notes/outside.md': page(RACY),
    });
    const { status, output } = site.build();
    expect(status).toBe(1);
    expect(output).toContain('notes/outside.md:10:1 error race');
  });

  test('in astro dev, errors show on the page, follow edits, and leave the server running', async () => {
    const site = astroSite(processor, {
      'src/content/spec/parts.md': parts(ORDERING.racy),
      'src/content/spec/whole.md': whole(''),
      'src/content/spec/also.mdx': whole(''),
      'src/content/spec/broken.md': page('See :msc[nothing].', '', fence('msc', 'A->>B: one; two')),
    });
    const server = await site.serve();
    const shown = async (route) => textOf(await server.get(route));
    const routes = ['/spec/whole', '/spec/also'];
    for (const route of routes) expect(await shown(route)).toContain('Shop can receive');
    expect(await shown('/spec/broken')).toMatch(/No chart has the id.*ends a statement at a semicolon/);
    expect(server.output()).toContain('src/content/spec/parts.md:13:1 error race');

    writeFiles(site.folder, { 'src/content/spec/parts.md': parts(ORDERING.sound) });
    for (const route of routes)
      await expect
        .poll(() => shown(route), { timeout: 8_000, interval: 300, message: route })
        .toMatch(/Proved: no race.*noted/is);
  });
});
