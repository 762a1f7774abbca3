import type { Chart, Idioms, Reading } from '@msclint/core';
import type { Block, BlockLanguage } from './block.ts';
import { detectDiagram, mentionsMsc } from './mermaid/header.ts';
import { readMermaid } from './mermaid/read.ts';
import { readMscgen, startsMscgen } from './mscgen/index.ts';
import { isPlantUmlSequence, readPlantUml } from './plantuml/index.ts';
import { readZ120, startsZ120 } from './z120/index.ts';

/** `optedIn` is set within a directive, where a state diagram needs no `%% msc:` line to be a graph of charts. */
export function isChart(language: BlockLanguage, text: string, optedIn: boolean): boolean {
  if (language === 'plantuml') return isPlantUmlSequence(text);
  if (language !== 'mermaid') return true;
  const { diagram } = detectDiagram(text);
  return diagram === 'sequence' || (diagram === 'state' && (optedIn || mentionsMsc(text)));
}

interface Notation {
  readonly read: (block: Block, defaultReading: Reading) => Chart[];
  readonly idioms: Idioms;
}

const NOTATIONS: Readonly<Record<Exclude<BlockLanguage, 'msc'>, Notation>> = {
  mermaid: {
    read: (block, defaultReading) => [readMermaid(block, defaultReading)],
    idioms: {
      anyOrder: 'putting them between `%% msc: any-order NAME` and `%% msc: end`',
      end: '[*]',
      comment: '%% msc: TEXT',
      message: (from, to, label) => `${from}-->>${to}: ${label}`,
      parallel: ['par', 'and'],
      hasDelay: true,
    },
  },
  plantuml: {
    read: readPlantUml,
    idioms: {
      anyOrder: "putting them between `' msc: any-order NAME` and `' msc: end`",
      comment: "' msc: TEXT",
      message: (from, to, label) =>
        `${[from, to].map((name) => (/^\w+$/.test(name) ? name : `"${name}"`)).join(' --> ')} : ${label}`,
      parallel: ['par', 'else'],
    },
  },
  z120: {
    read: readZ120,
    idioms: {
      anyOrder: 'putting their inputs between `concurrent;` and `endconcurrent;`',
      end: 'final',
      comment: '/* msc: TEXT */',
    },
  },
  mscgen: {
    read: (block) => [readMscgen(block)],
    idioms: { anyOrder: 'having them arrive in one row, with `,` between them', comment: '# msc: TEXT' },
  },
};

function notationOf({ language, text }: Block): Notation {
  if (language === 'plantuml' || language === 'mermaid') return NOTATIONS[language];
  // Z.120 and mscgen share a fence and an extension, so the text decides before the name does.
  if (startsMscgen(text)) return NOTATIONS.mscgen;
  return NOTATIONS[startsZ120(text) ? 'z120' : language === 'msc' ? 'mermaid' : language];
}

const sources = new WeakMap<Chart, Block>();

/** The block that a chart was read from. */
export function sourceOf(chart: Chart): Block | undefined {
  return sources.get(chart);
}

/** The charts in a block. `defaultReading` is the config's, for a chart that does not say how it is read. */
export function readBlock(block: Block, defaultReading: Reading = 'informal'): Chart[] {
  const { read, idioms } = notationOf(block);
  const fenceLine = block.opening.line < block.firstLine ? block.opening.line : undefined;
  const remember = (chart: Chart): Chart => (sources.set(chart, block), chart);
  const readAs = (reading: Reading): Chart[] =>
    read(block, reading).map((chart) => remember({ ...chart, idioms, fenceLine, staysInPlace: block.staysInPlace }));
  let strictCharts: Chart[] | undefined;
  return readAs(defaultReading).map((chart, index) => {
    const { id, reading } = chart.settings;
    const canBecomeStrict = chart.reading === 'informal' && reading === undefined && id !== undefined;
    return canBecomeStrict ? remember({ ...chart, strictVariant: (strictCharts ??= readAs('strict'))[index] }) : chart;
  });
}
