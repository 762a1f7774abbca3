import { foldSpace } from './events.ts';
import type { Range } from './range.ts';

/** One event of a `never` line. */
export interface NamedEvent {
  readonly participant: string;
  readonly verb: 'sends' | 'receives' | 'does';
  readonly label: string;
}

interface Line {
  /** What follows `never` or `ignore`. */
  readonly text: string;
  readonly range: Range;
}

export interface NeverLine extends Line {
  readonly events: readonly NamedEvent[];
}

export interface IgnoreLine extends Line {
  readonly participant: string;
  readonly labels: readonly string[];
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'|[“„][^“”]*[”“]`;
const WHOLLY_QUOTED = new RegExp(`^(?:${QUOTED})$`);
const EVENT = new RegExp(
  String.raw`(${QUOTED}|\S.*?) (sends|receives|does) (${QUOTED}|\S.*?)(?:,? then (?=\S)|$)`,
  'giy',
);
const RECEIVER = new RegExp(String.raw`^(${QUOTED}|[^:]+?) ?: ?(.+)$`);
const LIST_ITEM = new RegExp(String.raw` ?(${QUOTED}|[^,]+?) ?(?:,|$)`, 'gy');

const VERBS = ['sends', 'receives', 'does'] as const;

function unquoted(text: string): string {
  if (!WHOLLY_QUOTED.test(text)) return text;
  return foldSpace(text.startsWith('"') ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text.slice(1, -1));
}

/** The matches of a sticky pattern, if they make up the whole text. */
function pieces(text: string, pattern: RegExp): RegExpExecArray[] | undefined {
  const matches = [...text.matchAll(pattern)];
  const length = matches.reduce((sum, [whole]) => sum + whole.length, 0);
  return matches.length > 0 && length === text.length ? matches : undefined;
}

/** Reads `C receives no then C sends "commit now"`. */
export function readNever(written: string, range: Range): NeverLine | undefined {
  const text = foldSpace(written);
  const events = pieces(text, EVENT)?.map(
    ([, participant = '', verb = '', label = '']): NamedEvent => ({
      participant: unquoted(participant),
      verb: VERBS.find((each) => each === verb.toLowerCase()) ?? 'does',
      label: unquoted(label),
    }),
  );
  // Then an event before it has no verb.
  const isGarbled = events?.some(({ participant }) => / then /i.test(participant));
  return events && !isGarbled ? { text, range, events } : undefined;
}

/** Reads `Server: cancel, "ping, again"`. */
export function readIgnore(written: string, range: Range): IgnoreLine | undefined {
  const text = foldSpace(written);
  const [, participant = '', list = ''] = RECEIVER.exec(text) ?? [];
  const labels = pieces(list, LIST_ITEM)?.map(([, label = '']) => unquoted(label));
  return labels && { text, range, participant: unquoted(participant), labels };
}
