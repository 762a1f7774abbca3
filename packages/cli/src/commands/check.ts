import { checkFormat, parseFlags } from '../flags.ts';
import { jsonReport } from '../json-report.ts';
import { exitStatus, printPretty, VERIFICATION_FLAGS, verify } from '../verification.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseFlags(args, {
    ...VERIFICATION_FLAGS,
    format: { type: 'string', default: 'pretty' },
  });
  checkFormat(values.format, ['pretty', 'json']);
  const verification = verify(positionals, values);
  if (values.format === 'json') process.stdout.write(`${JSON.stringify(jsonReport(verification.outcome))}\n`);
  else printPretty(verification);
  return exitStatus(verification);
}
