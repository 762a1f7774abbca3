import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { figureStyles } from '@msclint/render';
import { toHtml } from 'hast-util-to-html';
import { chromium } from 'playwright-core';

/** Undefined when there is no `chromium` on PATH. */
export const chromiumPath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));

export function launchChromium() {
  if (!chromiumPath) throw new Error('The browser tests need `chromium` on PATH.');
  return chromium.launch({ executablePath: chromiumPath });
}

const THEMES = { light: 'color:#353841;background:#fff', dark: 'color:#c1c3c8;background:#17181c' };

/** A plain page with the given hast elements and the styles that they need. */
export function pageWith(figures, theme = 'light') {
  const body = toHtml([figureStyles(), ...figures]);
  return `<!doctype html><meta charset="utf-8"><body style="font-family:sans-serif;${THEMES[theme]}">${body}`;
}
