// Maps from specifiers to paths: tsconfig's `paths`, and package.json's `imports` and `exports`.
import { strings, type Table } from '../manifest.js';

/** What `*` stands for in `pattern`, or undefined if the specifier does not match it. */
export function matchWildcard(pattern: string, specifier: string): string | undefined {
  const [head = '', tail] = pattern.split('*');
  if (tail === undefined) return pattern === specifier ? '' : undefined;
  if (!specifier.startsWith(head) || !specifier.endsWith(tail)) return undefined;
  return specifier.slice(head.length, specifier.length - tail.length);
}

/** The targets of every pattern that matches, under any condition. */
export function targetsIn(map: Table, specifier: string): string[] {
  return Object.entries(map).flatMap(([pattern, targets]) => {
    const match = matchWildcard(pattern, specifier);
    if (match === undefined) return [];
    return strings(targets).map((target) => target.replace('*', () => match));
  });
}
