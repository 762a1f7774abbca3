import type { PathStep } from '@msclint/core';
import type { EventOrder } from '../analyses/event-order.ts';

export type TrailLeaf =
  | PathStep
  /** The events of a segment, from index `from` up to and including `to`. */
  | { readonly kind: 'events'; readonly order: EventOrder; readonly from: number; readonly to: number }
  /** All the branches of a parallel block. */
  | { readonly kind: 'parallel'; readonly branches: readonly Trail[] };

/**
 * The way that the search has come. Trails share their parts, so that extending one costs nothing, and a trail through
 * deeply nested references stays small.
 */
export type Trail = TrailLeaf | { readonly kind: 'join'; readonly first: Trail; readonly second: Trail } | undefined;

export function joined(first: Trail, second: Trail): Trail {
  return first && second ? { kind: 'join', first, second } : (first ?? second);
}

export function* leavesBackwards(trail: Trail): Generator<TrailLeaf> {
  const stack = [trail];
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (next.kind === 'join') stack.push(next.first, next.second);
    else yield next;
  }
}
