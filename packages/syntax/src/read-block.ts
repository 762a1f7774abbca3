import type { Chart, Reading } from '@msclint/core';
import type { Block } from './block.ts';
import { readMermaid } from './mermaid/read.ts';

/** The charts in a block. `defaultReading` is the config's, for a chart that does not say how it is read. */
export function readBlock(block: Block, defaultReading: Reading = 'informal'): Chart[] {
  const chart = readMermaid(block, defaultReading);
  const { id, reading } = chart.settings;
  const canBecomeStrict = chart.reading === 'informal' && reading === undefined && id !== undefined;
  return [canBecomeStrict ? { ...chart, strictVariant: readMermaid(block, 'strict') } : chart];
}
