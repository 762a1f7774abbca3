import { remembered } from '@msclint/core';
import type { Point } from '../svg/geometry.ts';
import type { Layout, Link, Route } from './placement.ts';

const TRACK_PITCH = 10;
/** Past this many, lines share tracks. */
const MOST_TRACKS = 40;

/** A track beside the column for each vertex that lines lead to. Lines to one vertex merge on its track. */
function assignTracks(links: readonly Link[]): Map<number, number> {
  const spans = new Map<number, { first: number; last: number }>();
  for (const { from, to } of links) {
    const span = remembered(spans, to, () => ({ first: to, last: to }));
    span.first = Math.min(span.first, from);
    span.last = Math.max(span.last, from);
  }
  const busyUntil: number[] = [];
  const tracks = new Map<number, number>();
  for (const [target, { first, last }] of [...spans].toSorted((a, b) => a[1].first - b[1].first)) {
    const free = busyUntil.findIndex((end) => end < first);
    const track = free >= 0 ? free : busyUntil.length < MOST_TRACKS ? busyUntil.length : target % MOST_TRACKS;
    busyUntil[track] = Math.max(busyUntil[track] ?? 0, last);
    tracks.set(target, track);
  }
  return tracks;
}

function leadsToNext({ from, to }: Link): boolean {
  return to === from + 1;
}

/** For graphs that are too large for dagre: one column in the order of the text, with lines on tracks beside it. */
export const columnLayout: Layout = (vertices, links) => {
  const outgoing = new Map<number, Link[]>();
  for (const link of links) remembered(outgoing, link.from, () => []).push(link);
  const half = vertices.reduce((most, { room }) => Math.max(most, room.width / 2), 0);
  const firstTrack = links.reduce((most, { label }) => Math.max(most, label.width + 10), half) + 18;

  const linkYs = new Map<Link, number>();
  let y = 0;
  const centres = vertices.map(({ room }, index): Point => {
    const centre = { x: 0, y: y + room.height / 2 };
    y += room.height;
    for (const link of outgoing.get(index) ?? []) linkYs.set(link, (y += link.label.height + 10));
    y += 14;
    return centre;
  });

  const tracks = assignTracks(links.filter((link) => !leadsToNext(link)));
  let right = firstTrack;
  const routes = links.map((link): Route => {
    const linkY = linkYs.get(link) ?? 0;
    const labelCentre = { x: 10 + link.label.width / 2, y: linkY - 3 - link.label.height / 2 };
    const start = { x: 0, y: (centres[link.from]?.y ?? 0) + (vertices[link.from]?.height ?? 0) / 2 };
    const targetY = centres[link.to]?.y ?? 0;
    const { width = 0, height = 0 } = vertices[link.to] ?? {};
    if (leadsToNext(link)) return { strokes: [[start, { x: 0, y: targetY - height / 2 }]], labelCentre };
    const x = firstTrack + TRACK_PITCH * (tracks.get(link.to) ?? 0);
    right = Math.max(right, x);
    const points = [start, { x: 0, y: linkY }, { x, y: linkY }, { x, y: targetY }, { x: width / 2, y: targetY }];
    return { strokes: [points], labelCentre };
  });
  return { x: -half, y: 0, width: half + right, height: y, centres, routes, bend: 5 };
};
