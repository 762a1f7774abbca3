import type { Rule } from '../rule.ts';
import { assumedOrder } from './assumed-order.ts';
import { causalCycle } from './causal-cycle.ts';
import { deadlock } from './deadlock.ts';
import { divergence } from './divergence.ts';
import { duplicateId } from './duplicate-id.ts';
import { fifo } from './fifo.ts';
import { forbidden } from './forbidden.ts';
import { impliedScenario } from './implied-scenario.ts';
import { inconclusive } from './inconclusive.ts';
import { lifecycle } from './lifecycle.ts';
import { livelock } from './livelock.ts';
import { lostText } from './lost-text.ts';
import { nonLocalChoice } from './non-local-choice.ts';
import { possibleRace } from './possible-race.ts';
import { race } from './race.ts';
import { recursion } from './recursion.ts';
import { settings } from './settings.ts';
import { syntax } from './syntax.ts';
import { unansweredRequest } from './unanswered-request.ts';
import { undeclaredParticipant } from './undeclared-participant.ts';
import { unknownChart } from './unknown-chart.ts';
import { unmetExpectation } from './unmet-expectation.ts';
import { unreachable } from './unreachable.ts';
import { unspecifiedReception } from './unspecified-reception.ts';
import { unsynchronizedLoop } from './unsynchronized-loop.ts';
import { unusedWaiver } from './unused-waiver.ts';

/** In the order in which they run: each after those that it needs. */
export const RULES: readonly Rule[] = [
  syntax,
  settings,
  unknownChart,
  duplicateId,
  recursion,
  inconclusive,
  causalCycle,
  fifo,
  race,
  possibleRace,
  assumedOrder,
  deadlock,
  livelock,
  impliedScenario,
  unspecifiedReception,
  unansweredRequest,
  forbidden,
  unreachable,
  nonLocalChoice,
  divergence,
  unsynchronizedLoop,
  lifecycle,
  undeclaredParticipant,
  lostText,
  unusedWaiver,
  unmetExpectation,
];
