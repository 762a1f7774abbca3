// Lists the paths of a random specification, with references flattened and loops unrolled.
// A path is { term, ending }. A term is { rows, transport }, { sequence: terms } or { parallel: terms }.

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

const caught = (paths) => paths.map((path) => (path.ending === 'exit' ? { ...path, ending: 'done' } : path));

/** Each chart under each transport that it is used with, as { id, paths }. */
export function listUses(charts, defaults) {
  const uses = new Map();

  function chartPaths(id, inherited) {
    const { settings, body, graph } = charts.find((chart) => chart.id === id);
    const transport = { ...inherited, ...settings };
    const key = `${id} ${transport.channels} ${transport.receives}`;
    if (!uses.has(key))
      uses.set(key, { id, paths: graph ? graphPaths(graph, transport) : caught(bodyPaths(body, transport)) });
    return uses.get(key).paths;
  }

  function bodyPaths(body, transport) {
    return body.reduce((paths, statement) => followedBy(paths, statementPaths(statement, transport)), [EMPTY]);
  }

  function statementPaths(statement, transport) {
    if (statement.type === 'rows') return [{ term: { ...statement, transport }, ending: 'done' }];
    if (statement.type === 'ref') return chartPaths(statement.id, transport);
    const branches = statement.branches.map((branch) => bodyPaths(branch, transport));
    const [first, ...others] = branches;
    switch (statement.type) {
      case 'alt':
      case 'opt':
        return [...branches.flat(), ...(others.length === 0 ? [EMPTY] : [])];
      case 'critical':
        return followedBy(first, [EMPTY, ...others.flat()]);
      case 'break':
        return [EMPTY, ...followedBy(first, [{ ...EMPTY, ending: 'exit' }])];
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
        const [min, max] = statement.times ?? [1];
        const all = [];
        let rounds = [EMPTY];
        for (let count = 0; count <= (max ?? Math.max(min, 3)); count++) {
          if (count > 0)
            rounds = followedBy(
              rounds.filter(({ ending }) => ending === 'done'),
              first,
            );
          all.push(...rounds.filter(({ ending }) => count >= min || ending !== 'done'));
        }
        return capped(caught(all));
      }
    }
  }

  function graphPaths({ nodes, edges }, transport) {
    const bodies = nodes.map(({ id }) => (id ? chartPaths(id, transport) : [EMPTY]));
    const onwardFrom = (node, visited) => {
      const next = new Set(edges.filter(([from]) => from === node).map(([, to]) => to));
      const allowed = [...next].filter((to) => visited.filter((each) => each === to).length < 3);
      if (allowed.length === 0) return [{ ...EMPTY, ending: 'cut' }];
      return capped(
        allowed.flatMap((to) => (to < 0 ? EMPTY : followedBy(bodies[to], onwardFrom(to, [...visited, to])))),
      );
    };
    return onwardFrom(-1, []);
  }

  const referred = JSON.stringify(charts.map(({ body, graph }) => [body, graph]));
  for (const { id } of charts) if (!referred.includes(`"id":"${id}"`)) chartPaths(id, defaults);
  return [...uses.values()];
}
