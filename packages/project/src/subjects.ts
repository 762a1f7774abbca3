import {
  type Chart,
  ChartIndex,
  compareRanges,
  type Finding,
  protocolKey,
  quoted,
  type Range,
  remembered,
  type Specification,
} from '@msclint/core';

export type Subject = { readonly charts: readonly Chart[] } | { readonly fault: Finding };

/** Finds what `::msc{ref=…}` names: a chart, or else the scenarios of a protocol. */
export class Subjects {
  readonly #specification: Specification;
  readonly #protocols = new Map<string | undefined, Chart[]>();
  #withProtocols: ChartIndex | undefined;

  constructor(specification: Specification) {
    this.#specification = specification;
    const scenarios = specification.charts.map(({ given }) => given).filter(protocolKey);
    for (const chart of scenarios.toSorted((a, b) => compareRanges(a.range, b.range))) {
      remembered(this.#protocols, protocolKey(chart), () => []).push(chart);
    }
  }

  /** The charts of its protocol in path order, or itself alone. */
  scenariosOf(chart: Chart): readonly Chart[] {
    return this.#protocols.get(protocolKey(chart)) ?? [chart];
  }

  chart(id: string, range: Range): Subject {
    const resolution = this.#specification.index.resolve(id, range);
    return 'chart' in resolution ? { charts: [resolution.chart] } : resolution;
  }

  chartOrProtocol(name: string, range: Range): Subject {
    const byId = this.chart(name, range);
    if ('charts' in byId || byId.fault.rule !== 'unknown-chart') return byId;
    const resolution = (this.#withProtocols ??= this.#indexWithProtocols()).resolve(name, range);
    if ('chart' in resolution) return { charts: this.scenariosOf(resolution.chart) };
    const { fault } = resolution;
    return { fault: fault.rule === 'duplicate-id' ? ambiguousProtocol(name, fault) : fault };
  }

  /** Each protocol is entered as its first chart, so that it is found, and suggested, just as an id is. */
  #indexWithProtocols(): ChartIndex {
    const standIns = [...this.#protocols.values()].flatMap(([first]) =>
      first ? { ...first, settings: { ...first.settings, id: first.settings.protocol } } : [],
    );
    return new ChartIndex([...this.#specification.charts.map(({ given }) => given), ...standIns]);
  }
}

function ambiguousProtocol(name: string, fault: Finding): Finding {
  return {
    ...fault,
    message: `Several folders have a protocol ${quoted(name)}, and none is nearer than the others.`,
    related: fault.related.map(({ range }) => ({ range, label: 'starts one of them' })),
    remedy: 'rename all but one, or give a chart of the one that you mean an `id` and refer to that.',
  };
}
