import { undecided } from '../analyses/undecided.ts';
import { isRoot, Roots } from '../behaviour/roots.ts';
import type { Rule } from '../rule.ts';

export const impliedScenario: Rule = {
  name: 'implied-scenario',
  summary: 'The participants can complete a run that the specification does not have.',
  explanation: `Each participant knows only its own lifeline. If one follows one scenario while another follows a different one, and no message tells them so, together they do something that nobody has drawn:

    alt
      A->>B: up
      C->>D: up
    else
      A->>B: down
      C->>D: down      <- C can go down while A goes up
    end

Pass the choice on in a message, or add the run to the specification if it is acceptable.`,
  isAboutRoots: true,
  givesVerdict: (_, use, group) => isRoot(use) && !group.analysis(Roots).of(use).shape.isMerged,
  check(use, group) {
    const { reading, settings, opening } = use.chart;
    if (reading === 'strict') return group.analysis(Roots).outcomeFor(use, (root) => root.implied());
    if (settings.protocol === undefined) return [];
    const message = 'This protocol is not run, because this chart of it is read informally.';
    return [undecided({ message, range: opening, remedy: 'set `reading=strict` on the chart.' })];
  },
};
