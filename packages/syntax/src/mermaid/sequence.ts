import { parseSequence } from '@mermaid-js/diagram-sequence/language';
import { LIMITS } from '@msclint/core';
import type { ChartContent, ReadContext } from '../rows/context.ts';
import { undeclaredParticipants } from '../rows/undeclared.ts';
import { astNodes } from './ast.ts';
import { plainLabel } from './labels.ts';
import { lostText } from './slips/lost-text.ts';
import { namingIn } from './slips/names.ts';
import { sequenceErrors } from './slips/syntax-errors.ts';
import { StatementReader } from './statements.ts';
import { titlesOf } from './titles.ts';

export function readSequenceDiagram(context: ReadContext): ChartContent {
  const { source, problems } = context;
  const { model, ast, diagnostics } = parseSequence(source.text, {
    maxNodes: LIMITS.participants,
    maxEdges: LIMITS.messages,
    maxDepth: LIMITS.blockDepth,
  });
  const content: ChartContent = {
    ...titlesOf(model),
    participants: model.participants.map(({ id, label, kind }) => ({ name: id, label: plainLabel(label), kind })),
    boxes: model.boxes.map((box) => ({
      label: plainLabel(box.label),
      color: box.color,
      participants: [...new Set(box.participants)],
    })),
  };
  const nodes = [...astNodes(ast.children)];
  const errors = sequenceErrors(diagnostics, nodes, source);
  for (const error of errors) problems.push(error);
  if (errors.length > 0) return content;
  for (const slip of lostText(nodes, source)) problems.push(slip);
  for (const slip of undeclaredParticipants(namingIn(nodes, source), content.participants, source)) problems.push(slip);

  const spans = new Map<string, { start: number; end: number }>();
  // Mermaid's model keeps only a participant's last `destroy`, and each branch may have one.
  const destroyedBy = new Map<string, string[]>();
  let doomed: string[] = [];
  for (const node of nodes) {
    spans.set(node.id, node.range);
    if (node.type === 'Participant' && node.keyword === 'destroy') doomed.push(node.name);
    if (node.type !== 'Message' || doomed.length === 0) continue;
    const isEnd = (name: string): boolean => name === node.from || name === node.to;
    destroyedBy.set(node.id, doomed.filter(isEnd));
    doomed = doomed.filter((name) => !isEnd(name));
  }
  return { ...content, body: new StatementReader(model, spans, destroyedBy, context).readChart() };
}
