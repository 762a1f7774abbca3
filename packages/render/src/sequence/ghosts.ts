import { type JudgedFinding, type MessageEnd, placeKey } from '@msclint/core';
import { classes, element } from '../elements.ts';
import { toneOf } from '../findings/marks.ts';
import { arrowhead } from '../svg/arrowheads.ts';
import { at, path } from '../svg/shapes.ts';
import { measureLabel } from '../text/label.ts';
import { portX, type Side } from './lanes.ts';
import { lineAvoiding, MOST_AVOIDED } from './obstacles.ts';
import type { Plan } from './plan.ts';

/** More would hide the chart. */
const MOST_GHOSTS = 6;
/** How far from the lifeline a ghost runs down. */
const OFFSET = 19;
const BEND = 7;

interface Race {
  readonly number: number;
  readonly finding: JudgedFinding;
  readonly firstPlace: string;
}

/** Draws the other order of a race: the message that is drawn first branches off, and arrives below its rival. */
export class Ghosts {
  readonly #plan: Plan;
  readonly #racesByLaterPlace = new Map<string, Race>();
  readonly #receives = new Map<string, MessageEnd>();
  #count = 0;

  constructor(plan: Plan, findings: readonly JudgedFinding[]) {
    this.#plan = plan;
    findings.forEach((finding, index) => {
      const first = finding.related[0];
      const overtakes = (finding.rule === 'race' || finding.rule === 'possible-race') && finding.kind !== 'early';
      if (!first || !overtakes || toneOf(finding) === 'calm') return;
      const race = { number: index + 1, finding, firstPlace: placeKey(first.range) };
      this.#racesByLaterPlace.set(placeKey(finding.range), race);
    });
    if (this.#racesByLaterPlace.size > 0) plan.labelMargin = OFFSET + 6;
  }

  /** Call it for each receive, just after its row is planned. A ghost can branch only from a `level` arrow. */
  planAfter(receive: MessageEnd, level: boolean): void {
    if (this.#racesByLaterPlace.size === 0 || this.#count === MOST_GHOSTS) return;
    const place = placeKey(receive.range);
    const race = this.#racesByLaterPlace.get(place);
    const first = race && this.#receives.get(race.firstPlace);
    if (level) this.#receives.set(place, receive);
    if (race && first?.participant === receive.participant) this.#planGhost(race, first);
  }

  #planGhost({ number, finding }: Race, first: MessageEnd): void {
    const plan = this.#plan;
    const port = plan.port(first.participant);
    const { lane } = port;
    const side: Side = (plan.find(first.message.from)?.index ?? -1) < lane.index ? -1 : 1;
    const label = measureLabel('or here', Infinity, { quiet: true });
    plan.spacing.need(lane.index, lane.index + side, OFFSET + label.width + 16);
    plan.context.marks.ghosted.add(number);
    plan.watched.add(first);
    this.#count++;

    plan.rows.push((sheet) => {
      const { lastY } = sheet;
      const tip = { x: portX(port, side) + side, y: sheet.advance(label.height - 2) + 6 };
      // An activation that follows belongs to the real message.
      sheet.lastY = lastY;
      const x = tip.x + side * OFFSET;
      const forkY = sheet.eventPoints.get(first)?.y ?? tip.y;
      const written = sheet.write(label, { x: side > 0 ? x + 6 : x - 6 - label.width, y: tip.y - label.height / 2 });
      sheet.lateLines.push((obstacles) => {
        const [top, bottom] = [
          { x, y: forkY + BEND },
          { x, y: tip.y - BEND },
        ];
        const fork = `M${at({ x: x + side * BEND, y: forkY })}Q${at({ x, y: forkY })} ${at(top)}`;
        const fall = lineAvoiding(top, bottom, obstacles.between(top.y, bottom.y, MOST_AVOIDED));
        const turn = `M${at(bottom)}Q${at({ x, y: tip.y })} ${at({ x: x - side * BEND, y: tip.y })}L${at(tip)}`;
        const drawn = [path(fork + fall + turn, 'dotted'), ...arrowhead('open', { x, y: tip.y }, tip), ...written];
        sheet.content.push(element('g', classes('ghost', toneOf(finding)), drawn));
      });
    });
  }
}
