import type { ChartEvent } from '@msclint/core';
import type { Area } from './progress.ts';
import type { Step } from './steps.ts';

/** An `any-order`, which opens above the step `from` and ends above the step `to`. */
export interface Stretch {
  readonly participant: string;
  from: number;
  to: number;
}

interface Draft extends Stretch {
  /** Its participant has nothing else from this step on. */
  readonly earliest: number;
  pending: number;
}

/**
 * `end` closes the latest `any-order`, so they must nest. Each is widened over steps in which its participant has no
 * part. The result has outer ones before inner ones, or else is an event at which they cannot be made to nest.
 */
export function nestCoregions(steps: readonly Step[], areas: ReadonlyMap<ChartEvent, Area>): Stretch[] | ChartEvent {
  const drafts = new Map<Area, Draft>();
  const freeFrom = new Map<string, number>();
  const ended: Stretch[] = [];
  const open: Draft[] = [];
  const endFinished = (index: number): void => {
    for (let top = open.at(-1); top?.pending === 0; top = open.at(-1)) {
      top.to = index;
      freeFrom.set(top.participant, index);
      ended.push(top);
      open.pop();
    }
  };
  /** Moves the unfinished ones that are inside `finished` to its outside. */
  const release = (finished: Draft, index: number): boolean => {
    const inner = open.splice(open.indexOf(finished));
    const unfinished = inner.filter(({ pending }) => pending > 0);
    if (unfinished.some(({ earliest }) => earliest > finished.from)) return false;
    for (const draft of unfinished) draft.from = finished.from;
    open.push(...unfinished, ...inner.filter(({ pending }) => pending === 0));
    endFinished(index);
    return true;
  };

  for (const [index, { event, arrivals }] of steps.entries()) {
    const events = [event, ...arrivals];
    endFinished(index);
    for (const each of events) {
      const finished = open.find(({ participant, pending }) => participant === each.participant && pending === 0);
      if (finished && !release(finished, index)) return each;
    }
    for (const each of events) {
      const { participant } = each;
      const area = areas.get(each);
      if (area && area.events.length > 1) {
        const earliest = freeFrom.get(participant) ?? 0;
        const draft = drafts.get(area) ?? {
          participant,
          from: index,
          to: index,
          earliest,
          pending: area.events.length,
        };
        if (!drafts.has(area)) open.push(draft);
        drafts.set(area, draft);
        draft.pending--;
      }
      freeFrom.set(participant, index + 1);
    }
  }
  endFinished(steps.length);
  return ended.toReversed();
}
