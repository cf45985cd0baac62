import { lineOf, parts } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';

/** The first place where a file does not parse. It never quotes the file, which may hold a secret. */
export interface Damage {
  line: number;
  problem: string;
}

export function firstDamage(root: SyntaxNode): Damage | undefined {
  if (root.hasError) return firstError(root);
  return root.type === 'module' ? badIndentation(root) : undefined;
}

function firstError(root: SyntaxNode): Damage {
  let node = root;
  for (let inner: SyntaxNode | undefined = root; inner;) {
    node = inner;
    inner = node.children.find((child) => child.hasError || child.isMissing);
  }
  return {
    line: lineOf(node),
    problem: node.isMissing ? `Missing ${node.type}` : 'Unexpected code',
  };
}

/** Python's grammar lets through indentation that Python refuses. */
function badIndentation(module: SyntaxNode): Damage | undefined {
  for (const block of [module, ...module.descendantsOfType('block')]) {
    const statements = parts(block).filter(({ type }) => type !== 'line_continuation');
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
