import { quoted, type Flaw, type Path } from '../document/problem.js';
import type { OneOrMore, WrittenGuards } from '../written.js';

const SLIPS: [pattern: RegExp, what: string, fix: string][] = [
  [/^[“”‘’„]/, 'is in curly quotes', 'Use straight ones.'],
  [/^[^{]*, /, 'looks like several globs', 'Write a list, such as [src/**, lib/**].'],
  [/\w\\(\w|\*\*)/, 'has a backslash', 'Use / between folders, on every system.'],
];

/** A mistyped glob matches nothing, and so would guard nothing without a word. */
export function globFlaws({ protect, scope, holdout }: WrittenGuards): Flaw[] {
  const inMap = typeof protect === 'object' && !Array.isArray(protect);
  return [
    ...(inMap ? slips(['protect', 'paths'], protect.paths) : slips(['protect'], protect)),
    ...slips(['scope'], scope),
    ...slips(['holdout'], holdout),
  ];
}

function slips(path: Path, globs: OneOrMore = []): Flaw[] {
  if (Array.isArray(globs)) return globs.flatMap((glob, index) => slips([...path, index], glob));
  return SLIPS.filter(([pattern]) => pattern.test(globs)).map(([, what, fix]) => ({
    path,
    message: `The glob ${quoted(globs)} ${what}, so it would match nothing.`,
    fix,
  }));
}
