import { asCode, type Finding, foldSpace, inputError, type SettingEntry, suggestOneOf } from '@msclint/core';

const VIEWS = ['automaton', 'communication'] as const;

export const VIEW_KEYS: readonly string[] = ['view', 'participant'];

/** What `::msc{ref=…}` is to derive from a chart and draw in its place. */
export interface ViewRequest {
  readonly kind: (typeof VIEWS)[number];
  /** As the author wrote it: not yet known to be one. */
  readonly participant?: string;
}

/** Undefined where the attributes ask for no view, or for one that does not exist, which is added to `problems`. */
export function readView(entries: readonly SettingEntry[], problems: Finding[]): ViewRequest | undefined {
  const [view, participant] = VIEW_KEYS.map((key) => entries.find((entry) => entry.key === key));
  const refuse = ({ range }: SettingEntry, message: string, remedy: string): undefined =>
    void problems.push(inputError('settings', range, message, remedy));
  const kind = VIEWS.find((name) => name === view?.value);
  if (view && !kind) {
    const message = view.value === '' ? '`view` has no value.' : `${asCode(view.value)} is not a value of \`view\`.`;
    return refuse(view, message, suggestOneOf(view.value, VIEWS));
  }
  if (!participant) return kind && { kind };
  if (kind !== 'automaton')
    return refuse(
      participant,
      '`participant` goes only with `view=automaton`.',
      'write `view=automaton`, or remove `participant`.',
    );
  const name = foldSpace(participant.value);
  if (name !== '') return { kind, participant: name };
  return refuse(participant, '`participant` has no value.', 'name one, or remove it to draw them all.');
}
