import { counted, UsageError } from '@msclint/core';
import { printable, relativePath } from '@msclint/project';
import type { Verification } from './verification.ts';

/** Accepts the findings of a check, and says on standard error how each baseline has changed. */
export function updateBaselines({ parts }: Verification): void {
  if (parts.every(({ project }) => !project.options.baseline))
    throw new UsageError(
      '`--update-baseline` has no file to write. Fix: leave out `--no-baseline`, or `baseline: false` in the config.',
    );
  for (const { project, files } of parts) {
    const update = project.updateBaseline(files);
    if (!update) continue;
    const { file, total, added, removed } = update;
    const name = printable(relativePath('.', file));
    process.stderr.write(`${name} records ${counted(total, 'finding')}: ${added} added, ${removed} removed.\n`);
  }
}
