import {
  type Automaton,
  backlogOf,
  type Channel,
  discards,
  type Implementation,
  type LocalState,
  type MessageType,
  type Transition,
} from '@msclint/core';
import { hasBuffers } from '../../analyses/channels.ts';
import { canArrive } from '../automata/implement.ts';
import { type Queue, Queues } from './queues.ts';

/** Each participant's state, then each channel's queue, then one cell for whoever observes the run. */
export type Configuration = Int32Array;

export interface Process {
  /** The cell of its state. */
  readonly cell: number;
  readonly automaton: Automaton;
  /** Those that messages connect it to, and itself. */
  readonly part: readonly Process[];
  readonly incoming: readonly Route[];
  /** The cells of its channels. */
  readonly inputs: readonly number[];
  /** Those of them that are unbuffered: a message in one has stopped it for good. */
  readonly fragileInputs: readonly number[];
  /** By state, made when it is first reached. */
  readonly steps: (readonly Step[] | undefined)[];
}

/** How one type of message travels. */
export interface Route {
  readonly message: MessageType;
  readonly sender: Process;
  readonly receiver: Process;
  /** The cell of its channel. */
  readonly cell: number;
  /** The cells that count against its capacity. */
  readonly backlog: readonly number[];
}

export interface Step {
  /** `hand` is a send whose receiver moves in the same step. `last` is a timeout that waits for all else. */
  readonly effect: 'local' | 'last' | 'push' | 'hand' | 'lose' | 'pop' | 'discard';
  readonly actor: Process;
  /** Absent for a discard. */
  readonly transition: Transition | undefined;
  /** Absent for a local step, and for a send that is always lost. */
  readonly route: Route | undefined;
}

/** What the receiver does with a message that is handed to it. After `jam`, further ones `vanish`. */
export type Reception = Transition | 'discard' | 'jam' | 'vanish';

interface Draft extends Process {
  part: readonly Process[];
  readonly incoming: Route[];
  readonly inputs: number[];
  readonly fragileInputs: number[];
}

/** The steps of whole parts of an implementation. */
export class Machine {
  readonly processes: readonly Process[];
  readonly parts: readonly (readonly Process[])[];
  readonly routes: ReadonlyMap<MessageType, Route>;
  /** The last cell of a configuration. */
  readonly observerCell: number;
  readonly isEndless: boolean;
  readonly #queues = new Queues();

  constructor(implementation: Implementation, participants: readonly string[]) {
    const members = new Set(participants);
    const processes = implementation.automata
      .filter(({ participant }) => members.has(participant))
      .map(
        (automaton, cell): Draft => ({
          cell,
          automaton,
          part: [],
          incoming: [],
          inputs: [],
          fragileInputs: [],
          steps: [],
        }),
      );
    const byName = new Map(processes.map((process) => [process.automaton.participant, process]));
    const messages = implementation.messages.filter((message) => members.has(message.to) && canArrive(message));
    const channels = [...new Set(messages.map(({ channel }) => channel))];
    const cells = new Map(channels.map((channel, index) => [channel, processes.length + index]));
    const cellOf = (channel: Channel): number => cells.get(channel) ?? 0;
    for (const channel of channels) {
      const receiver = byName.get(channel.to);
      receiver?.inputs.push(cellOf(channel));
      if (channel.model === 'unbuffered') receiver?.fragileInputs.push(cellOf(channel));
    }
    const routes = new Map<MessageType, Route>();
    for (const message of messages) {
      const [sender, receiver] = [byName.get(message.from), byName.get(message.to)];
      if (!sender || !receiver) continue;
      const backlog = message.capacity === Infinity ? [] : backlogOf(message, channels).map(cellOf);
      const route = { message, sender, receiver, cell: cellOf(message.channel), backlog };
      routes.set(message, route);
      receiver.incoming.push(route);
    }
    const parts = implementation.parts
      .filter(([first = '']) => members.has(first))
      .map((names) => names.flatMap((name) => byName.get(name) ?? []));
    for (const part of parts) for (const process of part) process.part = part;

    this.processes = processes;
    this.parts = parts;
    this.routes = routes;
    this.observerCell = processes.length + channels.length;
    this.isEndless = implementation.isEndless;
  }

  initial(): Configuration {
    return new Int32Array(this.observerCell + 1);
  }

  processOf(participant: string | undefined): Process | undefined {
    return this.processes.find(({ automaton }) => automaton.participant === participant);
  }

