import { breadthFirst, type Letter, type LocalState, type MessageType, remembered } from '@msclint/core';
import { connect, determinise, isSilent, type Node, Nodes, reachable } from './automata/nfa.ts';
import { type Source, Unfolding } from './automata/unfolding.ts';
import { Allowance } from './budget.ts';

function isPlainMessage({ message }: Letter): boolean {
  if (!message) return false;
  const { channel, fate, capacity, isIgnored } = message;
  return channel.model === 'fifo' && fate === 'delivered' && capacity === Infinity && !isIgnored;
}

/**
 * The conditions of Li, Stutz, Wies and Zufferey, for whole parts of a level specification. If they hold, no run is stuck
 * or implied, however long its queues. Throws `Undecided` past the budget.
 */
export function isCoherent(source: Source, participants: readonly string[]): boolean {
  const members = new Set(participants);
  const letters = source.alphabet.letters.filter(({ participant }) => members.has(participant));
  if (!letters.every(isPlainMessage)) return false;
  const nodes = new Nodes(new Allowance(source.group.budget, 'The coherence check'));
  const start = new Unfolding(source, participants, 'whole', nodes).alternatives();
  for (const { edges } of reachable([start], () => true)) {
    edges.forEach((edge, index) => {
      if (edge.letter?.kind === 'receive') edges[index] = { ...edge, letter: undefined };
    });
  }
  const protocol = determinise(start, nodes.allowance).states;
  const hasOneSender = ({ accepts, transitions }: LocalState): boolean =>
    transitions.every(({ letter }) => !accepts && letter.participant === transitions[0]?.letter.participant);
  if (!protocol.every(hasOneSender)) return false;
  return (
    !protocol.some(({ transitions }) => transitions.length > 1) ||
    participants.every((name) => isNeverConfused(name, protocol, nodes))
  );
}

/** `protocol` is deterministic, and each of its letters is a send that stands for the whole message. */
function isNeverConfused(participant: string, protocol: readonly LocalState[], nodes: Nodes): boolean {
  const { allowance } = nodes;
  const view = protocol.map(() => nodes.create());
  const placeOf = new Map(view.map((node, place) => [node, place]));
  const unseenSources = new Map<Node, Node[]>();
  view.forEach((node, place) => {
    for (const { letter, to, events } of protocol[place]?.transitions ?? []) {
      const isSeen = letter.participant === participant || letter.message?.to === participant;
      const target = connect(node, view[to] ?? node, isSeen ? letter : undefined, events);
      if (!isSeen) remembered(unseenSources, target, () => []).push(node);
    }
  });

  const canGetAhead = (message: MessageType, from: Node): boolean => {
    const seen = new Map<string, { place: number; blocked: readonly string[] }>();
    const visit = (place: number, blocked: readonly string[]): unknown =>
      remembered(seen, `${place}\n${blocked.join('\n')}`, () => ({ place, blocked }));
    visit(placeOf.get(from) ?? 0, [participant]);
    for (const { place, blocked } of seen.values()) {
      allowance.spend(blocked.length + 4);
      for (const { letter, to } of protocol[place]?.transitions ?? []) {
        const sent = letter.message;
        if (!sent) continue;
        if (blocked.includes(sent.from))
          visit(to, blocked.includes(sent.to) ? blocked : [...blocked, sent.to].toSorted());
        else if (sent === message) return true;
        else if (sent.channel !== message.channel) visit(to, blocked);
      }
    }
    return false;
  };

  const isConsistent = (confusable: readonly Node[]): boolean => {
    const edges = confusable.flatMap((node) => node.edges.filter((edge) => !isSilent(edge)));
    const messages = new Set(edges.flatMap(({ letter }) => letter?.message ?? []));
    const sends = [...messages].filter(({ from }) => from === participant);
    allowance.spend(messages.size * (confusable.length + edges.length));
    if (sends.length === 0) {
      return [...messages].every((message) =>
        edges.every(({ letter, to }) => letter?.participant === message.from || !canGetAhead(message, to)),
      );
    }
    const inside = new Set(confusable);
    const isAlwaysAllowed = (message: MessageType): boolean => {
      const senders = confusable.filter((node) => node.edges.some(({ letter }) => letter?.message === message));
      const before = (node: Node): Node[] => (unseenSources.get(node) ?? []).filter((other) => inside.has(other));
      return breadthFirst(senders, before).size === inside.size;
    };
    return sends.length === messages.size && sends.every(isAlwaysAllowed);
  };

  const [start] = view;
  return !start || determinise(start, allowance, () => true).members.every(isConsistent);
}
