import { printParseErrorCode, visit } from 'jsonc-parser';
import type { SyntaxProblem } from '../../../syntax/outline/syntax-error.js';
import { nameOf } from '../../paths.js';

export function jsonSyntaxError(path: string, text: string): SyntaxProblem | undefined {
  // Many tools allow comments and trailing commas in their JSON. npm does not.
  const lenient = nameOf(path) !== 'package.json';
  let syntaxError: SyntaxProblem | undefined;
  visit(
    text,
    {
      onError(code, _offset, _length, row) {
        syntaxError ??= { line: row + 1, problem: printParseErrorCode(code) };
      },
    },
    { allowTrailingComma: lenient, disallowComments: !lenient, allowEmptyContent: lenient },
  );
  return syntaxError;
}
