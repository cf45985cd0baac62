import type { Trees } from '../workspace/trees.js';

/** Both ends are included. */
export interface LineRange {
  path: string;
  from: number;
  to: number;
}

/** The lines of a file that were added or rewritten between two trees. */
export async function changedLines(
  trees: Trees,
  from: string,
  to: string,
  path: string,
): Promise<LineRange[]> {
  const diff = await trees.git.text([
    'diff-tree',
    '-r',
    '-p',
    '-U0',
    '--text',
    from,
    to,
    '--',
    path,
  ]);
  return [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)]
    .filter(([, , count]) => count !== '0')
    .map(([, start, count = '1']) => ({
      path,
      from: Number(start),
      to: Number(start) + Number(count) - 1,
    }));
}
