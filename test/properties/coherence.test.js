import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageAutomata, withTransport } from '../reference/random-protocols.js';
import { rareAmong, tally } from './behaviour-trials.js';
import { compareVerdicts } from './behaviour-verdicts.js';

test('a protocol whose choices each have one sender gets an exact verdict on fifo, streams included', async () => {
  const protocols = withTransport(messageAutomata(), fc.constant({ channels: 'fifo' }));
  const counts = await tally(protocols, 120, (trial, note) => {
    compareVerdicts(trial, note, (rule) => rule === 'deadlock' || rule === 'implied-scenario');
    if (trial.reported('divergence').length > 0) note(`stream ${trial.verdictOf('deadlock')}`);
  });
  expect(rareAmong(counts, ['deadlock holds', 'deadlock violated', 'stream holds', 'stream violated'])).toEqual([]);
});
