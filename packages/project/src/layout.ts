import type { Chart, ChartResult, Finding } from '@msclint/core';
import type { PagePart } from '@msclint/syntax';
import type { Page } from './page.ts';
import type { Subjects } from './subjects.ts';
import { type PageView, viewOf } from './views.ts';

/** What each part of a page shows. */
export interface Layout {
  readonly page: Page;
  /** For each part, the charts that it holds, repeats or links to. */
  readonly shown: readonly (readonly ChartResult[])[];
  /** By the index of the part that asks for it. */
  readonly views: ReadonlyMap<number, PageView>;
  /** The findings that stand in no chart, such as a broken link. */
  readonly problems: readonly Finding[];
}

export function layoutOf(
  page: Page,
  subjects: Subjects,
  resultsOf: (charts: readonly Chart[]) => ChartResult[],
): Layout {
  const problems: Finding[] = [...page.problems];
  const named = (part: PagePart): readonly Chart[] | undefined => {
    if (part.kind !== 'link' && part.kind !== 'repeat') return undefined;
    const subject = subjects[part.kind === 'link' ? 'chart' : 'chartOrProtocol'](part.id, part.range);
    if ('fault' in subject) problems.push(subject.fault);
    return 'charts' in subject ? subject.charts : [];
  };
  const views = new Map<number, PageView>();
  const shown = page.parts.map((part, index) => {
    const charts = named(part) ?? page.charts[index] ?? [];
    if (part.kind !== 'repeat' || !part.view) return resultsOf(charts);
    const view = charts[0] && viewOf(part, resultsOf(subjects.scenariosOf(charts[0])), resultsOf, problems);
    if (view) views.set(index, view);
    return [];
  });
  return { page, shown, views, problems };
}
