import { lineOf, parts } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';

/** The first place where a file does not parse. It never quotes the file, which may hold a secret. */
export interface SyntaxProblem {
  line: number;
  problem: string;
}

export function firstSyntaxError(root: SyntaxNode): SyntaxProblem | undefined {
  if (root.hasError) return firstError(root);
  return root.type === 'module' ? badIndentation(root) : undefined;
}

function firstError(node: SyntaxNode): SyntaxProblem {
  let innermost = node;
  for (let inner = faultyChild(node); inner; inner = faultyChild(inner)) innermost = inner;
  return {
    line: lineOf(innermost),
    problem: innermost.isMissing ? `Missing ${innermost.type}` : 'Unexpected code',
  };
}

const faultyChild = (node: SyntaxNode): SyntaxNode | undefined =>
  node.children.find((child) => child.hasError || child.isMissing);

/** Python's grammar lets through indentation that Python refuses. */
function badIndentation(module: SyntaxNode): SyntaxProblem | undefined {
  for (const block of [module, ...module.descendantsOfType('block')]) {
    const statements = parts(block);
    if (block !== module && statements.length === 0) {
      return { line: lineOf(block), problem: 'Expected an indented block' };
    }
    const column = statements[0]?.startPosition.column;
    const stray = statements.find(
      ({ startPosition }, index) =>
        startPosition.column !== column &&
        startPosition.row !== statements[index - 1]?.endPosition.row,
    );
    if (stray) return { line: lineOf(stray), problem: 'Unexpected indentation' };
  }
  return undefined;
}
