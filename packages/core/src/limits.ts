/** Input past one of these gets a `syntax` error that names it. */
export const LIMITS = {
  participants: 1_000,
  messages: 1_000_000,
  graphNodes: 200_000,
  /** Blocks within blocks, in one chart. */
  blockDepth: 100,
  /** Blocks and references together, across charts. */
  totalDepth: 500,
  loopBound: 1_000_000,
} as const;
