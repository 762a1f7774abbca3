export { startsMscgen } from './opening.ts';
export { readMscgen } from './read.ts';
