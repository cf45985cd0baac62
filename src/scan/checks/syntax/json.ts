import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Damage } from '../../../syntax/outline/damage.js';
import { nameOf } from '../../paths.js';

export function jsonDamage(path: string, text: string): Damage | undefined {
  // Many tools allow comments and trailing commas in their JSON. npm does not.
  const lenient = nameOf(path) !== 'package.json';
  let damage: Damage | undefined;
  visit(
    text,
    {
      onError(code, _offset, _length, row) {
        damage ??= { line: row + 1, problem: printParseErrorCode(code) };
      },
    },
    { allowTrailingComma: lenient, disallowComments: !lenient, allowEmptyContent: lenient },
  );
  return damage;
}
