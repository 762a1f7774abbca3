import type { Action, Arrow, ArrowHead, Message } from '@msclint/core';

const HEADS: Readonly<Record<ArrowHead, string>> = {
  filled: '>>',
  open: ')',
  none: '>',
  cross: 'x',
  'half-top': '|\\',
  'half-bottom': '|/',
  'stick-top': '\\\\',
  'stick-bottom': '//',
};

function arrowText({ line, circles }: Partial<Arrow>, head: ArrowHead, twoWay: boolean): string {
  const shaft = line === 'dotted' ? '--' : '-';
  const circleAt = (end: Arrow['circles']): string => (circles === end || circles === 'both' ? '()' : '');
  return `${circleAt('sender')}${twoWay ? `<<${shaft}>>` : shaft + HEADS[head]}${circleAt('receiver')}`;
}

/** In Mermaid a cross means lost and an open head asynchronous, so the meaning decides before the look does. */
export function messageArrow({ arrow, delivery, asynchronous }: Message, twoWay: boolean): string {
  const drawn = arrow?.head === 'cross' || arrow?.head === 'open' ? undefined : arrow?.head;
  const head = delivery === 'lost' ? 'cross' : asynchronous ? 'open' : (drawn ?? 'filled');
  return arrowText(arrow ?? {}, head, twoWay);
}

export function actionArrow({ arrow }: Action): string {
  return arrowText(arrow ?? {}, arrow?.head ?? 'filled', arrow?.twoWay === true);
}

/** Writes the `autonumber` lines that give arrows the numbers that they had. */
export class Numbering {
  #next: number | undefined;

  linesBefore(arrow: Arrow | undefined): string[] {
    const [expected, number] = [this.#next, arrow?.number];
    this.#next = number === undefined ? undefined : number + 1;
    return number === expected ? [] : [`autonumber ${number === undefined ? 'off' : `${number} 1`}`];
  }
}
