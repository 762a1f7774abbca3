import path from 'node:path';
import { checkMarkdown } from '../support/charts.js';
import { compareWithSpin } from '../support/spin-agreement.js';
import { hasSpin, onEachCore } from '../support/spin.js';
import { readProtocols } from './protocol-pages.js';

function verdictFault(implementable, { verdicts }) {
  const both = [verdicts.deadlock, verdicts['implied-scenario']];
  const isRight = implementable ? both.every((verdict) => verdict === 'holds') : both.includes('violated');
  if (isRight && !Object.values(verdicts).includes('inconclusive')) return '';
  return `it is ${implementable ? '' : 'not '}implementable, and the verdicts are ${JSON.stringify(verdicts)}`;
}

export async function runProtocolCorpus(shared) {
  if (!hasSpin) throw new Error('The corpus of protocols needs the programs spin and cc.');
  const protocols = readProtocols(path.join(shared, 'corpus/protocols/protocols.jsonl')).map((protocol) => ({
    ...protocol,
    results: checkMarkdown(protocol.page).results,
  }));
  return [
    {
      name: 'protocol corpus: implementable or not',
      checks: protocols.map(({ name, implementable, results }) => ({
        name,
        fault: verdictFault(implementable, results[0]),
      })),
    },
    {
      name: 'protocol corpus: Spin agrees on deadlock',
      checks: await onEachCore(protocols, async ({ name, results }) => ({
        name,
        fault: (await compareWithSpin(results)).disagreements.join(', '),
      })),
    },
  ];
}
