import { parseColor, rgbToHsl } from '@mermaid-js/core/theme';
import type { Element } from 'hast';
import { clamp, type Rect } from './geometry.ts';
import { rectangle } from './shapes.ts';

/**
 * A background in an author's colour. It keeps the hue and becomes translucent, so text on it is legible on a light
 * page and on a dark one. What is no colour gives a neutral grey, and the author's text is never written out.
 */
export function tintedArea(area: Rect, color: string | undefined): Element {
  const shape = rectangle(area, 6, 'area');
  const rgba = color === undefined ? undefined : parseColor(color.trim());
  if (!rgba) return shape;
  const [red, green, blue, alpha] = rgba;
  const [hue, saturation] = rgbToHsl(rgba);
  const strength = alpha === 0 ? 0 : clamp((1 - Math.min(red, green, blue) / 255) * alpha, 0.07, 0.15);
  const fill = `hsl(${Math.round(hue)},${Math.round(saturation)}%,50%)`;
  shape.properties.style = `fill:${fill};fill-opacity:${strength.toFixed(2)}`;
  return shape;
}
