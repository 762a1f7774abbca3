import { isEvent } from './events.ts';
import { type Finding, notUnderstood } from './finding.ts';
import { itemsIn } from './fragments.ts';
import type { LinkedChart } from './link.ts';
import { remembered } from './memo.ts';
import { listOf, quoted } from './spelling.ts';

const MOST_NAMED = 4;

/** Finds the confined references whose charts have events on other participants than they cover. */
export class Coverage {
  readonly #active = new Map<LinkedChart, ReadonlySet<string>>();

  faultsOf({ targets }: LinkedChart): Finding[] {
    return [...targets].flatMap(([{ id, isConfined, participants, range }, target]) => {
      if (!isConfined) return [];
      const covered = new Set(participants);
      const others = [...this.#activeIn(target)].filter((name) => !covered.has(name));
      if (others.length === 0) return [];
      const names = listOf(others.slice(0, MOST_NAMED).map(quoted));
      return notUnderstood(
        range,
        `The chart ${quoted(id)} has events on ${names}, which this reference does not cover, so their place is unknown.`,
        `share the reference with ${names}, or begin it with \`all:\`.`,
      );
    });
  }

  #activeIn(linked: LinkedChart): ReadonlySet<string> {
    return remembered(this.#active, linked, () => {
      const { body } = linked.chart;
      const items = itemsIn(body);
      const active = new Set(items.filter(isEvent).map(({ participant }) => participant));
      for (const target of new Set(linked.targets.values()))
        for (const name of this.#activeIn(target)) active.add(name);
      return active;
    });
  }
}
