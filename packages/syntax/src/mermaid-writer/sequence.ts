import type { Alternative, Fragment, Heading, Loop, Sequence } from '@msclint/core';
import { indented, type WriteContext } from './context.ts';
import { sequenceLabel } from './escaping.ts';
import { instruction, waiverLines } from './instructions.ts';
import { Lifelines } from './lifelines.ts';
import { segmentLines } from './segment.ts';
import { StatementWriter } from './statements.ts';

type Section = Pick<Heading, 'guard' | 'range'> & { readonly body: Fragment };

const NOTHING: Fragment = { kind: 'sequence', parts: [] };

/** Writes what follows the line `sequenceDiagram`. */
export class SequenceWriter {
  readonly #context: WriteContext;
  readonly #body: Fragment;
  readonly #lifelines: Lifelines;
  readonly #statements: StatementWriter;

  constructor(body: Fragment, context: WriteContext) {
    this.#context = context;
    this.#body = body;
    this.#lifelines = new Lifelines(body, context);
    this.#statements = new StatementWriter(this.#lifelines, context);
  }

  lines(): string[] {
    return this.#lifelines.opening().concat(this.#fragment(this.#body), this.#lifelines.closing());
  }

  #fragment(fragment: Fragment): string[] {
    const context = this.#context;
    switch (fragment.kind) {
      case 'segment':
        return segmentLines(fragment, this.#statements, context);
      case 'sequence':
        return this.#sequence(fragment);
      case 'alternative':
        return this.#alternative(fragment);
      case 'parallel':
        return this.#block(fragment.branches[0].keyword === 'par_over' ? 'par_over' : 'par', fragment.branches, 'and');
      case 'loop':
        return this.#loop(fragment);
      case 'exit':
        return this.#block('break', [fragment]);
      case 'reference':
        return this.#statements.reference(context.targetId(fragment), fragment);
      case 'graph': {
        const range = fragment.nodes[0]?.range ?? context.chart.opening;
        return this.#statements.reference(context.setApart(fragment, range), { participants: [], range });
      }
    }
  }

  #sequence({ frame, parts }: Sequence): string[] {
    if (frame?.keyword !== 'critical') {
      if (frame) this.#context.omit('frames that only group statements');
      return parts.flatMap((part) => this.#fragment(part));
    }
    const last = parts.at(-1);
    const options = last?.kind === 'alternative' && last.sharesFrame && last.optional ? last.branches : [];
    const body: Fragment = { kind: 'sequence', parts: options.length > 0 ? parts.slice(0, -1) : parts };
    return this.#block('critical', [{ ...frame, body }, ...options], 'option');
  }

  /** Mermaid may skip a block with one branch, and no other. */
  #alternative({ branches, optional }: Alternative): string[] {
    const [first] = branches;
    if (branches.length > 1) {
      const skip = optional ? [{ guard: '', range: first.range, body: NOTHING }] : [];
      return this.#block('alt', [...branches, ...skip], 'else');
    }
    if (optional) return this.#block(first.keyword === 'alt' ? 'alt' : 'opt', branches);
    this.#context.omit('the frame of an alternative with one branch');
    return this.#fragment(first.body);
  }

  #loop(loop: Loop): string[] {
    const { min, max, range } = loop;
    if (max !== undefined && max < Math.max(min, 1))
      this.#context.refuse(range, 'Mermaid has no loop that never runs.', 'remove the loop, or raise its upper bound.');
    const bounds = min === 1 && max === undefined ? [] : [instruction(`times ${min}..${max ?? ''}`)];
    return bounds.concat(this.#block('loop', [loop]));
  }

  #block(opener: string, sections: readonly Section[], divider = ''): string[] {
    const lines = sections.flatMap(({ guard, range, body }, index) =>
      [
        ...(index === 0 ? waiverLines(this.#context.chart, range) : []),
        `${index === 0 ? opener : divider} ${sequenceLabel(guard)}`.trimEnd(),
      ].concat(indented(this.#fragment(body))),
    );
    return lines.concat('end');
  }
}
