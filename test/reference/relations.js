/** A relation on 0..size-1, as a matrix. */
export function relation(size, holds) {
  return Array.from({ length: size }, (_row, a) => Array.from({ length: size }, (_column, b) => holds(a, b)));
}

/** Warshall's transitive closure. */
export function closure(matrix) {
  const closed = matrix.map((row) => [...row]);
  for (let via = 0; via < closed.length; via++) {
    for (const row of closed) {
      if (row[via]) for (let b = 0; b < row.length; b++) row[b] ||= closed[via][b];
    }
  }
  return closed;
}
