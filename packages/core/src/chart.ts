import type { Finding } from './finding.ts';
import { type Fragment, fragmentsOfKind } from './fragments.ts';
import type { Participant } from './participant.ts';
import type { Range } from './range.ts';
import type { Reading, RuleMention, Settings } from './settings.ts';

/** A background behind some lifelines. */
export interface Box {
  readonly label: string;
  /** As the author wrote it: not yet known to be a colour. */
  readonly color?: string;
  readonly participants: readonly string[];
}

/** Waives findings that stand at one statement. */
export interface StatementWaiver {
  readonly rules: readonly RuleMention[];
  readonly reason?: string;
  readonly statement: Range;
}

/** How a notation says things, for remedies. */
export interface Idioms {
  /** How participant NAME can take two messages in either order. It completes "by …". */
  readonly anyOrder: string;
  /** The end of a graph. */
  readonly end?: string;
  /** An instruction TEXT. */
  readonly comment: string;
  /** The line of a new message. Absent where messages are not whole lines. */
  readonly message?: (from: string, to: string, label: string) => string;
  /** The lines that open a parallel block, and its next branch. */
  readonly parallel?: readonly [string, string];
  /** A crossing is written as in Mermaid. */
  readonly hasDelay?: boolean;
}

/** One chart, in whatever notation it was written. */
export interface Chart {
  readonly kind: 'sequence' | 'graph';
  /** Its fence or file, or its part of one that holds several charts. */
  readonly range: Range;
  /** The line at which its fence opens, if it is in one. */
  readonly fenceLine?: number;
  /** Its page keeps it as it is written, and shows no figure for it. */
  readonly staysInPlace?: boolean;
  /** The opening fence or first line: where a finding about the whole chart stands. */
  readonly opening: Range;
  /** Its own settings: all that are nearer than the config file. */
  readonly settings: Settings;
  /** The reading under which the text was read. */
  readonly reading: Reading;
  /** In the order of their lifelines. */
  readonly participants: readonly Participant[];
  readonly boxes: readonly Box[];
  /** Absent when the text could not be read. */
  readonly body?: Fragment;
  /**
   * Those with an event that `body` has on one side of a block or reference, though the text does not put it there.
   * That changes no order of events, but it can change who seems to move first after a choice.
   */
  readonly displaced?: readonly string[];
  readonly waivers: readonly StatementWaiver[];
  /** The errors and slips in its text, and an `inconclusive` finding for each part whose meaning is not known. */
  readonly problems: readonly Finding[];
  /** What it says that no rule looks at, such as "time constraints". */
  readonly unchecked?: readonly string[];
  readonly idioms?: Idioms;
  /** A title in the chart's own text. The `title` setting wins over it. */
  readonly title?: string;
  readonly accessibleTitle?: string;
  readonly accessibleDescription?: string;
  /** The same text read strictly, which takes this chart's place once a strict chart refers to it. */
  readonly strictVariant?: Chart;
}

/** Arrows as written: a two-way arrow counts once, and a message to oneself counts too. */
export function countArrows(chart: Chart): number {
  let count = 0;
  for (const segment of chart.body ? fragmentsOfKind(chart.body, 'segment') : []) {
    for (const item of segment.items) {
      const startsMessage = item.kind === 'send' || (item.kind === 'receive' && item.message.delivery === 'found');
      if (startsMessage ? item.message.arrow : item.kind === 'action' && item.arrow) count++;
    }
  }
  return count;
}

/** A protocol is made of the charts of one folder. */
export function folderOf({ range: { file } }: Chart): string {
  return file.slice(0, file.lastIndexOf('/'));
}

/** Equal for the scenarios of one protocol, and absent for a chart that is of none. */
export function protocolKey(chart: Chart): string | undefined {
  const { protocol } = chart.settings;
  return protocol === undefined ? undefined : `${folderOf(chart)}\n${protocol}`;
}
