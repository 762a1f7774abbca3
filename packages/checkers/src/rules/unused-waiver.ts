import { asCode, type Finding, type RuleMention, type Verdict } from '@msclint/core';
import { INPUT_RULES, type Rule } from '../rule.ts';

const NAME = 'unused-waiver';

const CAUSES: Partial<Record<Verdict, string>> = {
  covered: 'What the rule finds in this chart is proved harmless, and fails no build.',
  assumed: 'What the rule finds in this chart is explained by an assumption, and fails no build.',
};

export const unusedWaiver: Rule = {
  name: NAME,
  summary: 'An `allow` names a rule that finds nothing there to waive.',
  explanation: `A waiver that outlives its fault would hide the next one. Each rule that an \`allow\` names must waive a finding: in the chart, or at the statement below the line. A finding that is only covered or assumed does not count, since it fails no build.

Remove the rule from the waiver. If a finding is reported nearby, move the waiver to the line above it.

Nothing is said where the rule was skipped, inconclusive or off, or where another chart that inherits the waiver uses it.`,
  needs: INPUT_RULES,
  awaitsAllGroups: true,
  check: (use, { outcomes }) =>
    outcomes.unusedWaivers(use).map((mention) => ({
      finding: unused(
        mention,
        use.chart.settings.allow?.includes(mention) === true,
        outcomes.verdictOf(use, mention.name),
      ),
    })),
};

function unused({ name, range }: RuleMention, isForChart: boolean, verdict: Verdict | undefined): Finding {
  const isMisplaced = !isForChart && verdict === 'violated';
  return {
    rule: NAME,
    severity: 'warning',
    message: `${asCode(name)} is allowed ${isForChart ? 'here' : 'for the next statement'}, but there is no such fault to waive.`,
    range,
    label: 'waives nothing',
    related: [],
    cause: verdict && CAUSES[verdict],
    remedy: `${isMisplaced ? 'move the waiver to the line above the finding that you accept, or ' : ''}remove ${asCode(name)} from \`allow\`.`,
  };
}
