import { Refusal } from '../errors/refusal.js';
import type { CheckName } from './check-names.js';
import type { Check, CheckInput, Problem } from './checks/check.js';
import { CHECKS } from './checks/table.js';
import { isCode, isTest } from './file-kinds.js';
import type { CheckResult, Omission, ScanFinding } from './result.js';
import { visitFiles } from './tree/unreadable.js';

/** A check's result before its findings have been filtered, and so before it has a status. */
export interface CheckRun extends Omit<CheckResult, 'status'> {
  findings: ScanFinding[];
}

type Scope = Omit<CheckInput, 'inEachFile' | 'note'>;

export async function runCheck(name: CheckName, scope: Scope): Promise<CheckRun> {
  const check = CHECKS[name];
  const level = scope.settings.levels[name];
  const advisory = level === 'advisory' || (level !== 'fail' && check.advisory);
  const files = scope.files.filter((path) => !(check.productionOnly && isTest(path)));
  const deleted = check.coversDeleted ? scope.changes.filter(({ kind }) => kind === 'deleted') : [];

  const { problems, incomplete, notes } = await findProblems(check, { ...scope, files });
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
  return {
    name,
    advisory,
    ...coverage(check, [...files, ...deleted.map(({ path }) => path)], incomplete),
    incomplete,
    notes,
    findings: await Promise.all(findings),
  };
}

async function findProblems(
  check: Check,
  scope: Scope,
): Promise<Pick<CheckRun, 'incomplete' | 'notes'> & { problems: Problem[] }> {
  const incomplete: Omission[] = [];
  const notes = new Set<string>();
  const problems = await check
    .run({
      ...scope,
      files: scope.files.filter(check.supports),
      inEachFile: (paths, visit) => visitFiles(paths, incomplete, visit),
      note: (text) => notes.add(text),
    })
    .catch((error: unknown): Problem[] => {
      // Git failed, so nothing is known about any file.
      if (!(error instanceof Refusal)) throw error;
      incomplete.push({ reason: error.message });
      return [];
    });
  return { problems, incomplete, notes: [...notes] };
}

function coverage(
  check: Check,
  paths: string[],
  incomplete: Omission[],
): Pick<CheckRun, 'covered' | 'notCovered'> {
  const wasOmitted = (path: string): boolean =>
    incomplete.some((omission) => omission.path === undefined || omission.path === path);
  return {
    covered: paths.filter((path) => check.supports(path) && !wasOmitted(path)),
    notCovered: paths.filter((path) => isCode(path) && !check.supports(path)),
  };
}
