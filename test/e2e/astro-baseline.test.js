import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { fence, TRIANGLE } from '../support/charts.js';
import { msclint } from '../support/cli.js';
import { writeFiles } from '../support/folder.js';
import { astroSite } from './astro-site.js';

vi.setConfig({ testTimeout: 240_000 });

const FILES = {
  'src/content/spec/one.md': fence('msc', 'A->>B: start', 'C->>A: news'),
  'src/content/spec/two.mdx': fence('msc', ...TRIANGLE),
};
const record = ({ folder }, ...paths) => msclint(['check', '--update-baseline', ...paths], { cwd: folder });

test('a build follows the baseline, also with a warm cache', () => {
  const site = astroSite('satteri', FILES);
  const build = () => site.build().status;
  record(site, 'src/content/spec/two.mdx');
  expect(build()).toBe(0);
  expect(site.page('spec/two')).toContain('Known error (race)');
  expect(site.page('spec/one')).toContain('Warning (race)');

  record(site, 'src');
  expect(build()).toBe(0);
  expect(site.page('spec/one')).toContain('Known warning (race)');

  writeFiles(site.folder, { 'src/content/spec/copy.md': FILES['src/content/spec/two.mdx'] });
  expect(site.build()).toMatchObject({ status: 1, output: expect.stringContaining('copy.md:4:1 error race') });
});

test('astro dev follows a baseline that is created and deleted', async () => {
  const site = astroSite('satteri', FILES);
  const server = await site.serve();
  const expectPages = async (one, two) => {
    await expect.poll(() => server.get('/spec/one'), { timeout: 20_000, interval: 300 }).toContain(one);
    await expect.poll(() => server.get('/spec/two'), { timeout: 20_000, interval: 300 }).toContain(two);
  };
  await expectPages('Warning (race)', 'Error (race)');
  record(site, 'src');
  await expectPages('Known warning (race)', 'Known error (race)');
  rmSync(path.join(site.folder, 'msclint-baseline.json'));
  await expectPages('Warning (race)', 'Error (race)');
});
