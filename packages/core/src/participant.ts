export type ParticipantKind =
  'participant' | 'actor' | 'boundary' | 'control' | 'entity' | 'database' | 'collections' | 'queue';

export interface Participant {
  readonly name: string;
  /** Plain text, with `\n` where the author broke the line. */
  readonly label: string;
  readonly kind: ParticipantKind;
}
