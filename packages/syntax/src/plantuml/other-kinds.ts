// How the lines of PlantUML's other kinds of diagram look.
import type { Line } from './lines.ts';

/** A `link`, which classes and components both have, and a `vague` line could as well be slips in a sequence diagram. */
export type OtherKind = 'activity' | 'state' | 'component' | 'class' | 'link' | 'vague';

/** The start of a line tells what it is, and a bound keeps the patterns quick. */
export const LOOKED_AT = 200;

const words = (list: string): string[] => list.split(/\s+/);
const COMPONENT_WORDS = words(`agent archimate artifact card cloud component file folder frame hexagon interface label
  node package person port portin portout rectangle stack storage together usecase circle`);
const CLASS_WORDS = words(`abstract annotation class enum exception metaclass protocol struct object map json namespace
  allowmixing allow_mixing diamond robust concise clock binary analog salt ditaa digraph`);
const ACTIVITY_WORDS = words('start stop if elseif endif while repeat fork split switch detach');

export const FOREIGN_WORDS: readonly string[] = [...COMPONENT_WORDS, ...CLASS_WORDS, ...ACTIVITY_WORDS, 'state'];

function startingWith(keywords: readonly string[]): RegExp {
  return new RegExp(
    String.raw`^(?:${keywords.join('|')})(?:\s+class)?(?:$|\s*\(|\s+[[:]|\s+[^\s<-]\S*(?:$|\s+(?:[^\w\s-]|(?:as|extends|implements|then)\b)))`,
    'i',
  );
}

/** The first that matches a line's head decides. */
const FORMS: readonly (readonly [OtherKind, RegExp])[] = [
  ['activity', startingWith(ACTIVITY_WORDS)],
  ['activity', /^\|[^|].*\|$/],
  ['state', startingWith(['state'])],
  ['state', /^\(\*|^\[\*\]|[->]\s*(?:\(\*|\[\*\])/],
  ['component', startingWith(COMPONENT_WORDS)],
  // A use case or a component, or a link to one.
  ['component', /^(?:\(|\[[^\]<>]*\])|[->.]\s*(?:\((?!\d+\))|\[[^\]#]*\]\s*(?::|$))/],
  ['class', startingWith(CLASS_WORDS)],
  // A link with a cardinality, or with a head that only classes have.
  ['class', /[\w"]\s+""\s*[-.<*o]|<\||\|>|[*+#|{}^]-|-[*+#|{}^]/],
  ['component', /-\(|-(?:u|d|l|r|up|do|le|ri|down|left|right)-/i],
  ['component', /^(?:left to right|top to bottom) direction/i],
  ['vague', /^note\s+(?:""|as\b|on\b|(?:top|bottom)\s+of\b)/i],
  // An actor in colons, a swimlane, a point in time, or a member.
  ['vague', /^(?:(?:#\w+)?:|\|[^|]|@|[\w.]+\s*:)|[->.]\s*:$/],
  // A link that is dotted or double, or has no head.
  ['link', /\s<?\.+>?\s|[\w")\]]\s*\S?\.\.+\S{0,2}\s*[\w"([]|\.>|<\.|=>/],
  ['link', /^[\w."]+(?:\s+o?-+o?\s+|--+)[\w."]+\s*(?::|$)/],
];

const ACTION_START = /^(?:#\w+)?:/;
const ACTION_END = /[;|<>/\]}]$/;

/** A line up to its label, with quoted names emptied. */
export function headOf(text: string): string {
  return text
    .slice(0, LOOKED_AT)
    .replace(/"[^"]*"/g, '""')
    .replace(/:.*/s, ':');
}

/** The kind of diagram that a line is from, given that it is no statement of a sequence diagram. */
export function otherKindOf(text: string): OtherKind | undefined {
  if (ACTION_START.test(text)) {
    // `:User: --> (Log in)` starts with an actor.
    if (/^:[^:]+:(?:$|\s*[-.<]|\s+as\s)/.test(text)) return 'component';
    if (ACTION_END.test(text)) return 'activity';
  }
  const head = headOf(text).replace(/\p{L}/gu, (letter) => (letter > 'z' ? 'z' : letter));
  const kind = FORMS.find(([, form]) => form.test(head))?.[0];
  if (kind || !/\w\W*\{$/.test(text.slice(-LOOKED_AT))) return kind;
  return /^(?:entity|database|queue)\s/i.test(text) ? 'component' : 'vague';
}

export interface Passage {
  readonly kind: OtherKind;
  /** The offset at which its last line ends. */
  readonly end: number;
}

/** The last line of the text that a line opens, and what has such texts. */
function closerOf(text: string): readonly [OtherKind, RegExp] | undefined {
  if (ACTION_START.test(text)) return otherKindOf(text) === 'vague' ? ['activity', ACTION_END] : undefined;
  if (/^(?:floating\s+note\s|note\s+(?:as|on|(?:top|bottom)\s+of)\s)[^:]*$/i.test(text))
    return ['vague', /^end\s?note$/i];
  return text.endsWith('[') ? ['component', /\]$/] : undefined;
}

/** Finds the free texts over several lines that other kinds of diagram have, whose lines can look like anything. */
export class Passages {
  readonly #lines: readonly Line[];
  /** The closers that no further line matches. */
  readonly #missing = new Set<string>();

  constructor(lines: readonly Line[]) {
    this.#lines = lines;
  }

  /** The one that the line at `index` opens. */
  from(index: number): Passage | undefined {
    const [kind, closer] = closerOf(this.#lines[index]?.text ?? '') ?? [];
    if (!kind || !closer || this.#missing.has(closer.source)) return undefined;
    for (let at = index + 1, line = this.#lines[at]; line; line = this.#lines[++at])
      if (closer.test(line.text)) return { kind, end: line.end };
    this.#missing.add(closer.source);
    return undefined;
  }
}
