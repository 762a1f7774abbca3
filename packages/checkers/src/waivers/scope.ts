import {
  type Chart,
  childFragments,
  type Fragment,
  isMessageEnd,
  itemsIn,
  placeKey,
  type Range,
  type Reference,
  remembered,
  type RuleMention,
  startsWithin,
  type StatementWaiver,
} from '@msclint/core';

const scopes = new WeakMap<StatementWaiver, readonly Range[]>();

export function mentionsOf(mentions: readonly RuleMention[] | undefined, names: readonly string[]): RuleMention[] {
  return mentions?.filter(({ name }) => names.includes(name)) ?? [];
}

/** The waivers of one of the names on the statement at `range` and on the blocks around it, innermost first. */
export function waiversAt(chart: Chart, range: Range, names: readonly string[]): StatementWaiver[] {
  return chart.waivers
    .filter(({ rules }) => mentionsOf(rules, names).length > 0)
    .filter((waiver) => covers(waiver, chart, range))
    .toReversed();
}

/** Those that cover the chart behind a reference. */
export function waiversOn(chart: Chart, { range }: Reference, names: readonly string[]): StatementWaiver[] {
  return waiversAt(chart, range, names).filter(
    ({ statement }) => chart.kind !== 'graph' || !startsWithin(range, statement) || isAll(range, statement),
  );
}

/** Whether any waiver covers the statement at `range`. */
export function hasWaiverAt(chart: Chart, range: Range): boolean {
  return chart.waivers.some((waiver) => covers(waiver, chart, range));
}

function covers(waiver: StatementWaiver, chart: Chart, range: Range): boolean {
  return scopeOf(waiver, chart).some((place) => startsWithin(range, place));
}

/** Places, not one span: in Z.120 the parts of a block are spread over its instances. */
function scopeOf(waiver: StatementWaiver, { body }: Chart): readonly Range[] {
  const { statement } = waiver;
  return remembered(scopes, waiver, () => [
    statement,
    ...(body ? [...placesOpenedBy(statement, body), ...bothEnds(statement, body)] : []),
  ]);
}

/** In Z.120 the two ends of a message are two statements, and a finding may stand at either. */
function bothEnds(statement: Range, body: Fragment): Range[] {
  const ends = itemsIn(body).filter(isMessageEnd);
  const messages = new Set(ends.filter(({ range }) => startsWithin(range, statement)).map(({ message }) => message));
  return ends.filter(({ message }) => messages.has(message)).map(({ range }) => range);
}

function placesOpenedBy(statement: Range, fragment: Fragment): Range[] {
  const [heading] = headingsOf(fragment);
  if (heading && startsWithin(heading, statement)) return placesIn(fragment);
  const node = fragment.kind === 'graph' ? fragment.nodes.find(({ range }) => isAll(range, statement)) : undefined;
  return node?.body
    ? placesIn(node.body)
    : childFragments(fragment).flatMap((child) => placesOpenedBy(statement, child));
}

/** An edge of a graph holds the names of its nodes too, but a waiver on it is not about their charts. */
function isAll(node: Range, statement: Range): boolean {
  return placeKey(node) === placeKey(statement);
}

function headingsOf(fragment: Fragment): Range[] {
  if ('branches' in fragment) return fragment.branches.map(({ range }) => range);
  if (fragment.kind === 'sequence') return fragment.frame ? [fragment.frame.range] : [];
  return fragment.kind === 'loop' || fragment.kind === 'exit' ? [fragment.range] : [];
}

function placesIn(fragment: Fragment): Range[] {
  if (fragment.kind === 'reference') return [fragment.range];
  const elements =
    fragment.kind === 'segment'
      ? fragment.items
      : fragment.kind === 'graph'
        ? [...fragment.nodes, ...fragment.edges]
        : [];
  return [
    ...headingsOf(fragment),
    ...elements.map(({ range }) => range),
    ...childFragments(fragment).flatMap(placesIn),
  ];
}
