import { renderFigure, renderSvg, renderView } from '@msclint/render';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bothStart, mixedRun, tcpView } from './behaviour-models.js';
import { chromiumPath, launchChromium, pageWith } from './browser.js';
import { chartOf, FIXTURE_NAMES, fixture, fixtureViews, longGraph } from './fixtures.js';
import { layoutFaults } from './layout-faults.js';
import { causalCycle, z120Symbols } from './models.js';
import { all } from './tree.js';

const skipped = !chromiumPath && !process.env.CI;
if (skipped) process.stderr.write('Skipping the browser tests of figures: there is no `chromium` on PATH.\n');

const figuresOf = (results) => results.map((result, index) => renderFigure(result, { anchor: `chart-${index}` }));

describe.skipIf(skipped)('in Chromium', () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  }, 60_000);
  afterAll(() => browser?.close());

  test.each(FIXTURE_NAMES)('nothing is clipped or overlaps in %s.md', async (name) => {
    const views = fixtureViews(name).map((view, index) => renderView(view, { anchor: `view-${index}` }));
    expect(await layoutFaults(page, [...figuresOf(fixture(name)), ...views])).toEqual([]);
  });

  test('nothing is clipped or overlaps in Z.120 charts, or in a large graph', async () => {
    expect(await layoutFaults(page, figuresOf([causalCycle(), z120Symbols(), longGraph(160)]))).toEqual([]);
  });

  test('nothing is clipped or overlaps in runs, or in the automaton of TCP', async () => {
    const figures = [...figuresOf([bothStart(), mixedRun()]), renderView(tcpView(), { anchor: 'tcp' })];
    expect(await layoutFaults(page, figures)).toEqual([]);
  });

  test.each([
    [700, 'beside'],
    [340, 'below'],
  ])('in a column of %i pixels, a run stands %s its specification', async (width, place) => {
    await page.setContent(pageWith(figuresOf([bothStart()])));
    const [chart, run] = await page.evaluate((pixels) => {
      document.body.style.width = `${pixels}px`;
      return [...document.querySelectorAll('.msc-scroll > svg')].map((svg) => svg.getBoundingClientRect().toJSON());
    }, width);
    expect(run.left >= chart.right ? 'beside' : run.top >= chart.bottom && 'below').toBe(place);
    expect(run.right).toBeLessThanOrEqual(width + 8);
  });

  test('the check finds each kind of fault', async () => {
    const [figure] = figuresOf([chartOf('A->>B: one\nA->>B: two\nA->>B: three\nNote over A: four')]);
    const [, , one, two, three, four] = all(figure, 'text').map((text) => text.properties);
    two.y = one.y;
    three.y = String(Number(three.y) + 11);
    four.x = '900';
    expect(await layoutFaults(page, [figure])).toMatchObject([
      { fault: 'labels overlap', text: 'two' },
      { fault: 'line through text', text: 'three' },
      { fault: 'text outside the figure', text: 'four' },
      { fault: 'text outside its box', text: 'four' },
    ]);
  });

  test('a wide chart scrolls inside its figure on a phone', async () => {
    await page.setContent(pageWith(figuresOf(fixture('participants'))));
    const widths = await page.evaluate(() => ({
      page: document.documentElement.scrollWidth,
      scrolled: document.querySelector('.msc-scroll').scrollWidth,
    }));
    expect(widths.page).toBe(375);
    expect(widths.scrolled).toBeGreaterThan(550);
  });

  test.each(['light', 'dark'])('text takes the colour of a %s page', async (theme) => {
    await page.setContent(pageWith(figuresOf(fixture('race')), theme));
    const [label, body] = await page.evaluate(() => [
      getComputedStyle(document.querySelector('text')).fill,
      getComputedStyle(document.body).color,
    ]);
    expect(label).toBe(body);
  });

  test('a standalone figure is well-formed XML whatever its text holds', async () => {
    const title = '</title>]]> & "\u0001\uD800';
    const svg = renderSvg(fixture('graph')[3], { title, hrefOf: () => '/a?b=<c>&d="e"' });
    const read = await page.evaluate((text) => {
      const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
      return ['parsererror', 'title'].map((name) => parsed.querySelector(name)?.textContent);
    }, svg);
    expect(read).toEqual([undefined, '</title>]]> & "\uFFFD\uFFFD']);
  });
});
