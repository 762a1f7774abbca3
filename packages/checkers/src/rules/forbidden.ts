import { undecided } from '../analyses/undecided.ts';
import { isRoot, Roots } from '../behaviour/roots.ts';
import type { Rule } from '../rule.ts';

export const forbidden: Rule = {
  name: 'forbidden',
  summary: 'Some run has the events of a `never` line, in that order.',
  explanation: `The other rules show that a specification can be implemented. A \`never\` line says what it must not do:

    %% msc: never C receives no then C sends commit
    C->>P: prepare
    alt
      P-->>C: yes
    else
      P-->>C: no
    end
    C->>P: commit      <- also after "no"

An event is \`P sends m\`, \`P receives m\` or \`P does a\`. Any other events may come between them.`,
  isAboutRoots: true,
  givesVerdict: (_, use, group) => isRoot(use) && group.analysis(Roots).of(use).hasNeverLines(),
  check(use, group) {
    const { reading, settings } = use.chart;
    if (reading === 'strict') return group.analysis(Roots).outcomeFor(use, (root) => root.forbidden());
    if (
      !settings.never ||
      group
        .analysis(Roots)
        .above(use)
        .some((root) => root.isStrict())
    )
      return [];
    const message = 'This `never` line is not checked, because the chart is read informally.';
    return settings.never.map(({ range }) =>
      undecided({ message, range, remedy: 'set `reading=strict` on the chart.' }),
    );
  },
};
