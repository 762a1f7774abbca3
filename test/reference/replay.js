// Takes the steps of a witness on the reference's automata.

import { subsetsOf } from './testability.js';

const isSameStep = (step, { participant, action, label, peer, delivery } = {}) =>
  step.who === participant &&
  (step.kind === 'found' ? 'receive' : step.kind) === action &&
  step.label === label &&
  step.peer === peer &&
  (step.kind === 'found') === (delivery === 'found') &&
  Boolean(step.isLost) === (delivery === 'lost');

/** A witness does not say which parts it is about, and one of them may have no step in it. */
export const castsFor = (machine, run) =>
  subsetsOf(machine.parts)
    .map((parts) => parts.flat())
    .filter((cast) => cast.length > 0 && run.every(({ participant }) => cast.includes(participant)));

/** Returns the moves that make up `run`, where they end, and the rest of `run` if a step is not enabled. */
export function replay(machine, cast, run) {
  const moves = [];
  let configuration = machine.start(cast);
  let at = 0;
  for (; at < run.length; at += moves.at(-1).steps.length) {
    const move = machine
      .moves(configuration)
      .find(({ steps }) => steps.every((step, offset) => isSameStep(step, run[at + offset])));
    if (!move) break;
    moves.push(move);
    configuration = move.next;
  }
  return { moves, configuration, unplayed: run.slice(at) };
}

/** What an observer of `explore` remembers after some moves. */
export const observed = ({ start, after }, moves) =>
  moves.reduce((memory, { steps }) => (memory === undefined ? undefined : after(memory, steps)), start);
