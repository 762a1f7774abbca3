const FILLER = /\s+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y;

function pastFiller(text: string, start: number): number {
  let end = (FILLER.lastIndex = start);
  while (FILLER.test(text)) end = FILLER.lastIndex;
  return end;
}

/** Whether the text starts with `msc {`, blanks and comments aside. */
export function startsMscgen(text: string): boolean {
  const keyword = pastFiller(text, 0);
  return text.startsWith('msc', keyword) && text[pastFiller(text, keyword + 'msc'.length)] === '{';
}
