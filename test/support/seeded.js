/** The parameters of a property test. For a longer hunt, set MSCLINT_SEED and a factor in MSCLINT_RUNS. */
export function seeded(runs) {
  return { seed: Number(process.env.MSCLINT_SEED ?? 120), numRuns: runs * Number(process.env.MSCLINT_RUNS ?? 1) };
}
