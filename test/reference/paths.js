// Lists the paths of a random specification, with references flattened and loops unrolled.
// A path is { term, ending }. A term is { rows, transport }, { sequence: terms }, { parallel: terms },
// { scope, inner: term } round a chart or a loop, or a mark that the path passes: { choice: line }, { head: line }
// or { enters: id }.

export class TooManyPaths extends Error {}

const MOST_PATHS = 300;
const EMPTY = { term: { sequence: [] }, ending: 'done' };

function capped(paths) {
  if (paths.length > MOST_PATHS) throw new TooManyPaths();
  return paths;
}

/** Only a path that is `done` goes on. One that took a `break` is an `exit`, and one that never ends is `cut`. */
function followedBy(paths, rest) {
  return capped(
    paths.flatMap((first) =>
      first.ending === 'done'
        ? rest.map(({ term, ending }) => ({ term: { sequence: [first.term, term] }, ending }))
        : first,
    ),
  );
}

const passing = (mark, paths) => followedBy([{ term: mark, ending: 'done' }], paths);
const scoped = (scope, paths) => paths.map(({ term, ending }) => ({ term: { scope, inner: term }, ending }));
const caught = (paths) => paths.map((path) => (path.ending === 'exit' ? { ...path, ending: 'done' } : path));

/** Each chart under each transport that it is used with, as { id, paths }. */
export function listUses(charts, defaults) {
  const uses = new Map();

  function chartPaths(id, inherited) {
    const { settings, body, graph } = charts.find((chart) => chart.id === id);
    const transport = { ...inherited, ...settings };
    const key = `${id} ${transport.channels} ${transport.receives}`;
    if (!uses.has(key))
      uses.set(key, {
        id,
        paths: scoped('chart', graph ? graphPaths(graph, transport) : caught(bodyPaths(body, transport))),
      });
    return uses.get(key).paths;
  }

  const entering = (id, transport) => passing({ enters: id }, chartPaths(id, transport));

  function bodyPaths(body, transport) {
    return body.reduce((paths, statement) => followedBy(paths, statementPaths(statement, transport)), [EMPTY]);
  }

  function statementPaths(statement, transport) {
    if (statement.type === 'rows') return [{ term: { ...statement, transport }, ending: 'done' }];
    if (statement.type === 'ref') return entering(statement.id, transport);
    const branches = statement.branches.map((branch) => bodyPaths(branch, transport));
    const [first, ...others] = branches;
    const [line, secondLine] = statement.lines;
    const choice = { choice: line };
    switch (statement.type) {
      case 'alt':
      case 'opt':
        return passing(choice, [...branches.flat(), ...(others.length === 0 ? [EMPTY] : [])]);
      case 'critical':
        return secondLine ? followedBy(first, passing({ choice: secondLine }, [EMPTY, ...others.flat()])) : first;
      case 'break':
        return passing(choice, [EMPTY, ...followedBy(first, [{ ...EMPTY, ending: 'exit' }])]);
      case 'par':
        return branches.reduce((left, right) =>
          capped(
            left.flatMap((a) =>
              right.map((b) => ({
                term: { parallel: [a.term, b.term] },
                ending: a.ending === 'done' ? b.ending : a.ending,
              })),
            ),
          ),
        );
      default: {
        const [min, max] = (statement.times ?? [1]).map((bound) => bound ?? undefined);
        const top = max === undefined ? passing({ head: line }, first) : first;
        const round = max === 1 || max === min ? top : followedBy(top, passing(choice, [EMPTY]));
        const all = [];
        let rounds = [EMPTY];
        for (let count = 0; count <= (max ?? Math.max(min, 3)); count++) {
          if (count > 0)
            rounds = followedBy(
              rounds.filter(({ ending }) => ending === 'done'),
              round,
            );
          all.push(...rounds.filter(({ ending }) => count >= min || ending !== 'done'));
        }
        return scoped('loop', min === 0 ? passing(choice, caught(all)) : capped(caught(all)));
      }
    }
  }

  function graphPaths({ nodes, edges, startLine }, transport) {
    const bodies = nodes.map(({ id, line }) => passing({ head: line }, id ? entering(id, transport) : [EMPTY]));
    const onwardFrom = (node, visited) => {
      const next = new Set(edges.filter(([from]) => from === node).map(([, to]) => to));
      const allowed = [...next].filter((to) => visited.filter((each) => each === to).length < 3);
      const onward =
        allowed.length === 0
          ? [{ ...EMPTY, ending: 'cut' }]
          : capped(
              allowed.flatMap((to) => (to < 0 ? EMPTY : followedBy(bodies[to], onwardFrom(to, [...visited, to])))),
            );
      return next.size > 1 ? passing({ choice: nodes[node]?.line ?? startLine }, onward) : onward;
    };
    return onwardFrom(-1, []);
  }

  const referred = JSON.stringify(charts.map(({ body, graph }) => [body, graph]));
  for (const { id } of charts) if (!referred.includes(`"id":"${id}"`)) chartPaths(id, defaults);
  return [...uses.values()];
}
