import { reportedWhileReading, type Rule } from '../rule.ts';

export const lostText: Rule = {
  name: 'lost-text',
  kinds: ['number-sign', 'semicolon', 'code', 'color', 'directive', 'tag'],
  summary: 'Mermaid drops or changes part of a label without an error.',
  explanation: `In a sequence diagram \`#\` starts a comment, so \`see ticket #12\` is drawn as \`see ticket\`. Readers miss the rest, and two messages that differ only there count as one type. Semicolons, \`%%{\` and tags such as \`<A>\` can take text with them too.

Write the character as its code: \`#35;\` for a number sign, and \`#59;\` for a semicolon. \`--fix\` does so where the text cannot be meant otherwise.`,
  check: reportedWhileReading('lost-text'),
};
