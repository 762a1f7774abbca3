import type { Context } from './context.ts';
import type { Statement } from './statements.ts';

type Complaint = readonly [message: string, remedy: string];

const NO_NODES = new Set<Statement['kind']>(['time', 'text', 'inst', 'gate', 'declaration']);

/** Whether time constraints may follow: it is a reference, the end of a frame, or a constraint of one. */
function isTimeable(statement: Statement | undefined): statement is Extract<Statement, { timing: unknown }> {
  return statement !== undefined && 'timing' in statement;
}

/** A bare `;` stands for the successors of a node that has time constraints, when there are none. */
function awaitsSuccessors(statement: Statement | undefined): boolean {
  return isTimeable(statement) && statement.timing.length > 0 && !('next' in statement && statement.next);
}

function complaintAbout(statement: Statement, previous: Statement | undefined): Complaint | undefined {
  const { kind, subjects } = statement;
  if (subjects && (kind === 'blank' || NO_NODES.has(kind)))
    return ['No node follows this label.', 'write `reference NAME`, `condition NAME`, `connect` or `final` after it.'];
  if (kind === 'blank' && !awaitsSuccessors(previous)) return ['This statement is empty.', 'remove it.'];
  if (kind === 'time' && !isTimeable(previous))
    return ['This time constraint belongs to no node.', 'put it just after a reference, or the end of a frame.'];
  if ('shared' in statement && statement.shared && statement.shared !== 'all')
    return ['A high-level msc has no instances to share a node.', 'remove `shared` and its names.'];
  return undefined;
}

/** Reports the statements that the grammar takes and a high-level msc cannot hold. True if there is none. */
export function checkNodeForms(statements: readonly Statement[], context: Context): boolean {
  let isSound = true;
  for (const [index, statement] of statements.entries()) {
    const complaint = complaintAbout(statement, statements[index - 1]);
    if (complaint) context.fail(statement, ...complaint);
    isSound &&= !complaint;
  }
  return isSound;
}
