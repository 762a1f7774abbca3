// What a specification allows, read off its term without any automaton.
// A scenario, or `words`, maps each participant to the keys of its letters in order.
import * as fc from 'fast-check';

/** A specification with more is left out of the property test. */
const MOST_SCENARIOS = 400;

const distinct = (list) => [...new Map(list.map((each) => [JSON.stringify(each), each])).values()];

/**
 * Follows the paths of `term` from each of `places`, and returns where they get to. `algebra` says what one event and a
 * parallel block do to a place. Places that take a `break` go to `exits`.
 */
function follow(term, places, algebra, exits) {
  const onward = (part, from, out = exits) => follow(part, from, algebra, out);
  fc.pre(places.length <= MOST_SCENARIOS);
  if (places.length === 0) return [];
  if (term.event) return places.flatMap((place) => algebra.event(place, term.event));
  if (term.sequence) return term.sequence.reduce((from, part) => onward(part, from), places);
  if (term.choice) return distinct(term.choice.flatMap((branch) => onward(branch, places)));
  if (term.parallel?.length === 1) return onward(term.parallel[0], places);
  if (term.parallel) return distinct(places.flatMap((place) => algebra.parallel(place, term.parallel)));
  const ends = [];
  const seen = new Set();
  const fresh = (at, list) => list.filter((place) => seen.size < seen.add(JSON.stringify([at, place])).size);
  if (term.exit) exits.push(...places);
  if (term.scope) ends.push(...onward(term.scope, places, ends));
  for (let round = 0, at = places; term.loop && at.length > 0; round++) {
    if (round >= term.min) ends.push(...at);
    if (round === term.max) break;
    at = fresh(term.max === Infinity ? Math.min(round + 1, term.min) : round, onward(term.loop, at, ends));
  }
  const agenda = term.nodes ? [[-1, places]] : [];
  for (const [node, at] of agenda) {
    for (const [, to] of term.edges.filter(([from]) => from === node)) {
      if (to < 0) ends.push(...at);
      else if (at.length > 0) agenda.push([to, onward(term.nodes[to], fresh(to, at))]);
    }
  }
  return distinct(ends);
}

/**
 * Whether one path gives each participant in `words` its word or, with `mayGoOn`, a word that starts so.
 * For each participant, a place has the positions that are matched, and the position that the next must come after.
 */
export function isSpecified({ term }, words, mayGoOn = false) {
  const cast = Object.keys(words);
  const isDone = (place) => place.every(({ used }, index) => used.length === words[cast[index]].length);
  let hasMatchedAll = cast.every((who) => words[who].length === 0);
  const matching = (isInterleaved) => ({
    event(place, { who, key }) {
      const index = cast.indexOf(who);
      if (index < 0) return [place];
      const { used, last } = place[index];
      const word = words[who];
      // Outside a parallel block, no other branch can fill a gap.
      const isFree = (at) => at > last && !used.includes(at) && (isInterleaved || at === used.length);
      const next = [...word.keys()]
        .filter((at) => word[at] === key && isFree(at))
        .map((at) => place.with(index, { used: [...used, at].toSorted((a, b) => a - b), last: at }));
      hasMatchedAll ||= next.some(isDone);
      if (mayGoOn && (isInterleaved || used.length === word.length))
        next.push(place.with(index, { used, last: word.length }));
      return next;
    },
    parallel: (start, branches) =>
      branches.reduce(
        (places, branch) =>
          distinct(
            places.flatMap((sofar) => {
              const from = sofar.map(({ used }, index) => ({ used, last: start[index].last }));
              return follow(branch, [from], matching(true)).map((end) =>
                end.map(({ used, last }, index) => ({ used, last: Math.max(last, sofar[index].last) })),
              );
            }),
          ),
        [start],
      ),
  });
  const ends = follow(term, [cast.map(() => ({ used: [], last: -1 }))], matching(false));
  return mayGoOn ? hasMatchedAll : ends.some(isDone);
}

function shuffles([a, ...left], [b, ...right]) {
  if (!a || !b) return [[a, ...left, b, ...right].filter(Boolean)];
  const all = [
    ...shuffles(left, [b, ...right]).map((rest) => [a, ...rest]),
    ...shuffles([a, ...left], right).map((rest) => [b, ...rest]),
  ];
  fc.pre(all.length <= MOST_SCENARIOS);
  return all;
}

/** Every scenario of a finite specification. */
export function listScenarios({ term, participants }) {
  const empty = Object.fromEntries(participants.map((who) => [who, []]));
  const capped = (list) => {
    fc.pre(list.length <= MOST_SCENARIOS);
    return list;
  };
  const combined = (a, b, join) =>
    participants.reduce(
      (list, who) => capped(list.flatMap((words) => join(a[who], b[who]).map((word) => ({ ...words, [who]: word })))),
      [empty],
    );
  const listing = {
    event: (words, { who, key }) => [{ ...words, [who]: [...words[who], key] }],
    parallel: (start, branches) =>
      branches
        .map((branch) => follow(branch, [empty], listing))
        .reduce((left, right) => capped(distinct(left.flatMap((a) => right.flatMap((b) => combined(a, b, shuffles))))))
        .flatMap((words) => combined(start, words, (a, b) => [[...a, ...b]])),
  };
  return capped(follow(term, [empty], listing));
}
