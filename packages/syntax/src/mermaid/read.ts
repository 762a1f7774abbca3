import { type Chart, type Finding, inputError, type Reading } from '@msclint/core';
import type { Block } from '../block.ts';
import { startReading } from '../rows/context.ts';
import { type Excerpt, SourceText } from '../source-text.ts';
import { findComments, MARKER } from './comments.ts';
import { readStateDiagram } from './graph.ts';
import { detectDiagram, type Header } from './header.ts';
import { readSequenceDiagram } from './sequence.ts';

const HEADER_LINE = 'sequenceDiagram;';

/** Reads a Mermaid sequence or state diagram. What is wrong with it is in the chart's `problems`. */
export function readMermaid(block: Block, defaultReading: Reading): Chart {
  const header = detectDiagram(block.text);
  const isGraph = header.diagram === 'state';
  const problems: Finding[] = [...block.problems];
  const source = new SourceText(header.diagram ? block : withHeader(block, header));

  const context = startReading(block, findComments(source, problems), {
    source,
    marker: MARKER,
    reading: isGraph ? 'strict' : defaultReading,
    problems,
  });
  const { settings, reading, waivers } = context;
  const { range, opening } = block;

  const { body, ...content } = isGraph ? readStateDiagram(context) : readSequenceDiagram(context);
  const foreign = header.diagram ? undefined : foreignNotation(block, header);
  return {
    ...content,
    kind: isGraph ? 'graph' : 'sequence',
    range,
    opening,
    settings,
    reading,
    body: foreign || problems.some(({ rule }) => rule === 'syntax') ? undefined : body,
    waivers,
    problems: foreign ? [foreign] : problems,
  };
}

/** Mermaid's parser needs the header, which an `msc` fence may leave out. */
function withHeader(block: Block, { start }: Header): Excerpt {
  const { text } = block;
  if (text.slice(start).trim() === '') return { ...block, text: `${text}\n${HEADER_LINE}` };
  const lineIndex = text.slice(0, start).split('\n').length - 1;
  const margins = [...(block.margins ?? [])];
  margins[lineIndex] = (margins[lineIndex] ?? 0) - HEADER_LINE.length;
  return { ...block, margins, text: text.slice(0, start) + HEADER_LINE + text.slice(start) };
}

/** One clear error, in place of one for each line. */
function foreignNotation(block: Block, { start }: Header): Finding | undefined {
  const opener = /^(?:@startuml|(?:flowchart|graph)\s+[A-Z]{2}\b|[a-z]+Diagram\s*\n)/;
  if (!opener.test(block.text.slice(start))) return undefined;
  return inputError(
    'syntax',
    new SourceText(block).restOfLine(start),
    'This is not a Mermaid sequence or state diagram, nor Z.120 or mscgen.',
    'write the chart as one of those, or give the fence another language.',
  );
}
