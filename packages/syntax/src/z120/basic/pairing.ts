import { asCode, foldSpace, type Participant, quoted, remembered } from '@msclint/core';
import type { Context } from '../context.ts';
import { failUnknownLabel } from '../labels.ts';
import type { MessageContent, Name, Span } from '../statements.ts';
import type { EventStep, Scope, Step } from './steps.ts';

type End = EventStep & { readonly statement: MessageContent };

function isEnd(step: EventStep): step is End {
  return step.statement.kind === 'send' || step.statement.kind === 'receive';
}

export function doubtCrossing(place: Span, what: string, context: Context): void {
  context.doubt(
    place,
    `This ${what} passes into or across a reference or an inline expression, where it is not followed.`,
    'put both of its ends inside, or both on the same side.',
  );
}

function pair(one: EventStep, other: EventStep): void {
  one.partner = other;
  other.partner = one;
}

/** Within each group, the first send belongs to the first receive, and so on. Gives the ends that are left. */
function pairInOrder(ends: readonly End[], groupOf: (end: End) => unknown): End[] {
  const waiting = new Map<unknown, { ends: End[]; next: number }>();
  for (const end of ends) {
    const queue = remembered(waiting, groupOf(end), () => ({ ends: [], next: 0 }));
    const other = queue.ends[queue.next];
    if (!other || other.statement.kind === end.statement.kind) queue.ends.push(end);
    else {
      pair(end, other);
      queue.next++;
    }
  }
  return ends.filter(({ partner }) => !partner);
}

function failUnpaired({ statement, instance }: End, peer: string, context: Context): void {
  const name = statement.id.name + (statement.id.instance === undefined ? '' : `,${statement.id.instance}`);
  const [verb, missing, loose] =
    statement.kind === 'send'
      ? ['receives', `in ${name} from ${instance};`, 'to lost']
      : ['sends', `out ${name} to ${instance};`, 'from found'];
  context.fail(
    statement,
    `${peer} never ${verb} this ${quoted(name)}.`,
    `add ${asCode(missing)} to ${peer}, or write ${asCode(`${loose} ${peer}`)}.`,
  );
}

/** The ends of the messages that have the same sender, receiver, name and instance name. */
function pairNamesakes(ends: readonly End[], context: Context): void {
  const [first, second] = ends;
  if (ends.length === 2 && first && first.scope === second?.scope && first.statement.kind !== second.statement.kind)
    return pair(first, second);
  const byScope = new Map<Scope, End[]>();
  const scopes = { send: new Set<Scope>(), receive: new Set<Scope>() };
  for (const end of ends) {
    remembered(byScope, end.scope, () => []).push(end);
    scopes[end.statement.kind].add(end.scope);
  }
  for (const [scope, own] of byScope) {
    // A receiver may write patterns where the sender has values, so parameters only decide between namesakes.
    const differing = pairInOrder(own, ({ statement }) => foldSpace(statement.id.parameters ?? ''));
    for (const end of pairInOrder(differing, () => scope)) {
      const { kind, address } = end.statement;
      const opposite = scopes[kind === 'send' ? 'receive' : 'send'];
      if (opposite.size > (opposite.has(scope) ? 1 : 0)) doubtCrossing(end.statement, 'message', context);
      else if (address.kind === 'name') failUnpaired(end, address.name.text, context);
    }
  }
}

/** Puts the receive of a `create` first on the new instance, after only what both instances passed before it. */
function giveBirth(creator: EventStep, created: Name, context: Context): void {
  const birth: EventStep = {
    kind: 'event',
    statement: creator.statement,
    instance: created.text,
    scope: creator.scope,
    isBirth: true,
  };
  pair(creator, birth);
  creator.scope.steps.push(birth);
  let inner: Step = birth;
  let within: Step = creator;
  for (let scope: Scope | undefined = creator.scope; scope; scope = scope.block?.scope) {
    const lane = scope.lane(created.text);
    if (lane.includes(inner)) return;
    const creatorsLane = lane.some(({ kind }) => kind !== 'event') ? scope.lane(creator.instance) : [];
    const passed = new Set(creatorsLane.slice(0, creatorsLane.indexOf(within)));
    lane.splice(lane.findLastIndex((step) => passed.has(step)) + 1, 0, inner);
    if (scope.block) inner = within = scope.block;
  }
  if (created.text === creator.instance)
    context.fail(created, 'An instance cannot create itself.', 'name another instance.');
}

/** Finds the two ends of each message. */
export function pairMessages(
  events: readonly EventStep[],
  participants: ReadonlyMap<string, Participant>,
  context: Context,
): void {
  const isKnown = (name: Name): boolean => {
    if (!participants.has(name.text)) failUnknownLabel(name, 'instance', participants.keys(), context);
    return participants.has(name.text);
  };
  const namesakes = new Map<string, End[]>();
  const creations = new Map<string, Set<Scope>>();
  for (const step of events) {
    if (step.statement.kind === 'create' && isKnown(step.statement.created)) {
      const { created } = step.statement;
      const scopes = remembered(creations, created.text, () => new Set());
      if (scopes.has(step.scope))
        context.fail(
          created,
          `${quoted(created.text)} is created twice.`,
          'give the second instance a name of its own.',
        );
      else giveBirth(step, created, context);
      scopes.add(step.scope);
    }
    if (!isEnd(step)) continue;
    const { kind, id, address } = step.statement;
    if (address.kind === 'inner') doubtCrossing(step.statement, 'message', context);
    if (address.kind !== 'name' || !isKnown(address.name)) continue;
    const [from, to] = kind === 'send' ? [step.instance, address.name.text] : [address.name.text, step.instance];
    remembered(namesakes, `${from}\0${to}\0${id.name}\0${id.instance ?? ''}`, () => []).push(step);
  }
  for (const ends of namesakes.values()) pairNamesakes(ends, context);
}
