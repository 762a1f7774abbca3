import type { Properties } from 'hast';
import { classes } from '../elements.ts';
import type { Size } from './geometry.ts';

/** The properties of an `<svg>` that holds a picture. The half pixel puts thin lines on whole pixels of the screen. */
export function rootProperties(size: Size, margin: number, hasLinks = false): Properties {
  const [width, height] = [size.width + 2 * margin, size.height + 2 * margin];
  const viewBox = `${-margin - 0.5} ${-margin - 0.5} ${width} ${height}`;
  // What is inside an `img` cannot be reached with a screen reader, so links need another role.
  return { ...classes('drawing'), width, height, viewBox, role: hasLinks ? 'group' : 'img' };
}
