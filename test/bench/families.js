// Sound protocols that grow with their number of participants. Each has local actions, which rule out the coherence
// conditions, and choices, so only a search decides it.
import { fence } from '../support/charts.js';
import { times } from './inputs.js';

const block = (opening, separator, branches) => [
  ...branches.flatMap((branch, index) => [index === 0 ? opening : separator, branch]),
  'end',
];
const chart = (info, ...lines) => fence(`msc receives=after-sends ${info}`, ...lines.flat(Infinity));

/** The coordinator takes the votes in any order. There is a branch for each participant that is the first to refuse. */
function twoPhaseCommit(size, settings = '') {
  const toAll = (label) => times(size, (index) => `C->>P${index}: ${label}`);
  const yes = (index) => [`P${index}->>P${index}: log`, `P${index}-->>C: yes`];
  const no = (index) => `P${index}-->>C: no`;
  const outcome = (refuser) => {
    const vote = (index) =>
      index < refuser ? yes(index) : index === refuser ? no(index) : block('alt', 'else', [yes(index), no(index)]);
    return [block('par', 'and', times(size, vote)), toAll(refuser < size ? 'abort' : 'commit')];
  };
  const claim = '%% msc: never C receives no then C sends commit';
  return chart(settings, claim, toAll('prepare'), block('alt', 'else', times(size + 1, outcome)));
}

/** A token goes round any number of times, and each holder may use it. Then a stop goes round. */
function tokenRing(size) {
  const pass = (index, label) => `P${index}->>P${(index + 1) % size}: ${label}`;
  const turn = (index) =>
    block('alt', 'else', [[`P${index}->>P${index}: work`, pass(index, 'used')], pass(index, 'free')]);
  return chart(
    '',
    block('loop', '', [times(size, turn)]),
    times(size, (index) => pass(index, 'stop')),
  );
}

/** A stream of two kinds of item through stages that each work on them, with two places between neighbours. */
function pipeline(size) {
  const flow = (label) =>
    times(size - 1, (index) => [
      `P${index}->>P${index + 1}: ${label}`,
      `P${index + 1}->>P${index + 1}: handle ${label}`,
    ]);
  return chart('capacity=2', block('loop', '', [block('alt', 'else', [flow('data'), flow('mark')])]), flow('close'));
}

/** Spin's own reduction leaves few states of the first two, and many of the others. Larger commits take it minutes to compile. */
export const FAMILIES = [
  { name: 'two-phase commit', pageOf: twoPhaseCommit, sizes: [3, 4, 5] },
  { name: 'a token ring', pageOf: tokenRing, sizes: [10, 20, 40] },
  {
    name: 'two-phase commit over mailboxes',
    pageOf: (size) => twoPhaseCommit(size, 'channels=mailbox'),
    sizes: [4, 5, 6],
  },
  { name: 'a pipeline', pageOf: pipeline, sizes: [6, 8, 10] },
];
