import type { ParticipantKind } from '@msclint/core';
import { plainLabel } from './labels.ts';
import { Scanner } from './scanner.ts';
import { type Declaration, type Opening, textUpTo } from './statements.ts';

export const SHAPES: readonly ParticipantKind[] = [
  'participant',
  'actor',
  'boundary',
  'control',
  'entity',
  'database',
  'collections',
  'queue',
];
const SHAPE = new RegExp(String.raw`(${SHAPES.join('|')})\s`, 'iy');

/** Without its spot, the `(C,#ADD1B2)` that PlantUML draws as a coloured letter. */
function stereotypeLine(stereotype: string): string {
  const text = plainLabel(stereotype.trim().replace(/^\([^()]*\)/, ''));
  return text && `«${text}»\\n`;
}

export function parseParticipant(text: string): Declaration | Opening | undefined {
  const scanner = new Scanner(text);
  const created = scanner.take(/create\s/iy) !== undefined;
  const keyword = scanner.take(SHAPE)?.[1]?.toLowerCase();
  const mention = created || keyword ? scanner.mention() : undefined;
  if (!mention) return undefined;
  const stereotype = stereotypeLine(scanner.stereotype() ?? '');
  while (scanner.take(/\$[\w.]+/y));
  scanner.skipStyle();
  const order = Number(scanner.take(/order\s+(-?\d{1,7})/iy)?.[1] ?? 0);
  scanner.skipStyle();
  const declaration: Declaration = {
    kind: 'participant',
    name: mention.name,
    label: stereotype + (mention.label ?? mention.name),
    shape: SHAPES.find((shape) => shape === keyword) ?? 'participant',
    order,
    created,
  };
  if (scanner.done) return declaration;
  if (scanner.rest() !== '[') return undefined;
  return textUpTo(']', /^\]$/, (lines) => ({
    ...declaration,
    label: lines.join('\\n'),
  }));
}
