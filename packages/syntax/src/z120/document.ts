import type { Name, ParsedText, Span, Statement } from './statements.ts';

/** The text of one msc. */
export interface MscText {
  /** Its `msc NAME;`, or else its first statement. */
  readonly head: Statement;
  /** All that follow a proper head, up to `endmsc;`. */
  readonly statements: Statement[];
  /** The unreadable statements between the msc before it and its head. */
  readonly strays: Statement[];
  readonly comments: Name[];
  closing?: Span;
}

const OF_DOCUMENT = new Set<Statement['kind']>(['document', 'declaration', 'inst', 'text', 'reference']);

/** Splits a document into its mscs. Statements that stand in none form one without a head. */
export function splitDocument({ statements, comments }: ParsedText): MscText[] {
  const mscs: MscText[] = [];
  let strays: Statement[] = [];
  let open: MscText | undefined;
  const begin = (head: Statement): MscText => {
    const msc = { head, statements: head.kind === 'msc' ? [] : [head], strays, comments: [] };
    mscs.push(msc);
    strays = [];
    return msc;
  };
  for (const statement of statements) {
    if (statement.kind === 'msc' || (statement.kind === 'unreadable' && statement.opensMsc)) open = begin(statement);
    else if (open && statement.kind === 'endmsc') [open.closing, open] = [statement, undefined];
    else if (open) open.statements.push(statement);
    else if (statement.kind === 'unreadable') strays.push(statement);
    else if (!OF_DOCUMENT.has(statement.kind)) open = begin(statement);
  }
  const last = mscs.at(-1);
  const [stray] = strays;
  if (last) for (const each of strays) last.strays.push(each);
  else if (stray) {
    strays.shift();
    begin(stray);
  }

  let index = 0;
  for (const comment of comments.toSorted((a, b) => a.start - b.start)) {
    for (let msc = mscs[index]; msc && index < mscs.length - 1 && spanOf(msc).end <= comment.start; )
      msc = mscs[++index];
    mscs[index]?.comments.push(comment);
  }
  return mscs;
}

export function spanOf({ head, statements, closing }: MscText): Span {
  return { start: head.start, end: (closing ?? statements.at(-1) ?? head).end };
}
