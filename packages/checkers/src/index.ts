export { check, type Checked, type CheckOptions, type FileOptions } from './check.ts';
export type { Entry } from './ledger.ts';
export { atLevel } from './levels.ts';
export type { Rule, RuleName } from './rule.ts';
export { RULES } from './rules/index.ts';
