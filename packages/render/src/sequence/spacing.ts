import { barReach, type Lane } from './lanes.ts';

const HEAD_GAP = 16;

/** Collects the room that rows need between lifelines, and then places the lifelines. */
export class Spacing {
  readonly #lanes: readonly Lane[];
  /** By the number of gaps that it spans, and then by the index of its left lane. */
  readonly #needs: Map<number, number>[] = [];

  constructor(lanes: readonly Lane[]) {
    this.#lanes = lanes;
  }

  /** Room beyond the outer lifelines is always there, since the figure grows to hold it. */
  need(oneIndex: number, otherIndex: number, room: number): void {
    const left = Math.min(oneIndex, otherIndex);
    const span = Math.abs(oneIndex - otherIndex);
    if (left < 0 || span === 0 || left + span >= this.#lanes.length) return;
    const needs = (this.#needs[span] ??= new Map<number, number>());
    needs.set(left, Math.max(needs.get(left) ?? 0, room));
  }

  /** Short spans come first, because the room that they take often serves the long ones too. */
  solve(): void {
    const lanes = this.#lanes;
    const gaps = lanes
      .slice(1)
      .map((lane, index) => ((lanes[index]?.head.width ?? 0) + lane.head.width) / 2 + HEAD_GAP);
    this.#needs.forEach((needs, span) => {
      for (const [left, room] of needs) {
        const bars = barReach(lanes[left]?.deepest ?? 0, 1) + barReach(lanes[left + span]?.deepest ?? 0, -1);
        const spanned = gaps.slice(left, left + span);
        const lack = spanned.reduce((rest, gap) => rest - gap, room + bars);
        if (lack > 0) spanned.forEach((gap, offset) => (gaps[left + offset] = gap + lack / span));
      }
    });
    let x = 0;
    for (const lane of lanes) {
      lane.x = x;
      x += Math.ceil(gaps[lane.index] ?? 0);
    }
  }
}
