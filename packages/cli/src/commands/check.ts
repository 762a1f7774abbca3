import { updateBaselines } from '../baselining.ts';
import { fixAll, withFixValue } from '../fixing.ts';
import { checkFormat, parseFlags } from '../flags.ts';
import { hintsFor } from '../hints.ts';
import { jsonReport } from '../json-report.ts';
import { exitStatus, printPretty, type Verification, VERIFICATION_FLAGS, verify } from '../verification.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseFlags(withFixValue(args), {
    ...VERIFICATION_FLAGS,
    fix: { type: 'string' },
    'update-baseline': { type: 'boolean' },
    verbose: { type: 'boolean' },
    format: { type: 'string', default: 'pretty' },
  });
  checkFormat(values.format, ['pretty', 'json']);
  const verifyPaths = (): Verification => verify(positionals, values);
  let verification = values.fix === undefined ? verifyPaths() : fixAll(values.fix, verifyPaths);
  if (values['update-baseline']) {
    updateBaselines(verification);
    verification = verifyPaths();
  }
  if (values.format === 'json')
    process.stdout.write(`${JSON.stringify(jsonReport(verification.outcome, verification.sources))}\n`);
  else printPretty(verification, { isVerbose: values.verbose, hints: hintsFor(verification.outcome) });
  return exitStatus(verification);
}
