import {
  type Alternative,
  type Branch,
  type Chart,
  type Finding,
  foldSpace,
  type Fragment,
  fragmentsOfKind,
  isEvent,
  itemsIn,
  listOf,
  type Loop,
  type Range,
} from '@msclint/core';
import { type Change, type ChartText, messageLine, type Revision } from './revision.ts';

const OPENS = /^\s*(?:alt|opt|loop|par|par_over|critical|break|rect|group)\b/i;
const CLOSES = /^\s*end(?:\s+(?:alt|opt|loop|par|group))?\s*;?\s*$/i;
const INDENT = '  ';
const MOST_BLOCKS = 4;

interface Choice {
  readonly block: Alternative | Loop;
  readonly branches: readonly Branch[];
  readonly firstLine: number;
  readonly endLine: number;
}

/** For a stuck run or an implied scenario: the one who makes a choice tells those who cannot know it. */
export function choiceRevisions({ range, related }: Finding, chart: Chart, text: ChartText): Iterable<Revision>[] {
  const { body } = chart;
  if (!body) return [];
  const places = [range, ...related.map((place) => place.range)];
  const holds = ({ firstLine, endLine }: Choice, { line }: Range): boolean => firstLine <= line && line <= endLine;
  const choices = [...fragmentsOfKind(body, 'alternative'), ...fragmentsOfKind(body, 'loop')]
    .flatMap((block) => choiceOf(block, text) ?? [])
    .filter((choice) => places.some((place) => holds(choice, place)))
    .toSorted((a, b) => a.endLine - a.firstLine - (b.endLine - b.firstLine));
  const atPlaces = participantsIn(body, ({ line }) => places.some((place) => place.line === line));

  function* revisions(): Generator<Revision> {
    for (const choice of choices.slice(0, MOST_BLOCKS)) {
      const inside = participantsIn(choice.block, () => true);
      const starters = choice.branches.flatMap((branch) => participantsIn(branch.body, () => true).slice(0, 1));
      for (const chooser of new Set(starters)) {
        const others = (names: readonly string[]): string[] => names.filter((name) => name !== chooser);
        const audiences = [
          ...others(atPlaces).map((name) => [name]),
          others(atPlaces),
          others([...new Set([...inside, ...atPlaces])]),
        ];
        for (const listeners of new Map(audiences.map((names) => [names.join('\n'), names])).values()) {
          if (listeners.length === 0) continue;
          const title = `Have ${chooser} tell ${listOf(listeners)} ${choice.block.kind === 'loop' ? 'whether the loop goes on' : 'which branch it takes'}`;
          const changes = announcements(
            choice,
            (label) => listeners.map((name) => messageLine(chart, chooser, name, label)),
            text,
          );
          yield { title, changes };
          if (choice.block.kind === 'loop')
            yield { title: `${title}, and wait for an answer`, changes: handovers(choice, chooser, listeners, chart) };
        }
      }
    }
  }
  return [revisions()];
}

/** In the order of their first events. */
function participantsIn(fragment: Fragment, isAt: (range: Range) => boolean): string[] {
  const events = itemsIn(fragment).filter(isEvent);
  return [...new Set(events.filter(({ range }) => isAt(range)).map(({ participant }) => participant))];
}

function choiceOf(block: Alternative | Loop, text: ChartText): Choice | undefined {
  const branches = block.kind === 'loop' ? [block] : block.branches;
  const firstLine = branches[0].range.line;
  if (block.kind === 'loop' ? block.min === block.max : block.sharesFrame) return undefined;
  for (let line = firstLine, depth = 0, source = text.line(line); source !== undefined; source = text.line(++line)) {
    depth += Number(OPENS.test(source)) - Number(CLOSES.test(source));
    if (depth === 0) return line > firstLine ? { block, branches, firstLine, endLine: line } : undefined;
  }
  return undefined;
}

/** Each listener is told just before its part of a round, and answers after it, so that no word comes too soon or piles up. */
function handovers(
  { block, firstLine, endLine }: Choice,
  chooser: string,
  listeners: readonly string[],
  chart: Chart,
): Change[] {
  const events = itemsIn(block).filter(isEvent);
  return listeners.flatMap((name): Change[] => {
    const own = events.filter(({ participant }) => participant === name);
    return [
      { above: own[0]?.range.line ?? firstLine + 1, text: messageLine(chart, chooser, name, 'another round') },
      { below: own.at(-1)?.range.endLine ?? endLine - 1, text: messageLine(chart, name, chooser, 'ready') },
      { below: endLine, text: messageLine(chart, chooser, name, 'no more rounds') },
    ];
  });
}

function announcements(
  { block, branches, firstLine, endLine }: Choice,
  tell: (label: string) => string[],
  text: ChartText,
): Change[] {
  const below = (line: number, label: string, indent?: string): Change[] =>
    tell(label).map((each) => ({ below: line, text: each, indent }));
  if (block.kind === 'loop') return [...below(firstLine, 'another round', INDENT), ...below(endLine, 'no more rounds')];
  // Only words, since a guard may hold what would end or cut a label.
  const guards = branches.map(({ guard }) => foldSpace(guard.replace(/<[^>]*>|[^\p{L}\p{N}]+/gu, ' ')));
  const labels = guards.map((guard, index) => (guard && guards.indexOf(guard) === index ? guard : `case ${index + 1}`));
  const told = branches.flatMap(({ range }, index) => below(range.endLine, labels[index] ?? '', INDENT));
  if (!block.optional) return told;
  return [
    { replace: firstLine, text: (text.line(firstLine) ?? '').trim().replace(/^opt/i, 'alt') },
    ...told,
    { above: endLine, text: 'else' },
    ...tell('skipped').map((each) => ({ above: endLine, text: each, indent: INDENT })),
  ];
}
