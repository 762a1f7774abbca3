// What the grammar gives. Places are offsets into the text.

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Name extends Span {
  readonly text: string;
}

export type Instances = readonly Name[] | 'all';

/** Where a message or a general ordering leads. `inner` is a gate of a reference or an inline expression. */
export type Address =
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'env'; readonly gate: string }
  | { readonly kind: 'inner'; readonly name: Name; readonly gate: string };

export interface Order {
  readonly side: 'before' | 'after';
  readonly target: Address;
}

export interface MessageContent {
  readonly kind: 'send' | 'receive';
  readonly verb: 'out' | 'in' | 'call' | 'receive' | 'replyout' | 'replyin';
  readonly id: { readonly name: string; readonly instance?: string; readonly parameters: string | null };
  readonly address: Address | { readonly kind: 'loose'; readonly peer: Name | null };
  /** The first word of the address as it is spelt, unless it is quoted. */
  readonly word: Name | null;
}

type EventContent = { readonly orders: readonly Order[]; readonly name?: Name } & (
  | MessageContent
  | { readonly kind: 'action'; readonly label: string }
  | { readonly kind: 'timer'; readonly operation: 'start' | 'stop' | 'timeout'; readonly timer: string }
  | { readonly kind: 'create'; readonly created: Name; readonly label: string }
);

export type Operator = 'alt' | 'par' | 'seq' | 'opt' | 'loop' | 'exc';

export interface Bounds {
  readonly min: Name;
  readonly max: Name;
}

export type Expression =
  | { readonly kind: 'chart'; readonly name: Name; readonly renames: boolean }
  | {
      readonly kind: 'operation';
      readonly operator: Operator;
      readonly bounds?: Bounds | null;
      readonly operands: readonly Expression[];
    };

export interface TimePoint {
  readonly absolute: boolean;
  readonly text: string;
}

export interface Interval extends Span {
  readonly low: TimePoint | null;
  readonly high: TimePoint | null;
  readonly closed: boolean;
}

export interface TimeConstraint {
  readonly target: Name | null;
  readonly intervals: readonly Interval[];
}

type Timed = { readonly timing: readonly TimeConstraint[] };
type Connected = { readonly next: readonly Name[] | null };
type Shared = { readonly shared: Instances | null };
type Bare<Kind> = Kind extends string ? { readonly kind: Kind } : never;

type Content =
  | EventContent
  | Bare<'document' | 'declaration' | 'endmsc' | 'endinstance' | 'concurrent' | 'endconcurrent' | 'stop'>
  | Bare<'method' | 'endmethod' | 'suspension' | 'endsuspension' | 'final' | 'blank'>
  | { readonly kind: 'unreadable'; readonly opensMsc: boolean; readonly tooDeep: boolean }
  | (Bare<'msc' | 'label'> & { readonly name: Name })
  | { readonly kind: 'inst'; readonly names: readonly Name[] }
  | { readonly kind: 'instance'; readonly words: readonly Name[] }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'gate'; readonly name: string; readonly orders: readonly Order[] }
  | ({ readonly kind: 'time' } & Timed)
  | ({ readonly kind: 'condition'; readonly text: string; readonly guard: 'when' | 'otherwise' | null } & Shared &
      Connected)
  | ({ readonly kind: 'reference'; readonly id?: string; readonly expression: Expression } & Shared & Timed & Connected)
  | ({
      readonly kind: 'begin';
      readonly operator: Operator;
      readonly bounds: Bounds | null;
      readonly id?: string;
    } & Shared)
  | { readonly kind: 'separator'; readonly operator: Operator }
  | ({ readonly kind: 'end'; readonly operator: Operator } & Timed & Connected)
  | (Bare<'initial' | 'connect' | 'expr' | 'nextexpr'> & Connected);

/** `subjects` stand before the colon: instances, or the label of a node. */
export type Statement = Content & Span & { readonly subjects?: Instances; readonly comment?: string };

export type StatementOf<Kind extends Statement['kind']> = Statement & { readonly kind: Kind };

export type EventStatement = Extract<Statement, EventContent>;

export interface ParsedText {
  readonly statements: readonly Statement[];
  /** Those that start with `msc:`. Their text lacks the marks that open and close them. */
  readonly comments: readonly Name[];
}
