import type { Branch, Fragment } from '@msclint/core';
import { loopOperator, type Output } from './output.ts';
import { SegmentWriter } from './segment.ts';
import { asName, commentClause, instruction, remark } from './text.ts';

/** Blocks and references cover all instances, which keeps every event on its side of them. */
export function writeBasicMsc(body: Fragment, output: Output): void {
  const segments = new SegmentWriter(output);
  const block = (
    operator: string,
    branches: readonly Branch[],
    inLoop: boolean,
    { head = operator, skippable = false } = {},
  ): void => {
    branches.forEach(({ guard, range, body: operand }, index) => {
      output.write(`${index === 0 ? `all: ${head} begin` : operator}${commentClause(guard)};`, range);
      output.indented(() => write(operand, inLoop));
    });
    if (skippable) output.write(`${operator};`);
    output.write(`${operator} end;`);
    segments.stopped.clear();
  };
  const write = (fragment: Fragment, inLoop: boolean): void => {
    switch (fragment.kind) {
      case 'segment':
        return segments.write(fragment);
      case 'sequence':
        if (fragment.frame) output.write(remark('block', `${fragment.frame.keyword} ${fragment.frame.guard}`));
        return fragment.parts.forEach((part) => write(part, inLoop));
      case 'alternative': {
        const { branches, optional } = fragment;
        if (branches.length > 1) return block('alt', branches, inLoop, { skippable: optional });
        return block(optional ? 'opt' : 'seq', branches, inLoop);
      }
      case 'parallel':
        return block('par', fragment.branches, inLoop);
      case 'loop':
        return block('loop', [fragment], true, { head: loopOperator(fragment) });
      case 'exit':
        if (inLoop && fragment.keyword !== 'exc') output.write(instruction('break'));
        return block('exc', [fragment], inLoop);
      case 'reference':
        return output.write(`all: reference ${asName(output.nameOfTarget(fragment))};`, fragment.range);
      case 'graph':
        return output.refuse(
          fragment.nodes[0]?.range ?? output.chart.opening,
          'a graph among messages',
          'make the graph a chart of its own.',
        );
    }
  };

  const { participants } = output.chart;
  for (const { name, label, kind } of participants)
    output.write(
      `${asName(name)}: instance${kind === 'actor' ? ' actor' : ''}${commentClause(label === name ? '' : label)};`,
    );
  write(body, false);
  for (const { name } of participants) if (!segments.stopped.has(name)) output.write(`${asName(name)}: endinstance;`);
}
