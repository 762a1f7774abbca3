import { type ChannelBound, counted, itemsIn, type Message, quoted, remembered } from '@msclint/core';
import { boundPhrase, boundSentences } from '../caption/derived.ts';
import { namingOf, someOf } from '../caption/naming.ts';
import { element } from '../elements.ts';
import { type Arrangement, LayoutBudget } from '../graph/network.ts';
import { boxShape, LABEL_WIDTH, type Shape } from '../graph/nodes.ts';
import { padded } from '../svg/geometry.ts';
import { type Picture, rectangle } from '../svg/shapes.ts';
import { drawLabel, measureLabel } from '../text/label.ts';
import { drawDiagram, fitting } from './diagram.ts';
import { type LabelRow, stackedLabel } from './stacked-label.ts';
import type { DrawnView, View } from './view.ts';

/** All that one participant delivers to another. */
interface Traffic {
  readonly from: string;
  readonly to: string;
  readonly messages: Message[];
  /** Empty if it all goes to a mailbox. */
  readonly channels: ChannelBound[];
}

const PADDING = { across: 14, down: 8 };

/** The bounds alone will not do, since a mailbox does not name its senders. */
function trafficOf({ results }: View, bounds: readonly ChannelBound[]): Traffic[] {
  const byEnds = new Map<string, Traffic>();
  const between = (from: string, to: string): Traffic =>
    remembered(byEnds, `${from}\n${to}`, () => ({ from, to, messages: [], channels: [] }));
  for (const item of results.flatMap(({ chart }) => itemsIn(chart.body))) {
    if (item.kind === 'send' && item.message.delivery === 'complete')
      between(item.message.from, item.message.to).messages.push(item.message);
  }
  for (const channel of bounds) if (channel.from !== null) between(channel.from, channel.to).channels.push(channel);
  return [...byEnds.values()];
}

function rowsOf({ messages, channels }: Traffic): LabelRow[] {
  const rowFor = (text: string, label: string | null): LabelRow => {
    const carried = messages.filter(({ type }) => type === (label ?? type));
    const types = [...new Set(carried.map(({ type }) => quoted(type)))];
    return { text, tooltip: `Carries ${someOf(types)}`, line: carried[0]?.range.line };
  };
  if (channels.length === 0) return [rowFor('', null)];
  return channels.map(({ label, bound }) =>
    rowFor((label === null ? '' : `${quoted(label)}: `) + boundPhrase(bound), label),
  );
}

function participantShape(name: string, mailbox: ChannelBound | undefined): Shape {
  const title = measureLabel(name, LABEL_WIDTH, { bold: true, flushLeft: false });
  const below = measureLabel(mailbox ? `mailbox: ${boundPhrase(mailbox.bound)}` : '', Infinity, { quiet: true });
  const text = { width: Math.max(title.width, below.width, 28), height: title.height + below.height };
  return boxShape(padded(text, PADDING.across, PADDING.down), (box) =>
    element('g', {}, [
      rectangle(box, 4, 'box', 'head'),
      ...drawLabel(title, { x: box.x + (box.width - title.width) / 2, y: box.y + PADDING.down }),
      ...drawLabel(below, { x: box.x + (box.width - below.width) / 2, y: box.y + PADDING.down + title.height }),
    ]),
  );
}

/** Who sends to whom, and how many messages can wait on the way. Undefined where the bounds cannot be derived. */
export function drawCommunication(view: View, name: string): DrawnView | undefined {
  const bounds = view.results[0].derived.channelBounds();
  if (!bounds) return undefined;
  const traffic = trafficOf(view, bounds);
  if (traffic.length === 0) return { panels: [], notes: ['No message is delivered here.'] };
  const nameOf = namingOf(view.participants);
  const names = view.participants.map((participant) => participant.name);
  const indexes = new Map(names.map((each, index) => [each, index]));
  const mailboxes = new Map(bounds.filter(({ from }) => from === null).map((mailbox) => [mailbox.to, mailbox]));
  const shapes = names.map((each) => participantShape(nameOf(each), mailboxes.get(each)));
  const arrows = traffic.map((each) => ({
    from: indexes.get(each.from) ?? 0,
    to: indexes.get(each.to) ?? 0,
    label: stackedLabel(rowsOf(each), LABEL_WIDTH + 60),
  }));
  const arranged = (arrangement: Arrangement) => (): Picture => drawDiagram(shapes, arrows, arrangement);
  const isLayered = new LayoutBudget().take(shapes.length + arrows.length);
  const picture = isLayered ? fitting(arranged('LR'), arranged('TB')) : arranged('column')();
  const senders = someOf(traffic.map(({ from, to }) => `${nameOf(from)} sends to ${nameOf(to)}`));
  const description = [`${senders}.`, `${counted(bounds.length, 'channel')}.`, ...boundSentences(bounds, nameOf)].join(
    ' ',
  );
  const key = 'An arrow leads from a sender to a receiver. A bound says how many messages can wait at once.';
  return { panels: [{ ...picture, name, description }], notes: [key] };
}
