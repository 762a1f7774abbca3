import type { Branch, Fragment, JudgedFinding, Loop, MessageEnd, Segment, SegmentItem } from '@msclint/core';
import { planSelfMessage, planTimer } from './asides.ts';
import { planAction, planCondition, planGraph, planNote, planReference, type Shelf } from './blocks.ts';
import { Frame, openHighlight } from './frames.ts';
import { planMessageGate, planOrderGate } from './gates.ts';
import { Ghosts } from './ghosts.ts';
import { planInFlight } from './in-flight.ts';
import { planActivation, planCreation, planDeactivation, planDestruction } from './lifecycle.ts';
import { planLooseEnd } from './loose-ends.ts';
import { planLevelMessage } from './messages.ts';
import { planOrdering } from './orderings.ts';
import type { Plan } from './plan.ts';
import { planSlantEnd } from './slants.ts';

/** The keyword, with the bounds unless they are the default of one or more. */
function loopKeyword({ keyword, min, max }: Loop): string {
  if (min === 1 && max === undefined) return keyword;
  return min === max ? `${keyword} ${min}` : `${keyword} ${min}..${max ?? '*'}`;
}

/** The receive of the level message whose send is at `index`, if there is one. */
function levelReceive(items: readonly SegmentItem[], index: number): MessageEnd | undefined {
  const [send, receive] = [items[index], items[index + 1]];
  return send?.kind === 'send' && receive?.kind === 'receive' && send.message === receive.message ? receive : undefined;
}

/** Whether the item at `index` creates the receiver of a level message that follows it. */
function createsByMessage(items: readonly SegmentItem[], index: number): boolean {
  const item = items[index];
  if (item?.kind !== 'create') return false;
  const message = levelReceive(items, index + 1)?.message;
  return message?.to === item.participant && message.from !== message.to;
}

/** Walks a chart from top to bottom, and plans a row for each thing in it. */
export class RowPlanner {
  readonly #plan: Plan;
  readonly #ghosts: Ghosts;
  readonly #highlightClosers: (() => void)[] = [];
  #shelf: Shelf = { boxes: [] };

  constructor(plan: Plan, findings: readonly JudgedFinding[]) {
    this.#plan = plan;
    this.#ghosts = new Ghosts(plan, findings);
  }

  /** `frame` is that of the enclosing sequence, which an alternative may share. */
  fragment(fragment: Fragment, frame?: Frame): void {
    switch (fragment.kind) {
      case 'segment':
        return this.#segment(fragment);
      case 'sequence': {
        const own = fragment.frame && new Frame(this.#plan);
        if (fragment.frame) own?.section(fragment.frame);
        for (const part of fragment.parts) this.fragment(part, own ?? frame);
        return own?.close();
      }
      case 'alternative':
        return this.#branches(fragment.branches, fragment.sharesFrame ? frame : undefined);
      case 'parallel':
        return this.#branches(fragment.branches);
      case 'loop':
        return this.#branches([{ ...fragment, keyword: loopKeyword(fragment) }]);
      case 'exit':
        return this.#branches([fragment]);
      case 'reference':
        return planReference(this.#plan, fragment);
      case 'graph':
        return planGraph(this.#plan, fragment);
    }
  }

  #branches(branches: readonly Branch[], shared?: Frame): void {
    const frame = shared ?? new Frame(this.#plan);
    for (const branch of branches) {
      frame.section(branch);
      this.fragment(branch.body);
    }
    if (!shared) frame.close();
  }

  #segment({ items, orderings, orderGates = [] }: Segment): void {
    items.forEach((item, index) => this.#item(item, items, index));
    for (const ordering of orderings) planOrdering(this.#plan, ordering);
    for (const gate of orderGates) planOrderGate(this.#plan, gate);
  }

  #item(item: SegmentItem, items: readonly SegmentItem[], index: number): void {
    const plan = this.#plan;
    switch (item.kind) {
      case 'send':
        return this.#messageEnd(item, items, index);
      case 'receive': {
        const drawnWithSend = levelReceive(items, index - 1) !== undefined;
        if (!drawnWithSend) this.#messageEnd(item, items, index);
        return this.#ghosts.planAfter(item, drawnWithSend || item.message.delivery === 'found');
      }
      case 'action':
        return item.arrow ? planSelfMessage(plan, [item, item], item.label, item.arrow) : planAction(plan, item);
      case 'timer':
        return planTimer(plan, item);
      case 'note':
        return planNote(plan, item);
      case 'condition':
        if (items[index - 1]?.kind !== 'condition') this.#shelf = { boxes: [] };
        return planCondition(plan, item, this.#shelf);
      case 'create':
        return planCreation(plan, item.participant, !createsByMessage(items, index));
      case 'destroy':
        return planDestruction(plan, item);
      case 'activate':
        return planActivation(plan, item.participant);
      case 'deactivate':
        return planDeactivation(plan, item.participant);
      case 'highlight-start':
        return void this.#highlightClosers.push(openHighlight(plan, item.color));
      case 'highlight-end':
        return this.#highlightClosers.pop()?.();
    }
  }

  #messageEnd(end: MessageEnd, items: readonly SegmentItem[], index: number): void {
    const plan = this.#plan;
    const { arrow, delivery, from, to, label } = end.message;
    const receive = levelReceive(items, index);
    if (!arrow) {
      // The reply within a two-way arrow happens on that arrow.
      for (const event of receive ? [end, receive] : [end]) {
        const lane = plan.use(event.participant);
        plan.rows.push((sheet) => sheet.happen(event, lane, sheet.lastY));
      }
    } else if (end.message.gate !== undefined) planMessageGate(plan, end, arrow);
    else if (end.message.inFlight) planInFlight(plan, end, arrow);
    else if (delivery !== 'complete') planLooseEnd(plan, end, arrow);
    else if (!receive) planSlantEnd(plan, end, arrow);
    else if (from === to) planSelfMessage(plan, [end, receive], label, arrow);
    else planLevelMessage(plan, end, receive, arrow, createsByMessage(items, index - 1));
  }
}
