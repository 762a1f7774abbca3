import path from 'node:path';
import type { Range } from '@msclint/core';
import type { Sources } from './analysis.ts';

interface PlaceOptions {
  readonly describePlace: (range: Range) => string;
  readonly lineAt: (range: Range) => string | undefined;
}

/** How figures name and quote places. They are published, so they name no folder. */
export function placeOptions(sources: Sources): PlaceOptions {
  return {
    describePlace: ({ file, line }) => `${path.basename(file)}:${line}`,
    lineAt: ({ file, line }) => sources.linesOf(file)[line - 1],
  };
}
