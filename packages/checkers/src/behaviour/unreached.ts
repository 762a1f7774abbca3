import { asCode, type Chart, type Finding, likelyMeant, quoted, statesIn } from '@msclint/core';
import { conditionsOf, eventsOf } from '../analyses/contents.ts';
import { describeEvent } from '../analyses/naming.ts';
import type { Fault } from '../rule.ts';
import { withParts } from '../uses.ts';
import type { Model } from './model.ts';

/** In each chart of a merged protocol, the first step that starts from a state which its participant never enters. */
export function unreachedSteps({ implementation: { automata }, source }: Model): Fault[] {
  const drawn = new Set(
    automata.flatMap(({ states }) => states.flatMap(({ transitions }) => transitions.flatMap(({ events }) => events))),
  );
  const findingIn = (chart: Chart): Finding[] => {
    const event = eventsOf(chart).find((each) => !drawn.has(each));
    const note = conditionsOf(chart).findLast(
      ({ participants, range }) => event && participants.includes(event.participant) && range.line < event.range.line,
    );
    if (!event || !note) return [];
    const { participant } = event;
    const entered =
      automata.find((each) => each.participant === participant)?.states.flatMap(({ names }) => names) ?? [];
    const meant = statesIn(note)
      .map((name) => likelyMeant(name, entered))
      .find(Boolean);
    const lead = `add a chart that leads ${participant} there`;
    return [
      {
        rule: 'unreachable',
        severity: 'warning',
        message: `${participant} never enters the state ${quoted(note.name)}, so what it does from there is not checked.`,
        range: note.range,
        related: [{ range: event.range, label: `${participant} can never ${describeEvent(event)}` }],
        remedy:
          meant === undefined ? `${lead}, or remove this part.` : `spell it and ${asCode(meant)} alike, or ${lead}.`,
      },
    ];
  };
  return withParts(source.scenarios).flatMap(({ chart }) =>
    findingIn(chart).map((finding) => ({ finding, chart, via: [chart] })),
  );
}
