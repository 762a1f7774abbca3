import { type Arrow, asCode, type LifelineChange, type ParticipantKind } from '@msclint/core';
import type { Span } from './lines.ts';

/** A participant as one line names it. */
export interface Mention {
  readonly name: string;
  readonly label?: string;
}

export interface MessageStatement {
  readonly kind: 'message';
  /** Absent at the edge of the diagram. */
  readonly from?: Mention;
  /** Several for a multicast, and none at the edge of the diagram. */
  readonly to: readonly Mention[];
  /** Its head is on the left, so its receiver is named first. */
  readonly reversed: boolean;
  readonly arrow: Arrow;
  readonly label: string;
  /** Any of `++`, `--`, `**` and `!!`. */
  readonly shortcuts: readonly string[];
  /** It starts with `&`, and is drawn at the height of the message before it. */
  readonly sameHeight: boolean;
  readonly slanted: boolean;
  readonly hidden: boolean;
}

export interface Declaration extends Mention {
  readonly kind: 'participant';
  readonly shape: ParticipantKind;
  readonly order: number;
  readonly created: boolean;
}

export interface NoteStatement {
  readonly kind: 'note';
  readonly placement: 'left' | 'right' | 'over' | 'across';
  /** None for a note across all lifelines, or on the message before it. */
  readonly participants: readonly Mention[];
  readonly text: string;
}

export interface BlockStart {
  readonly kind: 'block';
  readonly keyword: 'alt' | 'opt' | 'loop' | 'par' | 'break' | 'critical' | 'group';
  /** What its frame is called: the keyword as it is written, or a group's own name. */
  readonly name: string;
  readonly guard: string;
}

export interface NumberingStatement {
  readonly kind: 'autonumber';
  readonly action: 'start' | 'stop' | 'resume' | 'inc';
  readonly numbers: readonly string[];
}

/** A line that PlantUML surely rejects, or whose meaning is not known. */
export interface Fault {
  readonly kind: 'fault';
  /**
   * `foreign` belongs to another kind of diagram, `macro` is a call of something defined elsewhere, and `unclosed`
   * opens a text that takes in the lines after it.
   */
  readonly cause: 'invalid' | 'unclosed' | 'foreign' | 'macro' | 'preprocessor' | 'unknown';
  readonly message: string;
  readonly remedy: string;
}

export type Content =
  | MessageStatement
  | Declaration
  | NoteStatement
  | BlockStart
  | NumberingStatement
  | Fault
  | { readonly kind: 'lifeline'; readonly change: LifelineChange['kind']; readonly participant?: Mention }
  | { readonly kind: 'ref'; readonly participants: readonly Mention[]; readonly text: string }
  | { readonly kind: 'return'; readonly label: string }
  | { readonly kind: 'else'; readonly guard: string }
  | { readonly kind: 'box'; readonly label: string; readonly color?: string }
  | { readonly kind: 'title' | 'divider'; readonly text: string }
  | { readonly kind: 'autoactivate'; readonly on: boolean }
  | { readonly kind: 'end' | 'end-box' | 'styling' };

export type Statement = Content & Span;

/** A statement that goes on over the next lines. */
export interface Opening {
  readonly kind: 'opening';
  /** Its last line, as an author would write it. */
  readonly closer: string;
  readonly isLast: (text: string) => boolean;
  readonly complete: (lines: readonly string[]) => Content;
}

export function fault(cause: Fault['cause'], message: string, remedy: string): Fault {
  return { kind: 'fault', cause, message, remedy };
}

export function neverClosed(closer: string): Fault {
  return fault('unclosed', 'This text is never closed.', `add a line ${asCode(closer)} after its text.`);
}

/** Opens a text that runs up to a line that matches `last`. */
export function textUpTo(closer: string, last: RegExp, complete: Opening['complete']): Opening {
  return { kind: 'opening', closer, isLast: (text) => last.test(text), complete };
}
