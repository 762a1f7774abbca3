import type { Context } from '../context.ts';
import { failUnknownLabel } from '../labels.ts';
import type { Name, Order, Span, Statement } from '../statements.ts';
import { doubtCrossing } from './pairing.ts';
import type { EventStep } from './steps.ts';

function addGate(step: EventStep, side: Order['side'], name: string, place: Span): void {
  const gates = (step.gates ??= []);
  // The head of an msc may declare a gate that the event names too.
  if (!gates.some((gate) => gate.side === side && gate.name === name)) gates.push({ side, name, place });
}

/** Resolves the general orderings and order gates of a basic msc. */
export function resolveOrders(
  statements: readonly Statement[],
  events: readonly EventStep[],
  labelled: ReadonlyMap<string, EventStep>,
  context: Context,
): void {
  const find = (name: Name): EventStep | undefined => {
    if (!labelled.has(name.text)) failUnknownLabel(name, 'event', labelled.keys(), context);
    return labelled.get(name.text);
  };
  for (const step of events) {
    for (const { side, target } of step.statement.orders) {
      if (target.kind !== 'name') {
        if (target.kind === 'inner') doubtCrossing(target.name, 'ordering', context);
        addGate(step, side, target.gate, step.statement);
        continue;
      }
      const other = find(target.name);
      const [before, after] = side === 'before' ? [step, other] : [other, step];
      if (!before || !after) continue;
      if (before.scope === after.scope) (after.causes ??= []).push({ step: before, place: target.name });
      else doubtCrossing(target.name, 'ordering', context);
    }
  }

  let isHead = true;
  for (const statement of statements) {
    isHead &&= statement.kind !== 'reference' && statement.kind !== 'begin';
    if (statement.kind !== 'gate') continue;
    if (!isHead) doubtCrossing(statement, 'gate', context);
    for (const { side, target } of isHead ? statement.orders : []) {
      const step = target.kind === 'name' ? find(target.name) : undefined;
      if (step) addGate(step, side === 'before' ? 'after' : 'before', statement.name, statement);
    }
  }
}
