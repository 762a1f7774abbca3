/** The run cannot start: a bad flag, config or path. Its message is for the user, and names the remedy. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
