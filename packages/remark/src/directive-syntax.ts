import type { Nodes, RootContent } from 'mdast';
import type { Handle, Options as ToMarkdownOptions } from 'mdast-util-to-markdown';
import type { Construct, ConstructRecord, Extension, State } from 'micromark-util-types';
import remarkDirective from 'remark-directive';
import type { Processor } from 'unified';

declare module 'unified' {
  interface Data {
    toMarkdownExtensions?: ToMarkdownOptions[];
    micromarkExtensions?: Extension[];
  }
}

/**
 * Turns on remark-directive for the `msc` directives alone. Its full syntax would swallow `12:30` and `:::note`
 * in a pipeline that does not expect directives. A pipeline that has remark-directive too keeps all of them.
 */
export function useMscDirectives(processor: Processor): void {
  remarkDirective.call(processor);
  const data = processor.data();
  const syntax = data.micromarkExtensions?.at(-1);
  if (syntax) {
    syntax.text = onlyWhere(/^:msc\[/i, syntax.text);
    syntax.flow = onlyWhere(/^(?::{2,}msc|::msc-report)(?![\w-])/i, syntax.flow);
  }
  // A pipeline that writes Markdown gets back what it read, with no colon escaped and no chart lost.
  const writing = data.toMarkdownExtensions?.at(-1);
  if (writing) {
    const source: Handle = (node: { source?: RootContent }, parent, state, info) =>
      node.source ? state.handle(node.source, parent, state, info) : '';
    writing.unsafe = [];
    Object.assign(writing.handlers ?? {}, { mscBlock: source, mscInline: source });
  }
}

const LOOKAHEAD = 32;

function onlyWhere(opening: RegExp, constructs: ConstructRecord = {}): ConstructRecord {
  const isOurs: Construct = {
    partial: true,
    tokenize(effects, ok, nok) {
      let text = '';
      const next: State = (code) => {
        // Line ends and tabs have negative codes.
        if (code !== null && code > 0 && text.length < LOOKAHEAD) {
          text += String.fromCharCode(code);
          effects.consume(code);
          return next;
        }
        effects.exit('data');
        return opening.test(text) ? ok(code) : nok(code);
      };
      return (code) => {
        effects.enter('data');
        return next(code);
      };
    },
  };
  const guarded = (construct: Construct): Construct => ({
    ...construct,
    tokenize(effects, ok, nok) {
      // `items:msc[0]` is text.
      if (/[\p{L}\p{N}]/u.test(String.fromCharCode(Math.max(0, this.previous ?? 0)))) return nok;
      return effects.check(isOurs, construct.tokenize.call(this, effects, ok, nok), nok);
    },
  });
  return Object.fromEntries(Object.entries(constructs).map(([code, list = []]) => [code, [list].flat().map(guarded)]));
}

/**
 * Where the pipeline has all of remark-directive, the `:30` of `12:30` is a directive, which would become an empty
 * element. With a `value` it comes out as text, and is still there for a later plugin that wants it.
 */
export function keepBareDirectivesAsText(node: Nodes): void {
  if (
    node.type === 'textDirective' &&
    node.children.length === 0 &&
    !node.data &&
    Object.keys(node.attributes ?? {}).length === 0
  ) {
    Object.assign(node, { value: `:${node.name}` });
  }
  if ('children' in node) node.children.forEach(keepBareDirectivesAsText);
}
