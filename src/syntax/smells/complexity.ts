import { FUNCTIONS, isFunction, lineOf } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';

export interface FunctionComplexity {
  line: number;
  endLine: number;
  /** Cyclomatic: one, plus one for each branch. A nested function is counted by itself. */
  complexity: number;
}

// Keywords are node types too, and they are much the same in every grammar.
// prettier-ignore
const BRANCHES = [
  'if', 'elif', 'for', 'while', 'case', 'catch', 'except', '&&', '||', '??', 'and', 'or',
  'ternary_expression', 'match_arm',
];

export function readComplexity(root: SyntaxNode): FunctionComplexity[] {
  const found: FunctionComplexity[] = [];
  const enclosing: { end: number; counted: FunctionComplexity }[] = [];
  for (const node of root.descendantsOfType([...FUNCTIONS, ...BRANCHES])) {
    while ((enclosing.at(-1)?.end ?? Infinity) <= node.startIndex) enclosing.pop();
    const innermost = enclosing.at(-1);
    if (isFunction(node)) {
      const counted = { line: lineOf(node), endLine: node.endPosition.row + 1, complexity: 1 };
      found.push(counted);
      enclosing.push({ end: node.endIndex, counted });
    } else if (innermost) {
      innermost.counted.complexity++;
    }
  }
  return found;
}
