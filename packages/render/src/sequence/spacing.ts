import { clamp } from '../svg/geometry.ts';
import { barReach, type Lane } from './lanes.ts';

/** The width of a documentation page's text, which a chart tries to stay within. */
export const PAGE_WIDTH = 700;
const HEAD_GAP = 16;
const COMFORTABLE_GAP = 130;

/** Room between two lifelines: by the number of gaps that it spans, and then by the index of its left lane. */
type Demands = Map<number, number>[];

function demand(demands: Demands, left: number, span: number, room: number): void {
  const byLeft = (demands[span] ??= new Map<number, number>());
  byLeft.set(left, Math.max(byLeft.get(left) ?? 0, room));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Collects the room that rows need between lifelines, and then places the lifelines. */
export class Spacing {
  readonly #lanes: readonly Lane[];
  readonly #needs: Demands = [];
  readonly #wishes: Demands = [];

  constructor(lanes: readonly Lane[]) {
    this.#lanes = lanes;
  }

  /**
   * `extra` would spare a label its wrapping, and is granted as far as the page allows.
   * Room beyond the outer lifelines is always there, since the figure grows to hold it.
   */
  need(oneIndex: number, otherIndex: number, room: number, extra = 0): void {
    const left = Math.min(oneIndex, otherIndex);
    const span = Math.abs(oneIndex - otherIndex);
    if (left < 0 || span === 0 || left + span >= this.#lanes.length) return;
    demand(this.#needs, left, span, room);
    if (extra > 0) demand(this.#wishes, left, span, room + extra);
  }

  solve(): void {
    const lanes = this.#lanes;
    const halfHead = (index: number): number => (lanes.at(index)?.head.width ?? 0) / 2;
    const betweenHeads = lanes.slice(1).map(({ index }) => halfHead(index - 1) + halfHead(index) + HEAD_GAP);
    const tight = this.#widened(betweenHeads, this.#needs);
    const loose = this.#widened(
      tight.map((gap) => Math.max(gap, COMFORTABLE_GAP)),
      this.#wishes,
    );
    const spare = PAGE_WIDTH - 2 * HEAD_GAP - halfHead(0) - halfHead(-1) - sum(tight);
    const granted = clamp(spare / (sum(loose) - sum(tight) || 1), 0, 1);
    let x = 0;
    for (const lane of lanes) {
      lane.x = x;
      x += Math.ceil((tight[lane.index] ?? 0) * (1 - granted) + (loose[lane.index] ?? 0) * granted);
    }
  }

  /** Short spans come first, because the room that they take often serves the long ones too. */
  #widened(gaps: number[], demands: Demands): number[] {
    const lanes = this.#lanes;
    demands.forEach((byLeft, span) => {
      for (const [left, room] of byLeft) {
        const bars = barReach(lanes[left]?.deepest ?? 0, 1) + barReach(lanes[left + span]?.deepest ?? 0, -1);
        const spanned = gaps.slice(left, left + span);
        const lack = room + bars - sum(spanned);
        if (lack > 0) spanned.forEach((gap, offset) => (gaps[left + offset] = gap + lack / span));
      }
    });
    return gaps;
  }
}
