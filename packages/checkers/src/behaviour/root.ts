import { type ChannelBound, type Chart, isUnspecified, remembered, type Verdict } from '@msclint/core';
import { deadEndsOf, graphsOf } from '../analyses/graphs.ts';
import { exitsFromParallel } from '../analyses/undecided.ts';
import { type Fault, type Group, MESSAGE_RULES, type Outcome } from '../rule.ts';
import { type ChartUse, withParts } from '../uses.ts';
import { attempt, Undecided } from './budget.ts';
import { faultOf, firstFault, inconclusiveFault } from './faults.ts';
import { Model } from './model.ts';
import { unwelcomeRuns } from './questions/arrivals.ts';
import { forbiddenRuns } from './questions/forbidden.ts';
import { canOverflow } from './questions/finiteness.ts';
import { impliedRuns } from './questions/implied.ts';
import { occupancies } from './questions/occupancy.ts';
import { stuckRuns } from './questions/stuck.ts';
import { type Act, replay } from './run.ts';
import { Shape } from './shape.ts';
import { accountOfForbidden, accountOfImplied, accountOfReception } from './wording/accounts.ts';
import { conflictIn } from './wording/conflict.ts';
import { accountOfStuck } from './wording/stuck.ts';

const PRECONDITIONS = [...MESSAGE_RULES, 'causal-cycle', 'fifo'];

function has(outcome: Outcome, rule: string): boolean {
  return typeof outcome !== 'string' && outcome.some(({ finding }) => finding.rule === rule);
}

function isClear(outcome: Outcome): boolean {
  return typeof outcome !== 'string' && outcome.length === 0;
}

/** The behaviour of a chart that nothing refers to, or of a protocol. Each question is answered once. */
export class Root {
  readonly scenarios: readonly ChartUse[];
  /** The scenarios and all that they refer to. */
  readonly uses: readonly ChartUse[];
  readonly shape: Shape;
  readonly #chart: Chart;
  readonly #group: Group;
  readonly #outcomes = new Map<string, Outcome>();
  #obstacle: [Verdict | undefined] | undefined;
  #bounds: ChannelBound[] | undefined;
  #model: Model | Undecided | undefined;

  constructor(first: ChartUse, scenarios: readonly ChartUse[], group: Group) {
    this.scenarios = scenarios;
    this.uses = withParts(scenarios);
    this.shape = new Shape(scenarios, group);
    this.#chart = first.chart;
    this.#group = group;
  }

