import type { Staging } from './staging.ts';
import { isSend, shareCoregion, type Step } from './steps.ts';

const MOST_COMPARED = 16;

interface Lane {
  readonly nodes: Node[];
  /** The first that is not placed. */
  head: number;
}

interface Node {
  readonly step: Step;
  /** Its lanes, each with the number of steps that must come before it there. */
  readonly places: { readonly lane: Lane; readonly after: number }[];
  /** Those that general orderings put before it, less some that are placed. */
  causes: Node[];
  send: Node | undefined;
  receive: Node | undefined;
  isPlaced: boolean;
  /** Its place on the stack, while it is there. */
  depth: number;
  /** While it is on the stack: what it waits for. A send waits for its receiver only so as to be `level`. */
  waiting: 'lane' | 'cause' | 'level' | undefined;
}

function nodesOf({ steps, lanes }: Staging): Node[] {
  const nodes = new Map<Step | undefined, Node>();
  for (const step of steps)
    nodes.set(step, {
      step,
      places: [],
      causes: [],
      send: undefined,
      receive: undefined,
      isPlaced: false,
      depth: 0,
      waiting: undefined,
    });
  for (const node of nodes.values()) {
    const { step } = node;
    if (step.kind !== 'event') continue;
    node[isSend(step) ? 'receive' : 'send'] = nodes.get(step.partner);
    if (step.causes) node.causes = step.causes.flatMap((cause) => nodes.get(cause.step) ?? []);
  }
  for (const own of lanes.values()) {
    const lane: Lane = { nodes: own.flatMap((step) => nodes.get(step) ?? []), head: 0 };
    let after = 0;
    lane.nodes.forEach((node, index) => {
      if (!shareCoregion(own[index - 1], node.step)) after = index;
      node.places.push({ lane, after });
    });
  }
  return [...nodes.values()];
}

/** The first step that holds a node up on a lane. Going straight to the lane's head keeps the stack short. */
function laneBlocker({ places }: Node): Node | undefined {
  const lane = places.find((place) => place.lane.head < place.after)?.lane;
  return lane?.nodes[lane.head];
}

function causeBlocker({ causes }: Node): Node | undefined {
  while (causes.at(-1)?.isPlaced) causes.pop();
  return causes.at(-1);
}

function ownBlocker(node: Node): Node | undefined {
  return laneBlocker(node) ?? causeBlocker(node);
}

/** What a node waits for. It notes the reason on the node. */
function blockerOf(node: Node): Node | undefined {
  const { send, receive } = node;
  const onLane = laneBlocker(node);
  const cause = onLane ?? causeBlocker(node) ?? (send?.isPlaced === false ? send : undefined);
  node.waiting = onLane ? 'lane' : cause ? 'cause' : 'level';
  return cause ?? (receive?.isPlaced === false ? ownBlocker(receive) : undefined);
}

/** The cost of letting a node go first when all wait for each other: a slant, a misplaced condition, a rising arrow. */
function costOf({ waiting, step }: Node): number {
  if (waiting === 'level') return 0;
  if (step.kind === 'decoration' && step.decoration.kind !== 'destroy') return 1;
  if (waiting === 'cause') return 2;
  return step.kind === 'reference' || step.kind === 'block' ? 3 : 4;
}

/** The cycle runs from `first` to the top of the stack. In a long one, a slant near the top will do. */
function cheapest(stack: readonly Node[], first: Node): Node {
  let best = first;
  for (let depth = stack.length - 1; depth > first.depth; depth--) {
    const node = stack[depth] ?? first;
    const worse = costOf(node) - costOf(best) || node.step.statement.start - best.step.statement.start;
    if (worse < 0 && !node.isPlaced) best = node;
    if (costOf(best) === 0 && stack.length - depth > MOST_COMPARED) break;
  }
  return best;
}

/** An arrival that is due, or the end of a lifeline or of an activation, is drawn as high as it can be. */
function followsAtOnce(node: Node): boolean {
  const { step, send } = node;
  const isDue = send?.isPlaced ?? (step.kind === 'decoration' && 'participant' in step.decoration);
  return isDue && !node.isPlaced && !ownBlocker(node);
}

/**
 * Puts the steps of a scope in an order from top to bottom. Each pulls in what it waits for, and a message is slanted
 * only to break a cycle of waiting. `misplaced` are the barriers that two instances pass in opposite orders.
 */
export function linearise(staging: Staging): { steps: Step[]; misplaced: Step[] } {
  const steps: Step[] = [];
  const misplaced: Step[] = [];
  const place = (first: Node): void => {
    const due = [first];
    for (let node = due.pop(); node; node = due.pop()) {
      if (node !== first && !followsAtOnce(node)) continue;
      node.isPlaced = true;
      steps.push(node.step);
      for (const { lane } of node.places) {
        while (lane.nodes[lane.head]?.isPlaced) lane.head++;
        const next = lane.nodes[lane.head];
        if (next) due.push(next);
      }
      if (node.receive) due.push(node.receive);
    }
  };

  const stack: Node[] = [];
  const unwindTo = (length: number): void => {
    for (const node of stack.splice(length)) node.waiting = undefined;
  };
  for (const root of nodesOf(staging)) {
    while (!root.isPlaced) {
      if (stack.length === 0) root.depth = stack.push(root) - 1;
      const node = stack.at(-1) ?? root;
      const blocker = node.isPlaced ? undefined : blockerOf(node);
      if (!blocker) {
        if (!node.isPlaced) place(node);
        unwindTo(stack.length - 1);
      } else if (blocker.waiting) {
        const chosen = cheapest(stack, blocker);
        if (costOf(chosen) > 2) misplaced.push(chosen.step);
        place(chosen);
        unwindTo(chosen.depth);
      } else blocker.depth = stack.push(blocker) - 1;
    }
    unwindTo(0);
  }
  return { steps, misplaced };
}
