import type { Segment } from './fragments.ts';
import type { Participant } from './participant.ts';
import type { Range } from './range.ts';

export type Severity = 'error' | 'warning' | 'info';

export interface RelatedPlace {
  readonly range: Range;
  /** A few words, shown under the source line. */
  readonly label: string;
  /** The same fault stands here too. A baseline counts each such place. */
  readonly isRepeat?: boolean;
}

/** One decision on the way to a fault. Its range is that of the branch's heading, the reference, the node or the edge. */
export interface PathStep {
  readonly kind: 'branch' | 'skip' | 'repeat' | 'reference' | 'node' | 'edge';
  readonly label: string;
  readonly range: Range;
}

export interface RunStep {
  readonly participant: string;
  /** `discard` takes a message that an `ignore` line names. `start`, `stop` and `timeout` are those of a timer. */
  readonly action: 'send' | 'receive' | 'discard' | 'action' | 'start' | 'stop' | 'timeout';
  readonly label: string;
  /** The other end of the message. Null for a step that has none. */
  readonly peer: string | null;
  /** For a send that the transport loses, and a receive whose sender is outside the model. */
  readonly delivery?: 'lost' | 'found';
  readonly range: Range;
}

/** How many steps a witness keeps. */
export const LONGEST_WITNESS = 100;

/** A run as a chart. Each item has the range of the line that it follows. */
export interface RunDrawing {
  readonly participants: readonly Participant[];
  /** A message that is still in its channel is `inFlight`. The conditions at the bottom say who waits for what. */
  readonly body: Segment;
  /** How many steps at its start are left out. */
  readonly omitted: number;
}

export interface Witness {
  /** The references, branches and nodes that lead to the fault. */
  readonly path: readonly PathStep[];
  /** The events that show it, in the order in which they happen. */
  readonly run: readonly RunStep[];
  /** Steps were left out, to keep it readable. */
  readonly shortened?: boolean;
  /** A run of the implementation, to be drawn beside the specification. */
  readonly drawing?: RunDrawing;
}

/** Puts `text` in the place of a stretch of a file. Its lines end in `\n`, whatever the file's own do. */
export interface TextEdit {
  readonly range: Range;
  readonly text: string;
}

export interface Repair {
  /** What it does, as an imperative without a full stop. */
  readonly title: string;
  /** It only makes the text say what its author meant. Any other repair changes the protocol. */
  readonly keepsMeaning: boolean;
  /** They do not overlap. */
  readonly edits: readonly TextEdit[];
}

export interface Finding {
  readonly rule: string;
  readonly kind?: string;
  readonly severity: Severity;
  /** What was found, in one sentence. */
  readonly message: string;
  readonly range: Range;
  /** A few words, shown under the source line. */
  readonly label?: string;
  readonly related: readonly RelatedPlace[];
  /** Why it can happen. */
  readonly cause?: string;
  /** What to do about it. It completes "Fix: …". */
  readonly remedy: string;
  readonly witness?: Witness;
  /** For a slip whose correction is certain. Repairs of the protocol are worked out on request, since each must be checked. */
  readonly correction?: Repair;
  /** It is proved to do no harm, so it only informs, whatever level its rule has. */
  readonly isCovered?: boolean;
}

/** A part of a chart that could change its messages or their order, and is not understood. Nothing is then proved of it. */
export function notUnderstood(range: Range, message: string, remedy: string): Finding {
  return { rule: 'inconclusive', severity: 'warning', message, range, related: [], remedy };
}

/** An error in the text of a chart, or in its settings. */
export function inputError(rule: 'syntax' | 'settings', range: Range, message: string, remedy: string): Finding {
  return { rule, severity: 'error', message, range, related: [], remedy };
}
