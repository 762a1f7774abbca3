import { type Coregion, type Decoration, type Fragment, remembered } from '@msclint/core';
import type { Operation } from '../expressions.ts';
import type { EventStatement, Order, Span, Statement } from '../statements.ts';

export interface EventStep {
  readonly kind: 'event';
  readonly statement: EventStatement;
  readonly instance: string;
  readonly scope: Scope;
  readonly coregion?: Coregion | undefined;
  /** The receive that a `create` stands for, on the new instance. */
  readonly isBirth?: boolean;
  /** The other end of its message, if that is in the same scope. */
  partner?: EventStep;
  /** The general orderings that lead to it. */
  causes?: { readonly step: EventStep; readonly place: Span }[];
  gates?: (Pick<Order, 'side'> & { readonly name: string; readonly place: Span })[];
}

export interface DecorationStep {
  readonly kind: 'decoration';
  readonly statement: Statement;
  readonly decoration: Decoration;
}

export interface ReferenceStep {
  readonly kind: 'reference';
  readonly statement: Statement;
  readonly fragment: Fragment;
}

export interface BlockStep extends Operation {
  readonly kind: 'block';
  readonly statement: Statement;
  readonly scope: Scope;
  readonly members: readonly string[];
  readonly operands: Scope[];
  /** An instance has reached its end, so the number of its operands is known. */
  isComplete: boolean;
}

/** One thing on a lifeline, or on several at once. */
export type Step = EventStep | DecorationStep | ReferenceStep | BlockStep;

export type Lanes = ReadonlyMap<string, readonly Step[]>;

/** The body of an msc, or one operand of an inline expression. */
export class Scope {
  /** In the order of the text. */
  readonly steps: Step[] = [];
  /** By instance, in that instance's order. */
  readonly lanes = new Map<string, Step[]>();
  readonly members: readonly string[];
  readonly opening: Span;
  readonly block: BlockStep | undefined;
  guard = '';

  constructor(members: readonly string[], opening: Span, block?: BlockStep) {
    this.members = members;
    this.opening = opening;
    this.block = block;
  }

  lane(instance: string): Step[] {
    return remembered(this.lanes, instance, () => []);
  }

  add(step: Step, instances: readonly string[]): void {
    this.steps.push(step);
    for (const instance of instances) this.lane(instance).push(step);
  }
}

export function isSend({ statement, isBirth }: EventStep): boolean {
  return statement.kind === 'send' || (statement.kind === 'create' && !isBirth);
}

/** A reference or an inline expression, between which the segments lie. */
export function isBarrier(step: Step): step is ReferenceStep | BlockStep {
  return step.kind === 'reference' || step.kind === 'block';
}

export function shareCoregion(one: Step | undefined, other: Step): boolean {
  return (
    one?.kind === 'event' && other.kind === 'event' && one.coregion !== undefined && one.coregion === other.coregion
  );
}
