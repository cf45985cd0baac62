import { Refusal } from '../errors/refusal.js';
import type { CheckName } from './check-names.js';
import type { CheckInput, Problem } from './checks/check.js';
import { CHECKS } from './checks/table.js';
import { isCode, isTest } from './paths.js';
import type { CheckResult, Omission, ScanFinding } from './result.js';
import { visitFiles } from './tree/unreadable.js';

/** A check's result before its findings have been filtered, and so before it has a status. */
export interface CheckRun extends Omit<CheckResult, 'status'> {
  findings: ScanFinding[];
}

export async function runCheck(
  name: CheckName,
  scope: Omit<CheckInput, 'each' | 'note'>,
): Promise<CheckRun> {
  const check = CHECKS[name];
  const level = scope.settings.levels[name];
  const advisory = level === 'fail' || level === 'advisory' ? level === 'advisory' : check.advisory;
  const relevant = scope.files.filter((path) => !(check.productionOnly && isTest(path)));
  const incomplete: Omission[] = [];
  const notes = new Set<string>();

  const problems = await check
    .run({
      ...scope,
      files: relevant.filter(check.supports),
      each: (paths, visit) => visitFiles(paths, incomplete, visit),
      note: (text) => notes.add(text),
    })
    .catch((error: unknown): Problem[] => {
      // Git failed, so nothing is known about any file.
      if (!(error instanceof Refusal)) throw error;
      incomplete.push({ reason: error.message });
      return [];
    });

  const findings = problems.map(async (problem) => ({
    check: name,
    path: problem.path,
    line: problem.line,
    endLine: problem.endLine ?? problem.line,
    symbol: problem.symbol ?? (await scope.tree.symbolAt(problem.path, problem.line)),
    subject: problem.subject,
    message: problem.message,
    advisory: advisory || problem.advisory === true,
  }));
  const deleted = scope.changes
    .filter(({ kind }) => check.coversDeleted && kind === 'deleted')
    .map(({ path }) => path);
  const inScope = [...relevant, ...deleted];
  return {
    name,
    advisory,
    covered: inScope.filter(
      (path) =>
        check.supports(path) && !incomplete.some((omitted) => (omitted.path ?? path) === path),
    ),
    notCovered: inScope.filter((path) => isCode(path) && !check.supports(path)),
    incomplete,
    notes: [...notes],
    findings: await Promise.all(findings),
  };
}
