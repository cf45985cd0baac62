import { passed } from '../engine/verdict.js';
import { shortList } from '../text/format.js';
import type { Change } from '../workspace/change.js';
import { failedWith, type Guard, type Inspection } from './guard.js';
import { alteredInlineTests } from './protection/inline-tests.js';
import { Protection } from './protection/protection.js';

export interface Violation {
  change: Change;
  reason: string;
  /** Not even a person at a gate may allow it. */
  fixed: boolean;
}

function frozenInline(tests: readonly string[]): string | undefined {
  if (tests.length === 0) return undefined;
  return `the tests in it are frozen (${shortList(tests)}); the rest of the file may change`;
}

export async function protectedChanges(inspection: Inspection): Promise<Violation[]> {
  const protection = new Protection(inspection);
  const inline = inspection.loop.guards.protect.includes('tests')
    ? await alteredInlineTests(inspection)
    : undefined;
  const violations: Violation[] = [];
  for (const change of inspection.changes) {
    const altered = protection.coversTests(change.path) ? (inline?.get(change.path) ?? []) : [];
    const reason = (await protection.ofChange(change, inspection.tree)) ?? frozenInline(altered);
    if (reason) violations.push({ change, reason, fixed: protection.isFixed(change.path) });
  }
  return violations;
}

/** Always on, since the loopfile is always protected. */
export const protect: Guard = {
  name: 'protect',
  isOn: () => true,
  async inspect(inspection) {
    const globs = inspection.loop.guards.protect;
    const violations = await protectedChanges(inspection);
    if (violations.length === 0) {
      return globs.length > 0
        ? { judgement: passed('No protected file changed.'), undo: [] }
        : undefined;
    }
    const newTests = globs.includes('tests') ? ' New tests are welcome, in new files.' : '';
    const judgement = failedWith(
      'Protected files were changed, and have been put back as they were:',
      violations.map(({ change, reason }) => ({
        path: change.path,
        message: `${change.kind}, but ${reason}`,
      })),
      `Reach the goal without these changes.${newTests}`,
    );
    return { judgement, undo: violations.map(({ change }) => change) };
  },
};
