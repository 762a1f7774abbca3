import { asCode, counted, UsageError } from '@msclint/core';
import { fixOnce, printable, relativePath } from '@msclint/project';
import type { Verification } from './verification.ts';

/** Each round mends one fault of each chart. */
const MOST_ROUNDS = 100;

/** `--fix` may stand without a value, which the parser of flags does not allow. */
export function withFixValue(args: readonly string[]): string[] {
  return args.map((arg) => (arg === '--fix' ? '--fix=slips' : arg));
}

/** Repairs the files until nothing is left to repair, and returns their last check. It says on standard error what it changed. */
export function fixAll(scope: string, verifyAgain: () => Verification): Verification {
  if (scope !== 'slips' && scope !== 'protocol')
    throw new UsageError(`There is no ${asCode(`--fix=${scope}`)}. Fix: write \`--fix\` or \`--fix=protocol\`.`);
  let verification = verifyAgain();
  let count = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fixed = fixOnce(verification.outcome.diagnostics, verification.sources, scope === 'protocol');
    if (fixed.length === 0) break;
    for (const {
      diagnostic: { range, rule },
      repair,
    } of fixed)
      process.stderr.write(
        `${printable(`${relativePath('.', range.file)}:${range.line} fixed ${rule}: ${repair.title}.`)}\n`,
      );
    count += fixed.length;
    verification = verifyAgain();
  }
  process.stderr.write(`Made ${counted(count, 'repair')}.\n\n`);
  return verification;
}
