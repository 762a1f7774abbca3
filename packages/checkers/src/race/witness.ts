import { LONGEST_WITNESS, type MessageEnd, type PathStep, type Witness } from '@msclint/core';
import type { EventNode, Lifeline } from '../analyses/event-order.ts';
import { runStep } from '../analyses/naming.ts';
import type { Race } from './obligation.ts';
import { leavesBackwards, type Trail } from './trail.ts';

/** How many steps and events of a trail are looked at. Through nested references, a trail can be 2^depth long. */
const LONGEST_TRAIL = 20 * LONGEST_WITNESS;

/** By lifeline: its events above this area must happen first. */
type Needs = Map<Lifeline, number>;

/** The path to a race, and a run with just the messages that lead to the one which gets ahead. */
export function raceWitness({ watch, later, laterNode, trail }: Race): Witness {
  const path: PathStep[] = [];
  const leadUp: MessageEnd[] = [];
  const wanted = new Set<EventNode | undefined>([laterNode.send]);
  let budget = LONGEST_TRAIL;

  const trace = (stretch: Trail, needs: Needs): void => {
    for (const leaf of leavesBackwards(stretch)) {
      if (--budget < 0) return;
      if (leaf.kind === 'parallel') {
        const entering = new Map(needs);
        for (const branch of leaf.branches.toReversed()) {
          const own = new Map(entering);
          trace(branch, own);
          for (const lifeline of own.keys()) needs.set(lifeline, Infinity);
        }
      } else if (leaf.kind === 'events') {
        for (let index = leaf.to; index >= leaf.from && budget > 0; index--, budget--) {
          const node = leaf.order.nodes[index];
          if (!node || !(wanted.delete(node) || node.area < (needs.get(node.lifeline) ?? -1))) continue;
          if ('message' in node.event) leadUp.push(node.event);
          needs.set(node.lifeline, Math.max(node.area, needs.get(node.lifeline) ?? -1));
          for (const before of [node.send, ...(node.enforcedAfter ?? [])]) wanted.add(before);
        }
        wanted.clear();
        for (const lifeline of needs.keys()) needs.set(lifeline, Infinity);
      } else path.push(leaf);
    }
  };
  trace(trail, new Map());

  const underWay = watch.node.send?.event;
  const events = [
    ...(underWay?.kind === 'send' ? [underWay] : []),
    ...leadUp.slice(0, LONGEST_WITNESS).toReversed(),
    later,
    watch.event,
  ];
  return {
    path: path.slice(0, LONGEST_WITNESS).toReversed(),
    run: events.map(runStep),
    shortened: budget <= 0 || Math.max(path.length, leadUp.length) > LONGEST_WITNESS,
  };
}
