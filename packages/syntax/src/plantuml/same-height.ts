import type { Instruction } from '../rows/instructions.ts';
import type { SourceText } from '../source-text.ts';
import type { Span } from './lines.ts';
import type { MessageStatement, Statement } from './statements.ts';

type Drawn = MessageStatement & Span;

/** `par2` draws no frame, and starts all its branches at one height. It is the older way to write `&`. */
export function withoutPar2(statements: readonly Statement[]): Statement[] {
  const isPar2: boolean[] = [];
  let startsBranch = false;
  return statements.flatMap((statement): Statement | [] => {
    if (statement.kind === 'block') isPar2.push(statement.keyword === 'par' && statement.name === 'par2');
    if (statement.kind === 'message' && startsBranch) {
      startsBranch = false;
      return { ...statement, sameHeight: true };
    }
    if (statement.kind !== 'block' && statement.kind !== 'else' && statement.kind !== 'end') return statement;
    const isDropped = statement.kind === 'end' ? isPar2.pop() : isPar2.at(-1);
    startsBranch = isDropped === true && statement.kind === 'else';
    return isDropped ? [] : statement;
  });
}

/** The runs of messages that `&` puts at one height. */
function levelsOf(statements: readonly Statement[]): Drawn[][] {
  const levels: Drawn[][] = [];
  let previous: Drawn | undefined;
  for (const statement of statements) {
    if (statement.kind === 'message' && !statement.hidden) {
      if (statement.sameHeight && previous) {
        if (levels.at(-1)?.at(-1) !== previous) levels.push([previous]);
        levels.at(-1)?.push(statement);
      }
      previous = statement;
    } else if (statement.kind !== 'lifeline') previous = undefined;
  }
  return levels;
}

/** The participants that send nothing at this height, and receive more than one message there. */
function pureReceivers(level: readonly Drawn[]): string[] {
  const senders = new Set(
    level.flatMap(({ from, to, arrow }) => (arrow.twoWay ? [from, ...to] : [from]).map((end) => end?.name)),
  );
  const [once, twice] = [new Set<string>(), new Set<string>()];
  for (const { name } of level.flatMap(({ to }) => to)) (once.has(name) ? twice : once).add(name);
  return [...twice].filter((name) => !senders.has(name));
}

function isOneToOne({ from, to: [to, other], arrow }: Drawn): boolean {
  return (
    from !== undefined && to !== undefined && !other && from.name !== to.name && !arrow.twoWay && arrow.head !== 'cross'
  );
}

/**
 * The instructions that say what `&` draws: receives at one height have no order, and a slanted message arrives after
 * the others at its height. An author who writes `any-order` or `delay` has said it already.
 */
export function withSameHeightInstructions(
  written: readonly Instruction[],
  statements: readonly Statement[],
  source: SourceText,
): Instruction[] {
  const instructions = [...written];
  const words = new Set(written.map(({ word }) => word));
  const addsCoregions = !words.has('any-order');
  const addsDelays = !words.has('delay') && !words.has('found');
  for (const level of levelsOf(statements)) {
    const participants = addsCoregions ? pureReceivers(level) : [];
    let rows = level.reduce((sum, { to }) => sum + Math.max(1, to.length), 0);
    level.forEach((message, index) => {
      const before = { offset: message.start - 1, range: source.range(message.start, message.end) };
      rows -= Math.max(1, message.to.length);
      if (participants.length > 0 && index === 0) instructions.push({ word: 'any-order', participants, ...before });
      if (addsDelays && message.slanted && rows > 0 && isOneToOne(message))
        instructions.push({ word: 'delay', rows, ...before });
      if (participants.length > 0 && rows === 0) instructions.push({ word: 'end', ...before, offset: message.end });
    });
  }
  return instructions.toSorted((a, b) => a.offset - b.offset);
}
