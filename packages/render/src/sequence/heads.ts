import type { Participant, ParticipantKind } from '@msclint/core';
import type { Element } from 'hast';
import { element } from '../elements.ts';
import { centredOn, centreOf, type Rect, type Size } from '../svg/geometry.ts';
import { at, path, rectangle } from '../svg/shapes.ts';
import { drawLabel, type Label, measureLabel } from '../text/label.ts';

/** The box that names a participant. */
export interface Head extends Size {
  readonly label: Label;
  readonly icon: string | undefined;
}

const ICON = { width: 18, height: 18 };
const ICON_ROOM = ICON.width + 5;

function ring(radius: number): string {
  return `a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0-${2 * radius} 0`;
}

/** UML's symbols, as paths from the icon's top left corner. */
const ICONS: Readonly<Record<ParticipantKind, string | undefined>> = {
  participant: undefined,
  actor: `m6 3${ring(3)}m3 3v6l-4 6m4-6l4 6m-10-9h12`,
  boundary: `m0 3v12m0-6h5${ring(6)}`,
  control: `m2 10${ring(7)}m9-10l-4 3 4 3`,
  entity: `m2 8${ring(7)}m0 9h14`,
  database: 'm2 4a7 3 0 0 0 14 0a7 3 0 0 0-14 0v10a7 3 0 0 0 14 0v-10',
  collections: 'm1 6h12v10h-12zm4 0v-4h12v10h-4',
  queue: 'm15 4a3 5 0 0 0 0 10a3 5 0 0 0 0-10h-12a3 5 0 0 0 0 10h12',
};

export function measureHead(participant: Participant): Head {
  const label = measureLabel(participant.label, 130, { bold: true, flushLeft: false });
  const icon = ICONS[participant.kind];
  const width = Math.max(56, label.width + 20 + (icon ? ICON_ROOM : 0));
  return { label, icon, width: width + (width % 2), height: Math.max(30, label.height + 12) };
}

export function drawHead({ label, icon }: Head, box: Rect): Element {
  const { x, y } = centreOf(box);
  const text = centredOn({ x: x + (icon ? ICON_ROOM / 2 : 0), y }, label);
  const symbol = icon ? [path(`M${at({ x: text.x - ICON_ROOM, y: y - ICON.height / 2 })}${icon}`)] : [];
  return element('g', {}, [rectangle(box, 5, 'box', 'head'), ...symbol, ...drawLabel(label, text)]);
}
