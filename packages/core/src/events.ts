import type { Range } from './range.ts';

export type ArrowHead =
  'filled' | 'open' | 'none' | 'cross' | 'half-top' | 'half-bottom' | 'stick-top' | 'stick-bottom';

export interface Arrow {
  readonly line: 'solid' | 'dotted';
  readonly head: ArrowHead;
  /** Has a head at both ends, and stands for the message and its reply. */
  readonly twoWay?: boolean;
  /** The ends that are drawn with a circle on the lifeline. */
  readonly circles?: 'sender' | 'receiver' | 'both';
  /** The number that `autonumber` gives it. */
  readonly number?: number;
}

/** The `from` of a found message, or the `to` of a lost one, when the chart names nobody. It is no participant. */
export const ENVIRONMENT = 'env';

export interface Message {
  readonly from: string;
  readonly to: string;
  /** Plain text, with `\n` where the author broke the line. */
  readonly label: string;
  /** The label with white space folded. */
  readonly type: string;
  /** A lost message has only a send event, and a found one only a receive. */
  readonly delivery: 'complete' | 'lost' | 'found';
  /** Only in a witness: it is not lost, but still in its channel when the run ends. */
  readonly inFlight?: boolean;
  /** Present when the loose end lies on the chart's frame: the name of the gate there, which may be empty. */
  readonly gate?: string;
  /** The notation marks it as one that its sender does not wait for. */
  readonly asynchronous: boolean;
  /** Absent for the reply within a two-way arrow, which has no arrow of its own. */
  readonly arrow?: Arrow;
  readonly range: Range;
}

/** Events of one participant that share a coregion are unordered among themselves. */
export interface Coregion {
  readonly range: Range;
}

interface EventBase {
  readonly participant: string;
  readonly coregion?: Coregion;
  readonly range: Range;
}

export interface MessageEnd extends EventBase {
  readonly kind: 'send' | 'receive';
  readonly message: Message;
}

export interface Action extends EventBase {
  readonly kind: 'action';
  readonly label: string;
  /** Present when it is written as a message from the participant to itself. */
  readonly arrow?: Arrow;
}

export interface TimerEvent extends EventBase {
  readonly kind: 'timer';
  readonly operation: 'start' | 'stop' | 'timeout';
  readonly timer: string;
}

export type ChartEvent = MessageEnd | Action | TimerEvent;

/** A general ordering: the chart states that something enforces this order. */
export interface Ordering {
  readonly before: ChartEvent;
  readonly after: ChartEvent;
  readonly range: Range;
}

/** A general ordering whose other end lies outside the chart. It is only drawn. */
export interface OrderGate {
  readonly event: ChartEvent;
  /** The event comes `before` or `after` what is behind the gate. */
  readonly side: 'before' | 'after';
  readonly name: string;
  readonly range: Range;
}

export interface Note {
  readonly kind: 'note';
  readonly placement: 'left' | 'right' | 'over';
  /** One name, or the two lifelines between which it spreads. */
  readonly participants: readonly string[];
  readonly text: string;
  readonly range: Range;
}

/** A named state of some participants. */
export interface Condition {
  readonly kind: 'condition';
  readonly participants: readonly string[];
  readonly name: string;
  readonly range: Range;
}

/**
 * `create` stands just before the message that creates the participant, and `destroy` just after its last message.
 * `activate` and `deactivate` take effect at the item before them.
 */
export interface LifelineChange {
  readonly kind: 'create' | 'destroy' | 'activate' | 'deactivate';
  readonly participant: string;
  readonly range: Range;
}

/**
 * An edge of a coloured background. It is a marker and no fragment, because a slanted message may cross it.
 * The two edges lie in one sequence, though perhaps in different segments.
 */
export interface HighlightEdge {
  readonly kind: 'highlight-start' | 'highlight-end';
  /** As the author wrote it: not yet known to be a colour. */
  readonly color?: string;
  readonly range: Range;
}

export type Decoration = Note | Condition | LifelineChange | HighlightEdge;

export type SegmentItem = ChartEvent | Decoration;

export function isMessageEnd(item: SegmentItem): item is MessageEnd {
  return item.kind === 'send' || item.kind === 'receive';
}

export function isEvent(item: SegmentItem): item is ChartEvent {
  return isMessageEnd(item) || item.kind === 'action' || item.kind === 'timer';
}

/** `Idle | Busy` is either of two states. */
export function statesIn({ name }: Condition): string[] {
  return name.split(/\s*\|\s*/);
}

export function foldSpace(text: string): string {
  return (/\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();
}
