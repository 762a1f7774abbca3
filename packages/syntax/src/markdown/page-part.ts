import type { Range, Settings } from '@msclint/core';
import type { Block } from '../block.ts';
import type { ViewRequest } from './view.ts';

/** Something in a page that msclint reads. Plain data, so two readings of a page can be compared. */
export type PagePart =
  | { readonly kind: 'chart'; readonly block: Block }
  /** `:::msc`, whose charts are parts of their own. */
  | { readonly kind: 'group' }
  /** `:msc[id]` */
  | { readonly kind: 'link'; readonly id: string; readonly range: Range }
  /** `::msc{ref=id}`, where the id may also be the name of a protocol. */
  | {
      readonly kind: 'repeat';
      readonly id: string;
      readonly title?: string;
      readonly view?: ViewRequest;
      readonly range: Range;
    }
  /** `::msc{src=path}` */
  | { readonly kind: 'include'; readonly path: string; readonly settings: Settings; readonly range: Range }
  | { readonly kind: 'report' }
  /** A directive that cannot be read. The page's problems say why. */
  | { readonly kind: 'faulty' };
