import type { SyntaxNode } from '../../../syntax/parse.js';
import type { Edit, Reach, Strength } from '../suite.js';

export interface Declaration {
  /** The whole test, with what decorates it. */
  node: SyntaxNode;
  /** Its function. */
  body: SyntaxNode;
  name: string;
  /** As far as its markers say. */
  runs: Reach;
  generated?: boolean;
  exclusive?: boolean;
  /** The tables that supply its parameters. */
  tables?: SyntaxNode[];
}

/** What an assertion says. A Rust macro's argument is a run of tokens, hence the lists. */
export interface Claim {
  strength: Strength;
  equates?: boolean;
  subject?: SyntaxNode[];
  expected?: SyntaxNode[];
  falsify?: Edit;
}

/** How one language writes tests. */
export interface Dialect {
  declarations: (root: SyntaxNode) => Declaration[];
  /** The types of node that `claim` is asked about. */
  claimTypes: string[];
  claim: (node: SyntaxNode) => Claim | undefined;
}
