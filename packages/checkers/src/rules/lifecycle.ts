import { type Finding, quoted } from '@msclint/core';
import { Lifetimes, type Misuse } from '../analyses/lifetimes.ts';
import { describeEvent, runStep } from '../analyses/naming.ts';
import { timerMisuses } from '../behaviour/questions/timers.ts';
import { Roots } from '../behaviour/roots.ts';
import { type Fault, MESSAGE_RULES, type Rule } from '../rule.ts';

export const lifecycle: Rule = {
  name: 'lifecycle',
  kinds: ['destroyed', 'timer'],
  summary: 'A participant acts after it is destroyed, or a timer fires or is stopped while it is not running.',
  explanation: `Kind destroyed: on some path, a participant sends, receives or acts after its \`destroy\`.
Kind timer: on some path, a timer fires or is stopped although it was never started, or has already fired or been stopped.

    Note over A: start timer: T
    loop
      Note over A: timeout: T      <- not running in the second round
      A->>B: retry
    end

Move the \`destroy\` below the participant's last message, or start the timer on every path that leads to its use. A participant that starts no timer at all may time out anywhere.`,
  needs: MESSAGE_RULES,
  check(use, group) {
    const lifetimes = group.analysis(Lifetimes);
    const drawn = lifetimes.misusesIn(use);
    if (drawn.length === 0 && use.chart.settings.protocol === undefined) return [];
    const roots = group.analysis(Roots);
    const faultsOf = (misuses: readonly Misuse[]): Fault[] =>
      misuses
        .filter((misuse) => !lifetimes.isImplicit(misuse))
        .map((misuse) => ({ finding: finding(misuse), identity: misuse.event.participant }));
    if (!roots.above(use).every((root) => root.shape.isMerged && root.isStrict())) return faultsOf(drawn);

    // Merged charts go on from each other, so a timer may have been started in any of them.
    const merged = roots.outcomeFor(use, (root) =>
      root.ask(
        'timers',
        () => false,
        ({ implementation, source }) =>
          implementation.automata
            .flatMap(timerMisuses)
            .flatMap((misuse) =>
              faultsOf([misuse]).map((fault) => ({ ...fault, chart: source.alphabet.useOf(misuse.event)?.chart })),
            ),
      ),
    );
    return [...faultsOf(drawn.filter(({ of }) => of !== 'timer')), ...(typeof merged === 'string' ? [] : merged)];
  },
};

function finding({ event, of, ending }: Misuse): Finding {
  const { participant, range } = event;
  const action = `${participant} can ${describeEvent(event)}`;
  const common = {
    rule: 'lifecycle',
    severity: 'warning',
    range,
    witness: { path: [], run: 'message' in event ? [runStep(event)] : [] },
  } as const;
  const related = (label: string): Finding['related'] => (ending.range ? [{ range: ending.range, label }] : []);
  if (of === 'participant' || event.kind !== 'timer') {
    return {
      ...common,
      kind: 'destroyed',
      message: `${action} after it has been destroyed.`,
      related: related(`${participant} is destroyed here`),
      remedy: `destroy ${participant} only after its last message, or create it again first.`,
    };
  }
  return {
    ...common,
    kind: 'timer',
    message: `${action} ${ending.range ? 'after that has already fired or been stopped' : 'without having started it'}.`,
    related: related('it is no longer running after this'),
    remedy: `start ${quoted(event.timer)} on every path that leads here.`,
  };
}
