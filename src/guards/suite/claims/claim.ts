import type { SyntaxNode } from '../../../syntax/parse.js';
import type { Edit } from '../edits.js';
import type { Strength } from '../suite.js';

/** What an assertion says. A Rust macro's argument is a run of tokens, hence the lists. */
export interface Claim {
  strength: Strength;
  equates?: boolean;
  subject?: SyntaxNode[];
  expected?: SyntaxNode[];
  falsify?: Edit;
}

/** How a language turns an expectation into a false one. */
export interface Falsifier {
  not: (condition: string) => string;
  /** A value unequal to the given one. A typed language has no such expression. */
  other?: (value: SyntaxNode) => string;
  /** A bound that nothing meets, in a language whose objects can claim to meet every bound. */
  unreachable?: string;
}

export const negateWithBang = (condition: string): string => `!(${condition})`;
