import type { ChartContent } from '../rows/context.ts';
import { plainLabel } from './labels.ts';

interface Titled {
  readonly title?: string;
  readonly accTitle: string;
  readonly accDescr: string;
}

export function titlesOf(model: Titled): Pick<ChartContent, 'title' | 'accessibleTitle' | 'accessibleDescription'> {
  return {
    title: plainLabel(model.title ?? '').trim() || undefined,
    accessibleTitle: plainLabel(model.accTitle) || undefined,
    accessibleDescription: plainLabel(model.accDescr) || undefined,
  };
}
