import { parseSequence } from '@mermaid-js/diagram-sequence/language';
import type { Mention, Naming } from '../../rows/undeclared.ts';
import type { SourceText } from '../../source-text.ts';
import type { SequenceNode } from '../ast.ts';
import { MSC_COMMENT } from '../header.ts';

/** Where a sequence diagram names its participants. */
export function namingIn(nodes: readonly SequenceNode[], source: SourceText): Naming {
  const mentions = nodes.flatMap((node): Mention | Mention[] => {
    if (node.type === 'Activation') return { name: node.participant, ...node.nameRange, role: 'uses' };
    if (node.type === 'Participant') {
      const role = node.keyword === 'destroy' ? 'uses' : node.create ? 'introduces' : 'declares';
      return { name: node.name, ...node.nameRange, role };
    }
    const references = node.type === 'Message' || node.type === 'Note' || 'participant' in node ? node.children : [];
    return references.map(({ name, range }) => ({ name, ...range, role: 'uses' }));
  });

  const canRename = (from: string, to: string): boolean => {
    const isInvolved = (name: string): boolean => name === from || name === to;
    const wouldChangeMeaning = (node: SequenceNode): boolean =>
      node.type === 'Message'
        ? node.from !== node.to && isInvolved(node.from) && isInvolved(node.to)
        : node.type === 'Participant' && isInvolved(node.name) && (node.create === true || node.keyword === 'destroy');
    const instructions = source.text.split('\n').filter((line) => MSC_COMMENT.test(line));
    return isWritable(to) && !nodes.some(wouldChangeMeaning) && !instructions.some((line) => namesIn(line, from));
  };
  return { mentions, canRename };
}

function namesIn(line: string, name: string): boolean {
  const words = (text: string): string => ` ${text.replace(/[\s,:]+/g, ' ')} `;
  return words(line).includes(words(name));
}

/** Some names can be declared and never used, such as `end`. Quotes could close the string that holds the chart. */
function isWritable(name: string): boolean {
  const { diagnostics, model } = parseSequence(`sequenceDiagram\n${name}->>${name}: x\n`);
  return diagnostics.length === 0 && model.participants[0]?.id === name && !/["'`\\$&]/.test(name);
}
