import { childFragments, type Fragment, type Message, remembered, type Segment } from '@msclint/core';
import { segmentsOf } from '../analyses/contents.ts';
import { EventOrders } from '../analyses/event-order.ts';
import { Flow } from '../analyses/flow.ts';
import { Races } from '../race/races.ts';
import type { Group } from '../rule.ts';
import { type ChartUse, withParts } from '../uses.ts';

/** Whether the fragment itself, apart from what is in it, can go more than one way. */
export function isChoice(fragment: Fragment, use: ChartUse, group: Group): boolean {
  switch (fragment.kind) {
    case 'alternative':
      return fragment.optional || fragment.branches.length > 1;
    case 'loop':
      return fragment.min !== fragment.max;
    case 'graph': {
      const { starts, reached, successors } = group.analysis(Flow).ofGraph(fragment, use);
      return starts.length > 1 || [...reached.keys()].some((node) => new Set(successors(node)).size > 1);
    }
    default:
      return fragment.kind === 'exit';
  }
}

function someFragment(root: Fragment | undefined, test: (fragment: Fragment) => boolean): boolean {
  return root !== undefined && (test(root) || childFragments(root).some((child) => someFragment(child, test)));
}

/** What a root consists of, which tells how much work its verdicts need. It never writes a reference out. */
export class Shape {
  readonly hasChoice: boolean;
  readonly isMerged: boolean;
  /** It has a `par` or a coregion. */
  readonly isConcurrent: boolean;
  readonly #uses: readonly ChartUse[];
  readonly #group: Group;

  constructor(scenarios: readonly ChartUse[], group: Group) {
    const uses = withParts(scenarios);
    const has = (test: (fragment: Fragment, use: ChartUse) => boolean): boolean =>
      uses.some((use) => someFragment(use.chart.body, (fragment) => test(fragment, use)));
    const hasItem = (test: (item: Segment['items'][number]) => boolean): boolean =>
      has((fragment) => fragment.kind === 'segment' && fragment.items.some(test));
    this.#uses = uses;
    this.#group = group;
    this.hasChoice = scenarios.length > 1 || has((fragment, use) => isChoice(fragment, use, group));
    this.isMerged = scenarios[0]?.chart.settings.protocol !== undefined && hasItem(({ kind }) => kind === 'condition');
    this.isConcurrent =
      has(({ kind }) => kind === 'parallel') || hasItem((item) => 'coregion' in item && item.coregion !== undefined);
  }

  /** It can be read as an automaton over whole messages. */
  isLevel(): boolean {
    const orders = this.#group.analysis(EventOrders);
    return !this.isConcurrent && this.#uses.every((use) => orders.within(use).every(({ isLevel }) => isLevel));
  }

  /** It has one path, and nothing but the order of its events holds a participant up. */
  isFixed(): boolean {
    const isPlain = ({ chart, transport }: ChartUse): boolean =>
      !chart.settings.ignore && transport.capacity === 'unbounded' && transport.channels !== 'unbuffered';
    return !this.hasChoice && !this.isMerged && this.#uses.every(isPlain);
  }

  /** Every run is the one that is drawn, up to timing, so none is stuck. */
  hasOneRun(): boolean {
    if (!this.isFixed() || this.#uses.some(({ transport }) => transport.loss === 'any') || this.#losesSometimes())
      return false;
    if (!this.#uses.some(({ transport }) => transport.channels === 'mailbox'))
      return !this.isConcurrent || this.#keepsChannelsApart();
    const races = this.#group.analysis(Races);
    const isOrdered = (use: ChartUse): boolean => {
      const { strict, unexplained, assumed, isComplete } = races.of(use);
      return isComplete && [...strict, ...unexplained, ...assumed].every(({ watch }) => watch.event.kind === 'send');
    };
    // Under `after-sends`, the search for races takes some receives to be in order that a mailbox may hold the other way round.
    const isEager = this.#uses.every(({ transport }) => transport.receives === 'eager');
    return !this.isConcurrent && isEager && this.#uses.every(isOrdered);
  }

  #losesSometimes(): boolean {
    const typesOf = (delivery: Message['delivery']): string[] =>
      this.#uses
        .flatMap(({ chart }) => segmentsOf(chart))
        .flatMap(({ items }) =>
          items
            .filter((item) => item.kind === 'send' && item.message.delivery === delivery)
            .map((item) => ('message' in item ? `${item.message.from}\n${item.message.to}\n${item.message.type}` : '')),
        );
    const lost = new Set(typesOf('lost'));
    return lost.size > 0 && typesOf('complete').some((type) => lost.has(type));
  }

  /** No two messages of one queue are unordered, so each receive gets the message that is drawn for it. */
  #keepsChannelsApart(): boolean {
    let areApart = true;
    const byUse = new Map<ChartUse, Set<string>>();
    const ofChart = (use: ChartUse): Set<string> =>
      remembered(byUse, use, () => new Set(use.chart.body ? queuesIn(use.chart.body, use) : []));
    const queuesIn = (fragment: Fragment, use: ChartUse): string[] => {
      if (fragment.kind === 'reference')
        return [use.targets.get(fragment)].flatMap((target) => (target ? [...ofChart(target)] : []));
      if (fragment.kind !== 'segment') {
        const inner = childFragments(fragment).flatMap((child) => [...new Set(queuesIn(child, use))]);
        areApart &&= fragment.kind !== 'parallel' || new Set(inner).size === inner.length;
        return inner;
      }
      const perLabel = use.transport.channels === 'unordered' || use.transport.channels === 'fifo-per-label';
      const byCoregion = new Map<object, Set<string>>();
      return fragment.items.flatMap((item) => {
        if (!('message' in item) || item.message.delivery !== 'complete') return [];
        const { from, to, type } = item.message;
        const queue = `${item.kind}\n${from}\n${to}\n${perLabel ? type : ''}`;
        const unordered = item.coregion && remembered(byCoregion, item.coregion, () => new Set());
        areApart &&= !unordered?.has(queue);
        unordered?.add(queue);
        return queue;
      });
    };
    this.#uses.forEach(ofChart);
    return areApart;
  }
}
