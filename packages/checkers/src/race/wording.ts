import {
  asCode,
  type Assumption,
  type Chart,
  startsWithin,
  counted,
  type Finding,
  listOf,
  type Message,
  quoted,
  type Witness,
} from '@msclint/core';
import { acceptBothOrders, nameOf } from '../analyses/naming.ts';
import type { Race } from './obligation.ts';
import { raceWitness } from './witness.ts';

/** A race as the strict reading reports it. */
export function raceFinding(race: Race, owner: Chart): Finding {
  const witness = raceWitness(race);
  const { watch, later } = race;
  const isEarly = watch.event.kind === 'send';
  const isElsewhere = race.laterUse.chart !== owner;
  const meeting = isElsewhere ? witness.path.findLast(({ range }) => startsWithin(range, owner.range)) : undefined;
  const comesRoundAgain = witness.path.some(({ kind }) => kind === 'repeat');
  return {
    rule: 'race',
    kind: isEarly ? 'early' : 'overtake',
    severity: isEarly ? 'warning' : 'error',
    ...(isEarly ? earlyWording(race) : overtakeWording(race, witness)),
    range: later.range,
    label: isEarly ? 'can arrive before it' : `can overtake it${comesRoundAgain ? ', in the next round' : ''}`,
    related: [
      { range: watch.event.range, label: 'drawn first' },
      ...(isElsewhere ? [{ range: meeting?.range ?? owner.opening, label: 'brings the two together' }] : []),
    ],
    witness,
  };
}

/** A race whose receiver is ready for the later message wherever it can arrive. */
export function coveredRaceFinding(race: Race, owner: Chart): Finding {
  const { watch, later } = race;
  const [first, second] = [watch.event.message, later.message];
  const before = watch.event.kind === 'send' ? `it has sent ${nameOf(first)}` : `${nameOf(first)} from ${first.from}`;
  return {
    ...raceFinding(race, owner),
    severity: 'info',
    isCovered: true,
    message: `${later.participant} can receive ${nameOf(second)} from ${second.from} before ${before}, and is proved to be ready for it.`,
    remedy: 'none is needed.',
  };
}

type Wording = Pick<Finding, 'message' | 'cause' | 'remedy'>;

function overtakeWording(race: Race, { path, run }: Witness): Wording {
  const { watch, later, laterUse } = race;
  const [first, second] = [watch.event.message, later.message];
  const receiver = later.participant;
  const areNamesakes =
    first !== second && first.type === second.type && first.from === second.from && first.type !== '';
  const told = (message: Message): string =>
    areNamesakes ? `${nameOf(message)} (line ${message.range.line})` : nameOf(message);
  const [firstName, secondName] = [told(first), told(second)];
  const looksBack =
    first === second || (path.some(({ kind }) => kind === 'repeat') && first.range.line >= second.range.line);
  const overtaken = looksBack
    ? `the previous round's ${firstName} from ${first.from}`
    : `${firstName} from ${first.from}, but the chart draws ${first.type === second.type ? 'that one' : firstName} first`;

  const nextFromSender = run
    .slice(1, -2)
    .find(({ participant, action }) => participant === first.from && action === 'send');
  const enforce =
    nextFromSender && first.delivery === 'complete'
      ? `have ${receiver} acknowledge ${firstName} before ${nextFromSender.label && nextFromSender.label !== first.type ? quoted(nextFromSender.label) : `${first.from} sends again`}`
      : `have ${second.from} wait for a message that ${receiver} sends after it has ${firstName}`;
  const sharesSegment = watch.order.nodes[race.laterNode.index] === race.laterNode && !looksBack;
  const accept = sharesSegment
    ? acceptBothOrders(laterUse.chart, receiver)
    : 'accept both orders by drawing them as branches of one `par`';
  const isInOneChart = startsWithin(first.range, laterUse.chart.range);

  const models = [watch.channels, laterUse.transport.channels];
  const looseModel = models.find((model) => model === 'unordered' || model === 'fifo-per-label');
  let cause = `${second.from} sends ${secondName} without having heard that ${receiver} has ${firstName}.`;
  if (second.delivery === 'found') cause = foundCause(second);
  else if (watch.followsSend)
    cause = `${second.from} sends ${secondName} without having heard that ${first.from} has sent ${firstName}.`;
  else if (looseModel && first.from === second.from)
    cause = `Under ${asCode(`channels=${looseModel}`)}, these two need not arrive in the order in which ${first.from} sends them.`;

  return {
    message: `${receiver} can receive ${secondName} from ${second.from} before ${overtaken}.`,
    cause,
    remedy:
      second.delivery === 'found'
        ? `${accept}.`
        : looksBack || !isInOneChart
          ? `${enforce}.`
          : `${enforce}, or ${accept}.`,
  };
}

function earlyWording({ watch, later }: Race): Wording {
  const [sent, arriving] = [watch.event.message, later.message];
  const [receiver, sentName, arrivingName] = [later.participant, `${nameOf(sent)} to ${sent.to}`, nameOf(arriving)];
  const declare = `if ${receiver} takes no message until it has made its sends, say so with \`receives=after-sends\`.`;
  const isFound = arriving.delivery === 'found';
  return {
    message: `${receiver} can receive ${arrivingName} from ${arriving.from} before it has sent ${sentName}.`,
    cause: isFound
      ? foundCause(arriving)
      : `${arriving.from} sends ${arrivingName} without having heard that ${receiver} has sent ${sentName}.`,
    remedy: isFound ? declare : `have ${arriving.from} wait for a message that follows ${sentName}; or, ${declare}`,
  };
}

function foundCause(message: Message): string {
  return `${nameOf(message)} comes from outside the chart, so it can arrive at any time.`.replace(/^the/, 'The');
}

/** One line for all the orders of a chart that assumptions explain. It stands at the first. */
export function assumedOrderFinding(
  first: Race,
  owner: Chart,
  count: number,
  assumptions: readonly Assumption[],
): Finding {
  const { range, related, witness, message } = raceFinding(first, owner);
  const names = listOf(assumptions.map(({ name }) => quoted(name)));
  const one = count === 1;
  return {
    rule: 'assumed-order',
    severity: 'info',
    message: `${counted(count, 'order')} in this chart ${one ? 'rests' : 'rest'} on the assumption${assumptions.length > 1 ? 's' : ''} ${names}; the strict reading (--strict) reports ${one ? 'it as a race' : 'them as races'}.`,
    range,
    related,
    cause: `Without ${assumptions.length > 1 ? 'them' : 'it'}, ${message}`,
    remedy: 'none is needed if that is what you mean. To have the order proved, draw the replies that enforce it.',
    witness,
  };
}
