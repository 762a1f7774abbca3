export { readZ120, startsZ120 } from './read.ts';
export { writeZ120 } from './writer/write.ts';
