import { type Chart, counted, type Fragment, LIMITS, type Note } from '@msclint/core';
import type { Context } from '../context.ts';
import { combine, sequenceOf } from '../expressions.ts';
import type { Statement } from '../statements.ts';
import { Collector } from './collector.ts';
import { displacedIn } from './displacement.ts';
import { addressingInstances, headOffsets, readInstances } from './instances.ts';
import { linearise } from './linearise.ts';
import { resolveOrders } from './orders.ts';
import { pairMessages } from './pairing.ts';
import { buildSegment } from './segment.ts';
import { Stager } from './staging.ts';
import { type BlockStep, type DecorationStep, type EventStep, isBarrier, type Scope } from './steps.ts';

function buildBody(
  root: Scope,
  heads: ReadonlyMap<string, number>,
  context: Context,
): { parts: Fragment[]; displaced: string[] } {
  const stager = new Stager();
  const displaced = new Set<string>();
  const blockOf = (block: BlockStep): Fragment => {
    const { statement, operator, members } = block;
    if (operator === 'exc' && members.length < root.members.length)
      context.doubt(
        statement,
        'This `exc` does not cover every instance, so it is unknown where the others stop.',
        'begin it with `all:`, or share it with `shared all`.',
      );
    const operands = block.operands.map((scope) => ({
      opening: scope.opening,
      guard: scope.guard,
      body: sequenceOf(partsOf(scope)),
    }));
    return combine(block, operands, context, context.markers.has(statement));
  };
  const partsOf = (scope: Scope): Fragment[] => {
    const { steps, misplaced } = linearise(stager.stage(scope));
    for (const { statement } of misplaced)
      context.fail(
        statement,
        'The instances that share this and another part pass the two in opposite orders.',
        'give them the same order on each instance.',
      );
    for (const instance of displacedIn(scope, steps, heads)) displaced.add(instance);
    const parts: Fragment[] = [];
    const run: (EventStep | DecorationStep)[] = [];
    const endSegment = (): void => {
      if (run.length > 0) parts.push(buildSegment(run.splice(0), context));
    };
    for (const step of steps) {
      if (isBarrier(step)) {
        endSegment();
        parts.push(step.kind === 'block' ? blockOf(step) : step.fragment);
      } else run.push(step);
    }
    endSegment();
    return parts;
  };
  return { parts: partsOf(root), displaced: [...displaced] };
}

/** Reads the statements of a basic msc. It has no body if they have errors. */
export function readBasicMsc(
  statements: readonly Statement[],
  context: Context,
): Pick<Chart, 'participants' | 'body' | 'displaced'> {
  const instances = readInstances(statements, context);
  if (instances.size > LIMITS.participants) return { participants: [] };
  const participants = [...instances.values()];
  const excess = statements.filter(({ kind }) => kind === 'send')[LIMITS.messages];
  if (excess) {
    context.fail(excess, `A chart has at most ${counted(LIMITS.messages, 'message')}.`, 'split it into several.');
    return { participants };
  }

  const errorsBefore = context.problems.length;
  const collector = new Collector(instances, context);
  const { events, labelled, nesting } = collector;
  for (const statement of statements) {
    collector.read(addressingInstances(statement, instances));
    if (nesting.isTooDeep) return { participants };
  }
  collector.finish();
  // An event that has found no place would make its partner look alone.
  if (context.problems.slice(errorsBefore).some(({ rule }) => rule === 'syntax')) return { participants };
  pairMessages(events, instances, context);
  resolveOrders(statements, events, labelled, context);
  if (context.hasFailed) return { participants };

  const items = statements.flatMap((statement): Note | [] =>
    statement.kind === 'text'
      ? { kind: 'note', placement: 'over', participants: [], text: statement.text, range: context.range(statement) }
      : [],
  );
  const texts: Fragment[] = items.length > 0 ? [{ kind: 'segment', items, orderings: [] }] : [];
  const { parts, displaced } = buildBody(nesting.root, headOffsets(statements), context);
  return { participants, body: sequenceOf(texts.concat(parts)), ...(displaced.length > 0 && { displaced }) };
}
