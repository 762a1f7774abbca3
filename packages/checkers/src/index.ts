export { check, type Checked, type CheckOptions } from './check.ts';
export type { Entry } from './ledger.ts';
export type { Rule } from './rule.ts';
export { RULES } from './rules/index.ts';
