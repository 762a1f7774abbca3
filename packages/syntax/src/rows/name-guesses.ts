import { likelyMeant, type Participant } from '@msclint/core';

/** The declared participant that an undeclared name probably stands for. */
export interface Guess {
  readonly kind: 'label' | 'case' | 'spelling' | 'alias';
  readonly meant: string;
  readonly isCertain: boolean;
}

export function guessOf(name: string, declared: readonly Participant[]): Guess | undefined {
  const only = (kind: Guess['kind'], isCertain: boolean, fits: (other: Participant) => boolean): Guess | undefined => {
    const [first, second] = declared.filter(fits);
    return first && !second ? { kind, meant: first.name, isCertain } : undefined;
  };
  const [folded, bare] = [name.toLowerCase(), squeezed(name)];
  return (
    only('label', true, ({ label }) => label === name) ??
    only('case', true, (other) => other.name.toLowerCase() === folded) ??
    only('label', true, ({ label }) => squeezed(label) === bare) ??
    only('alias', false, (other) => other.name.startsWith(name) && /^\s+as\s/i.test(other.name.slice(name.length))) ??
    only('label', false, ({ label }) => squeezed(label.replace(/[(\n].*/s, '')) === bare) ??
    only('spelling', false, (other) => isSlipFor(name, other.name) || isSlipFor(name, other.label))
  );
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s"_]/g, '');
}

/** Short names are all close to each other, and so are those of a series, such as `Node1` and `NodeB`. */
function isSlipFor(name: string, other: string): boolean {
  const stem = (text: string): string => text.replace(/(?:\d+|(?<=[a-z\s_])[A-Z])$/, '');
  const isAboutAsLong = Math.abs(name.length - other.length) < 3;
  return name.length > 3 && isAboutAsLong && stem(name) !== stem(other) && likelyMeant(name, [other]) !== undefined;
}
