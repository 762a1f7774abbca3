import { pageWith } from './browser.js';

/** Runs in the browser, so it can use nothing from outside itself. */
function faultsOnPage() {
  const slack = 1;
  const [faults, geometry] = [[], {}];
  geometry.contains = (outer, inner) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  geometry.overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * slack;
  geometry.strikes = (shape, box) => {
    const bounds = shape.getBoundingClientRect();
    const y = (box.top + box.bottom) / 2;
    if (y < bounds.top - slack || y > bounds.bottom + slack) return false;
    const toShape = shape.getScreenCTM().inverse();
    for (let x = Math.max(box.left + slack, bounds.left); x <= Math.min(box.right - slack, bounds.right); x += 0.5) {
      if (shape.isPointInStroke(new DOMPoint(x, y).matrixTransform(toShape))) return true;
    }
    return false;
  };

  for (const svg of document.querySelectorAll('.msc-scroll > svg')) {
    svg.style.maxWidth = 'none';
    const report = (fault, text) => faults.push({ figure: svg.closest('figure').id, fault, text });
    const frame = svg.getBoundingClientRect();
    const shapes = [...svg.querySelectorAll('path, rect, circle')].filter((shape) => !shape.matches('.msc-area'));
    const labels = [...svg.querySelectorAll('text')].map((node) => ({ node, box: node.getBoundingClientRect() }));
    for (const shape of svg.querySelectorAll('path, rect, circle')) {
      if (!geometry.contains(frame, shape.getBoundingClientRect())) report('shape outside the figure', shape.outerHTML);
    }
    labels.forEach(({ node, box }, index) => {
      const text = node.textContent;
      const outline = node.parentElement.querySelector(':scope > .msc-box');
      if (!geometry.contains(frame, box)) report('text outside the figure', text);
      if (outline && !geometry.contains(outline.getBoundingClientRect(), box)) report('text outside its box', text);
      if (labels.slice(0, index).some((other) => geometry.overlap(box, other.box))) report('labels overlap', text);
      const inBadge = node.parentElement.matches('.msc-badge');
      if (!inBadge && shapes.some((shape) => geometry.strikes(shape, box))) report('line through text', text);
    });
  }
  return faults;
}

/**
 * Draws figures (hast) on a Playwright page, and lists what is clipped, outside its box, overlapping or struck through.
 * Each fault is `{ figure, fault, text }`, where `figure` is the figure's id.
 */
export async function layoutFaults(page, figures) {
  await page.setContent(pageWith(figures));
  return page.evaluate(faultsOnPage);
}
