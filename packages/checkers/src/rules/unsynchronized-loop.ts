import type { Finding } from '@msclint/core';
import { undecidedPaths } from '../analyses/undecided.ts';
import { CommunicationGraph, setOf } from '../loops/communication.ts';
import { Loops, type LoopSearch } from '../loops/loops.ts';
import { exhausted, mayLoop, placeOf } from '../loops/reporting.ts';
import { MESSAGE_RULES, type Rule } from '../rule.ts';
import type { ChartUse } from '../uses.ts';

export const unsynchronizedLoop: Rule = {
  name: 'unsynchronized-loop',
  summary: 'In a loop, some participants never hear from others, so they can drift apart by any number of rounds.',
  explanation: `A loop is synchronised when, on every way round it, each participant that takes part hears from each other one, directly or not. A specification whose loops all are has finitely many states.

    loop
      A->>B: ping
      B-->>A: pong
      C->>D: ping      <- C and D keep their own pace
      D-->>C: pong
    end

The rule is off by default, since many sound protocols have such loops. Turn it on in the config, with rules: { 'unsynchronized-loop': 'warning' }. Split the loop in two, or add messages that link its parts.`,
  needs: MESSAGE_RULES,
  strictOnly: true,
  isOptional: true,
  givesVerdict: mayLoop,
  check(use, group) {
    const searches = group.analysis(Loops).within(use);
    const faults = searches.flatMap((search) => drift(search, use) ?? []).map((finding) => ({ finding }));
    return [...faults, ...exhausted(searches, use), ...undecidedPaths(use)];
  },
};

function drift(search: LoopSearch, use: ChartUse): Finding | undefined {
  const participants = new CommunicationGraph(search.edges).participants();
  const edgesOf = new Map(
    participants.map((name) => [name, setOf(search.edges.filter(({ from, to }) => from === name || to === name))]),
  );
  for (const [listener, listeners] of edgesOf) {
    for (const [speaker, speakers] of edgesOf) {
      const round = search.roundWithout(speaker, listener, [listeners, speakers]);
      if (!round) continue;
      const { name, range, witness } = placeOf(round, use);
      return {
        rule: 'unsynchronized-loop',
        severity: 'warning',
        message: `In ${name}, ${listener} can go round without ever hearing from ${speaker}, so they can be any number of rounds apart.`,
        range,
        related: round.wanted.map((message, index) => ({
          range: message.range,
          label: `${index === 0 ? listener : speaker} takes part here`,
        })),
        remedy: `add a message by which ${listener} hears from ${speaker} in each round, or give them loops of their own.`,
        witness,
      };
    }
  }
  return undefined;
}
