import { LIMITS, quoted, remembered } from '@msclint/core';
import type { Context } from '../context.ts';
import { failUnclosed, fitsOpen } from '../expressions.ts';
import { TOO_DEEP } from '../parse.ts';
import type { Statement, StatementOf } from '../statements.ts';
import { type BlockStep, Scope } from './steps.ts';

interface Frame {
  readonly block: BlockStep;
  /** Those that are in it through this statement: all its members, or one where each repeats it. */
  readonly instances: readonly string[];
  operand: number;
}

/** The inline expressions that are open, for each instance. */
export class Nesting {
  readonly root: Scope;
  readonly #context: Context;
  readonly #byInstance = new Map<string, Frame[]>();
  /** In the order in which the text opened them. */
  readonly #open: Frame[] = [];
  isTooDeep = false;

  constructor(root: Scope, context: Context) {
    this.root = root;
    this.#context = context;
  }

  /** That of the latest expression that the text has opened. */
  get innermost(): Scope {
    return this.#scopeIn(this.#open.at(-1));
  }

  /** The scope in which all of `instances` are. */
  scopeOf(instances: readonly string[], statement: Statement): Scope | undefined {
    const [first] = instances;
    if (first === undefined) return this.innermost;
    const latest = this.#open.at(-1);
    const isJoint = latest !== undefined && latest.instances.length > 1;
    const scope = isJoint ? this.innermost : this.#scopeIn(this.#byInstance.get(first)?.at(-1));
    const outsider = instances.find((instance) => this.#scopeIn(this.#byInstance.get(instance)?.at(-1)) !== scope);
    if (outsider === undefined) return scope;
    this.#context.fail(
      statement,
      `The inline expression that is open here does not cover ${quoted(outsider)}.`,
      `name ${quoted(outsider)} where the expression begins, or move this out of it.`,
    );
    return undefined;
  }

  enter(block: BlockStep, instances: readonly string[], statement: Statement): void {
    const frame = { block, instances, operand: 0 };
    this.#open.push(frame);
    let depth = instances.length > 0 ? 0 : this.#open.length;
    for (const instance of instances) depth = remembered(this.#byInstance, instance, () => []).push(frame);
    this.#beginOperand(frame, statement);
    this.isTooDeep = depth > LIMITS.blockDepth;
    if (this.isTooDeep) this.#context.fail(statement, ...TOO_DEEP);
  }

  /** Goes to the next operand or past the end, and gives the instances that do. */
  advance(statement: StatementOf<'separator' | 'end'>, speakers: readonly string[]): readonly string[] | undefined {
    const context = this.#context;
    const frame = this.#byInstance.get(speakers[0] ?? '')?.at(-1) ?? this.#open.at(-1);
    if (!fitsOpen(statement, frame?.block.operator, context) || !frame) return undefined;
    const { block, instances } = frame;
    const inner = instances.map((instance) => this.#byInstance.get(instance)?.at(-1)).find((top) => top !== frame);
    if (inner) return failUnclosed(inner.block.statement, inner.block.operator, context);

    const isLast = frame.operand === block.operands.length - 1;
    if (block.isComplete && isLast !== (statement.kind === 'end'))
      context.fail(
        statement,
        'The instances that share this expression give it different numbers of operands.',
        'repeat each operand on each instance, even where it is empty.',
      );
    if (statement.kind === 'separator') {
      frame.operand++;
      this.#beginOperand(frame, statement);
    } else {
      block.isComplete = true;
      this.#open.splice(this.#open.lastIndexOf(frame), 1);
      for (const instance of instances) this.#byInstance.get(instance)?.pop();
    }
    return instances;
  }

  reportUnclosed(): void {
    for (const { block } of this.#open) failUnclosed(block.statement, block.operator, this.#context);
  }

  #beginOperand({ block, operand }: Frame, statement: Statement): void {
    const scope = (block.operands[operand] ??= new Scope(block.members, statement, block));
    scope.guard ||= statement.comment ?? '';
  }

  #scopeIn(frame: Frame | undefined): Scope {
    return frame?.block.operands[frame.operand] ?? this.root;
  }
}
