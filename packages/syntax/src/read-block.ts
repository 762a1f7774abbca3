import type { Chart, Reading } from '@msclint/core';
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

function read(block: Block, defaultReading: Reading): Chart[] {
  const { language, text } = block;
  if (language === 'plantuml') return readPlantUml(block, defaultReading);
  if (language === 'mermaid') return [readMermaid(block, defaultReading)];
  // Z.120 and mscgen share a fence and an extension, so the text decides before the name does.
  if (startsMscgen(text)) return [readMscgen(block)];
  if (startsZ120(text) || language === 'z120') return readZ120(block);
  return [language === 'mscgen' ? readMscgen(block) : readMermaid(block, defaultReading)];
}

/** The charts in a block. `defaultReading` is the config's, for a chart that does not say how it is read. */
export function readBlock(block: Block, defaultReading: Reading = 'informal'): Chart[] {
  return read(block, defaultReading).map((chart, index) => {
    const { id, reading } = chart.settings;
    const canBecomeStrict = chart.reading === 'informal' && reading === undefined && id !== undefined;
    return canBecomeStrict ? { ...chart, strictVariant: read(block, 'strict')[index] } : chart;
  });
}
