/** For tests of other rules: random charts are full of streams, on which the behavioural rules would spend their whole budget. */
export const SMALL_BUDGET = { budget: 100 };

/** The parameters of a property test. For a longer hunt, set MSCLINT_SEED and a factor in MSCLINT_RUNS. */
export function seeded(runs) {
  return { seed: Number(process.env.MSCLINT_SEED ?? 120), numRuns: runs * Number(process.env.MSCLINT_RUNS ?? 1) };
}
