import { runStep } from '../analyses/naming.ts';
import type { Model } from '../behaviour/model.ts';
import { type UnansweredRequest, unansweredRequests } from '../behaviour/questions/unanswered.ts';
import { isRoot, Roots } from '../behaviour/roots.ts';
import { labelOf } from '../behaviour/wording/phrases.ts';
import type { Fault, Rule } from '../rule.ts';

export const unansweredRequest: Rule = {
  name: 'unanswered-request',
  summary: 'After a request, its sender cannot tell whether an answer will come.',
  explanation: `In one scenario the request is answered, and in another the sender hears no more. It cannot tell "no answer" from "no answer yet", so it either gives up too early or waits for ever:

    Client->>Auth: check
    alt
      Auth-->>Client: granted
    else
      Auth->>Audit: refused      <- nobody tells Client
    end

Answer in every branch, or draw a timeout for the sender.`,
  strictOnly: true,
  isAboutRoots: true,
  givesVerdict: (_, use) => isRoot(use),
  check: (use, group) =>
    group.analysis(Roots).outcomeFor(use, (root) =>
      root.ask(
        'unanswered',
        () => !root.shape.hasChoice && !root.shape.isMerged,
        (model) => model.implementation.automata.flatMap(unansweredRequests).map((found) => faultOf(found, model)),
      ),
    ),
};

function faultOf({ request, answer }: UnansweredRequest, { source, implementation }: Model): Fault {
  const [[send], [receive]] = [request.events, answer.events];
  const [sender, peer] = [request.letter.participant, request.letter.message?.to];
  const finding = {
    rule: 'unanswered-request',
    severity: 'warning',
    message: `After it sends ${labelOf(request.letter)} to ${peer}, ${sender} cannot tell whether an answer will come: in one scenario it gets ${labelOf(answer.letter)}, and in another nothing.`,
    range: send.range,
    label: 'may go unanswered',
    related: [{ range: receive.range, label: 'may or may not come' }],
    cause: 'To its sender, an answer that never comes looks the same as one that is late.',
    remedy: `have ${peer} answer in every case, or give ${sender} a \`timeout:\` note, with \`timeouts=last\` or an \`ignore\` line for a late answer${implementation.isMerged ? ', or leave that state out of `final`' : ''}.`,
    witness: { path: [], run: 'message' in send ? [runStep(send)] : [] },
  } as const;
  const charts = [source.alphabet.useOf(send), source.alphabet.useOf(receive), ...source.scenarios].flatMap(
    (use) => use?.chart ?? [],
  );
  return { finding, chart: charts[0], via: charts, identity: sender };
}
