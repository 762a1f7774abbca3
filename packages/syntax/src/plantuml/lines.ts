export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line as PlantUML sees it: trimmed, and joined to the next if it ends in a backslash. */
export interface Line extends Span {
  readonly text: string;
}

export interface DiagramText extends Span {
  readonly lines: readonly Line[];
  /** Its `' msc:` lines. All other comments are gone. */
  readonly mscComments: readonly Line[];
}

export const MSC_COMMENT = /^'\s*msc\s*:/i;

/** The part of a line from `from` up to `to`, without the blanks round it. */
function partOf({ text, start, end }: Line, from: number, to = text.length): Line {
  const rest = text.slice(from, to).trimStart();
  const trimmed = rest.trimEnd();
  const first = start + to - rest.length;
  return {
    text: trimmed,
    start: first,
    end: Math.max(first, end - (text.length - to) - (rest.length - trimmed.length)),
  };
}

function* joinedLines(text: string): Generator<Line> {
  let [start, next, continued] = [0, 0, ''];
  for (const physical of text.split('\n')) {
    const end = next + physical.length;
    next = end + 1;
    if (physical.endsWith('\\') && !physical.endsWith('\\\\') && end < text.length) continued += physical.slice(0, -1);
    else {
      yield partOf({ text: continued + physical, start, end }, 0);
      [start, continued] = [next, ''];
    }
  }
}

/** A `/' … '/` comment counts only at the start or the end of a line. */
function withoutInlineComments(line: Line): Line {
  const rest = line.text.startsWith("/'") ? partOf(line, line.text.indexOf("'/") + 2) : line;
  const opener = rest.text.endsWith("'/") ? rest.text.lastIndexOf("/'") : -1;
  return opener < 0 ? rest : partOf(rest, 0, opener);
}

function withoutComments(all: readonly Line[], span: Span): DiagramText {
  const [lines, mscComments]: [Line[], Line[]] = [[], []];
  let inComment = false;
  for (const line of all) {
    if (inComment) inComment = !line.text.endsWith("'/");
    else if (line.text.startsWith("/'") && !line.text.includes("'/")) inComment = true;
    else if (MSC_COMMENT.test(line.text)) mscComments.push(line);
    else if (!line.text.startsWith("'")) lines.push(withoutInlineComments(line));
  }
  return { ...span, lines, mscComments };
}

/** Each `@startuml` section, or the whole of a text that has no `@start…` line. */
export function splitDiagrams(text: string): DiagramText[] {
  const diagrams: DiagramText[] = [];
  let lines: Line[] = [];
  let opener: Line | undefined;
  let hasOpener = false;
  const close = (end: number): void => {
    if (opener && /^.startuml/i.test(opener.text)) diagrams.push(withoutComments(lines, { start: opener.start, end }));
    if (opener) [lines, opener] = [[], undefined];
  };
  for (const line of joinedLines(text)) {
    if (/^[@\\]start[a-z]/i.test(line.text)) {
      // Text between diagrams is not PlantUML's, but an `msc:` comment there is surely meant for the next.
      if (!opener) lines = lines.filter((above) => MSC_COMMENT.test(above.text));
      close(lines.at(-1)?.end ?? line.start);
      [opener, hasOpener] = [line, true];
    } else if (/^[@\\]end[a-z]/i.test(line.text)) close(line.end);
    else lines.push(line);
  }
  close(text.length);
  return hasOpener ? diagrams : [withoutComments(lines, { start: 0, end: text.length })];
}
