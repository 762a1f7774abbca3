import type { ElementContent } from 'hast';
import { element, textNode } from '../elements.ts';

const CODE_SPAN = /`([^`]+)`/g;

export function withCodeSpans(sentence: string): ElementContent[] {
  return sentence.split(CODE_SPAN).flatMap((piece, index): ElementContent[] => {
    if (piece === '') return [];
    return [index % 2 === 0 ? textNode(piece) : element('code', {}, [textNode(piece)])];
  });
}

export function withoutCodeSpans(sentence: string): string {
  return sentence.replace(CODE_SPAN, '$1');
}
