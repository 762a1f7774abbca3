import { type Chart, type Range, type RuleMention, settingComments, startsWithin } from '@msclint/core';
import { MARKER } from '../mermaid/comments.ts';
import { commentText } from './escaping.ts';

export function instruction(text: string): string {
  return `${MARKER} ${text}`;
}

function ruleList(rules: readonly RuleMention[]): string {
  return rules.map(({ name }) => name).join(',');
}

export function settingLines({ settings, reading }: Chart, id: string | undefined): string[] {
  const leading = { id, reading: reading === 'strict' ? reading : settings.reading };
  // The first spread puts these keys first, and the second gives them their values.
  return settingComments({ ...leading, ...settings, ...leading }).map((text) => instruction(commentText(text)));
}

/** The `allow` lines for the statement that takes the place of what stood at `range`. */
export function waiverLines({ waivers }: Chart, range: Range): string[] {
  return waivers
    .filter(({ statement }) => startsWithin(range, statement))
    .map(({ rules, reason }) => instruction(commentText(`allow ${ruleList(rules)}${reason ? ` -- ${reason}` : ''}`)));
}
