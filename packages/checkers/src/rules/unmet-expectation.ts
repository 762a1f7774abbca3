import { asCode, type Finding, type RuleMention } from '@msclint/core';
import { INPUT_RULES, type Rule } from '../rule.ts';

const NAME = 'unmet-expectation';

export const unmetExpectation: Rule = {
  name: NAME,
  summary: 'A chart is said to show a fault, and does not.',
  explanation: `\`expect=race\` says that a chart shows a race on purpose: the race is drawn, and does not fail the build. If the race is absent, the page describes something that its figure does not show.

Restore the fault, or remove it from \`expect\`.`,
  needs: INPUT_RULES,
  check(use, { outcomes }) {
    const absent = (use.chart.settings.expect ?? []).filter(({ name }) => !outcomes.shows(use, name));
    // One unmet expectation meets the expectation of one.
    const others = absent.filter(({ name }) => name !== NAME);
    return (others.length > 0 ? others : absent).map((mention) => ({
      finding: unmet(mention, use.chart.reading === 'informal'),
    }));
  },
};

function unmet({ name, range }: RuleMention, isInformal: boolean): Finding {
  return {
    rule: NAME,
    severity: 'error',
    message: `This chart is expected to show ${asCode(name)}, but none was found.`,
    range,
    related: [],
    remedy: `${isInformal ? 'set `reading=strict` if the informal reading hides it, ' : ''}restore the fault, or remove ${asCode(name)} from \`expect\`.`,
  };
}