  /** The verdict of every behavioural rule, if the charts have no implementation. */
  obstacle(): Verdict | undefined {
    return (this.#obstacle ??= [this.#findObstacle()])[0];
  }

  #findObstacle(): Verdict | undefined {
    const { outcomes } = this.#group;
    const unmet = PRECONDITIONS.find((rule) => this.scenarios.some((use) => outcomes.hasFaultOf(use, rule)));
    if (unmet !== undefined) return unmet === 'inconclusive' ? 'inconclusive' : 'skipped';
    if (this.uses.some((use) => graphsOf(use, this.#group).some((flow) => deadEndsOf(flow).length > 0)))
      return 'skipped';
    return this.uses.some(({ chart }) => chart.body && exitsFromParallel(chart.body).length > 0)
      ? 'inconclusive'
      : undefined;
  }

  isStrict(): boolean {
    return this.scenarios.every(({ chart }) => chart.reading === 'strict');
  }

  model(): Model | Undecided {
    return (this.#model ??= attempt(() => new Model(this.scenarios, this.shape, this.#group)));
  }

  /** `isTrivial` is true where the shape alone shows that there is no fault. */
  ask(question: string, isTrivial: () => boolean, search: (model: Model) => Outcome): Outcome {
    return remembered(this.#outcomes, question, () => {
      const obstacle = this.isStrict() ? this.obstacle() : 'skipped';
      if (obstacle || isTrivial()) return obstacle ?? [];
      const model = this.model();
      return model instanceof Undecided ? [inconclusiveFault(model, this.#chart)] : search(model);
    });
  }

  /** A search that is left open beside an implied scenario adds nothing: that one must be mended first. */
  stuck(): Outcome {
    const stuck = this.#searchForStuck();
    return has(stuck, 'inconclusive') && !has(stuck, 'deadlock') && has(this.implied(), 'implied-scenario')
      ? 'skipped'
      : stuck;
  }

  #searchForStuck(): Outcome {
    const { isMerged } = this.shape;
    const stuckIn = (part: readonly string[], model: Model): Fault[] => {
      const machine = model.machineOf(part);
      return firstFault(
        () =>
          stuckRuns(
            machine,
            this.#group.budget,
            () => canOverflow(machine) && has(this.#searchForImplied(), 'implied-scenario'),
          ),
        (steps) => {
          const run = replay(machine, steps);
          const conflict = isMerged ? undefined : conflictIn(run.acts, () => model.monitorOf(part));
          const account = accountOfStuck(run, { chart: this.#chartOf(run.acts.at(-1), model), isMerged, conflict });
          return faultOf({ rule: 'deadlock', kind: 'stuck', severity: 'error' }, account, run, model);
        },
        this.#chart,
      );
    };
    return this.ask(
      'stuck',
      () => this.shape.hasOneRun(),
      (model) => model.implementation.parts.flatMap((part) => (model.isCoherent(part) ? [] : stuckIn(part, model))),
    );
  }

  implied(): Outcome {
    return this.shape.hasChoice && has(this.#searchForStuck(), 'deadlock') ? 'skipped' : this.#searchForImplied();
  }

  #searchForImplied(): Outcome {
    const impliedIn = (parts: readonly string[], model: Model): Fault[] => {
      const machine = model.machineOf(parts);
      return firstFault(
        () => impliedRuns(machine, model.monitorOf(parts), this.#group.budget),
        (steps) => {
          const run = replay(machine, steps);
          const account = accountOfImplied(run, model.monitorOf(parts));
          return faultOf({ rule: 'implied-scenario', severity: 'warning' }, account, run, model);
        },
        this.#chart,
      );
    };
    return this.ask(
      'implied',
      () => !this.shape.hasChoice || this.shape.isMerged,
      (model) => model.tiedParts().flatMap((parts) => (model.isCoherent(parts) ? [] : impliedIn(parts, model))),
    );
  }

  unspecifiedReceptions(): Outcome {
    const receptionsIn = (part: readonly string[], model: Model): Fault[] => {
      const machine = model.machineOf(part);
      return firstFault(
        () => unwelcomeRuns(machine, isUnspecified, this.#group.budget),
        (steps) => {
          const run = replay(machine, steps);
          return run.leftOver.flatMap((send) => {
            const account = accountOfReception(run, send, this.#chartOf(send, model));
            return account ? faultOf({ rule: 'unspecified-reception', severity: 'error' }, account, run, model) : [];
          });
        },
        this.#chart,
      );
    };
    return this.ask(
      'receptions',
      () => !this.shape.isMerged,
      (model) => model.implementation.parts.flatMap((part) => receptionsIn(part, model)),
    );
  }

  /** Timers that fire last hold senders back, and merged charts repeat, in ways that only the implementation shows. */
  measuredBounds(): ChannelBound[] | undefined {
    const isMeasured = this.shape.isMerged || this.uses.some(({ transport }) => transport.timeouts === 'last');
    const model = isMeasured && !this.obstacle() ? this.model() : undefined;
    if (!model || model instanceof Undecided) return undefined;
    return (this.#bounds ??= model.implementation.parts.flatMap((part) =>
      occupancies(model.machineOf(part), this.#group.budget),
    ));
  }

  hasNeverLines(): boolean {
    return this.uses.some(({ chart }) => chart.settings.never);
  }

  forbidden(): Outcome {
    return this.ask(
      'forbidden',
      () => !this.hasNeverLines(),
      (model) =>
        model.implementation.forbidden.flatMap((scenario) => {
          const machine = model.machineOf(model.partsAround(scenario.events.map(([first]) => first?.participant)));
          return firstFault(
            () => forbiddenRuns(machine, scenario, this.#group.budget),
            (steps) => {
              const run = replay(machine, steps);
              return faultOf({ rule: 'forbidden', severity: 'error' }, accountOfForbidden(run, scenario), run, model);
            },
            this.#chart,
          );
        }),
    );
  }

  isStuckFree(): boolean {
    return isClear(this.#searchForStuck());
  }

  /** No run is stuck or implied. */
  isRealisable(): boolean {
    return this.isStuckFree() && isClear(this.implied());
  }

  #chartOf(act: Act | undefined, model: Model): Chart {
    return (act && model.source.alphabet.useOf(act.event)?.chart) ?? this.#chart;
  }
}