  stateOf({ automaton: { states }, cell }: Process, configuration: Configuration): LocalState {
    return states[configuration[cell] ?? 0] ?? states[0];
  }

  queueAt(cell: number, configuration: Configuration): Queue {
    return this.#queues.at(configuration[cell]);
  }

  /** It need not move again. */
  isSettled(process: Process, configuration: Configuration): boolean {
    return this.stateOf(process, configuration).accepts && !hasAny(process.inputs, configuration);
  }

  hasEnded(configuration: Configuration): boolean {
    return this.processes.every((process) => this.isSettled(process, configuration));
  }

  isJammed({ fragileInputs }: Process, configuration: Configuration): boolean {
    return hasAny(fragileInputs, configuration);
  }

  /** All that its state has, whether they can be taken now or not. */
  stepsOf(process: Process, configuration: Configuration): readonly Step[] {
    if (this.isJammed(process, configuration)) return [];
    return (process.steps[configuration[process.cell] ?? 0] ??= this.#compile(
      process,
      this.stateOf(process, configuration),
    ));
  }

  /** False for a timeout that fires last, which depends on its whole part. */
  isReady({ effect, route }: Step, configuration: Configuration): boolean {
    if (!route || effect === 'lose') return effect !== 'last';
    if (effect === 'pop' || effect === 'discard')
      return this.queueAt(route.cell, configuration).first === route.message;
    if (effect === 'hand')
      return route.message.channel.model !== 'sync' || this.receptionOf(route, configuration) !== 'jam';
    let held = 0;
    for (const cell of route.backlog) held += this.queueAt(cell, configuration).length;
    return held < route.message.capacity;
  }

  receptionOf({ message, receiver }: Route, configuration: Configuration): Reception {
    if (this.isJammed(receiver, configuration)) return message.channel.model === 'sync' ? 'jam' : 'vanish';
    const state = this.stateOf(receiver, configuration);
    const transition = state.transitions.find(({ letter }) => letter.kind === 'receive' && letter.message === message);
    return transition ?? (discards(state, message) ? 'discard' : 'jam');
  }

  /** The steps that some participants can take. They must include a whole part if nothing else in it can move. */
  enabled(processes: readonly Process[], configuration: Configuration): Step[] {
    const [ready, timeouts]: [Step[], Step[]] = [[], []];
    for (const process of processes) {
      for (const step of this.stepsOf(process, configuration)) {
        if (step.effect === 'last') timeouts.push(step);
        else if (this.isReady(step, configuration)) ready.push(step);
      }
    }
    if (timeouts.length === 0) return ready;
    return [...ready, ...timeouts.filter(({ actor }) => !ready.some((step) => step.actor.part === actor.part))];
  }

  /** Changes the configuration. Returns what the receiver does, if the step hands it a message. */
  take({ effect, actor, transition, route }: Step, configuration: Configuration): Reception | undefined {
    if (transition) configuration[actor.cell] = transition.to;
    if (!route || effect === 'lose') return undefined;
    const queue = this.queueAt(route.cell, configuration);
    const reception = effect === 'hand' ? this.receptionOf(route, configuration) : undefined;
    if (typeof reception === 'object') configuration[route.receiver.cell] = reception.to;
    else if (effect === 'push' || reception === 'jam')
      configuration[route.cell] = this.#queues.pushed(queue, route.message).id;
    else if (!reception) configuration[route.cell] = this.#queues.popped(queue).id;
    return reception;
  }

  #compile(actor: Process, state: LocalState): Step[] {
    const own = state.transitions.flatMap((transition): Step[] => {
      const { letter } = transition;
      const route = letter.message && this.routes.get(letter.message);
      const step = (effect: Step['effect']): Step => ({ effect, actor, transition, route });
      if (!letter.message) return [step(letter.firesLast ? 'last' : 'local')];
      const isBuffered = hasBuffers(letter.message.channel.model);
      if (letter.kind === 'receive') return isBuffered ? [step('pop')] : [];
      const deliver = route ? [step(isBuffered ? 'push' : 'hand')] : [];
      return letter.message.fate === 'delivered' ? deliver : [...deliver, step('lose')];
    });
    const discarded = actor.incoming.filter(
      ({ message }) => hasBuffers(message.channel.model) && discards(state, message),
    );
    return [...own, ...discarded.map((route): Step => ({ effect: 'discard', actor, transition: undefined, route }))];
  }
}

function hasAny(cells: readonly number[], configuration: Configuration): boolean {
  for (const cell of cells) if (configuration[cell] !== 0) return true;
  return false;
}
