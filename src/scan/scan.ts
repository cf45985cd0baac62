import { SUBMODULE_MODE } from '../workspace/change.js';
import type { WorkTree } from '../workspace/work-tree.js';
import { CHECK_NAMES, type CheckName } from './check-names.js';
import { CHECKS } from './checks/table.js';
import { lazy } from './collections.js';
import { changedLines, requireLines, type LineRange } from './lines.js';
import { Modules } from './resolve/modules.js';
import type { CheckResult, ScanFinding, ScanResult, ScanStatus } from './result.js';
import { withoutBaselined, withoutSuppressed } from './rules/accepted.js';
import { rulesInTree, type Rules } from './rules/rules.js';
import { runCheck, type CheckRun } from './run-check.js';
import { FileTree } from './tree/file-tree.js';
import { visitReadable } from './tree/unreadable.js';

export interface ScanRequest {
  workspace: WorkTree;
  /** The trees before and after the change. */
  from: string;
  to: string;
  /** By default, all that the settings do not switch off. */
  checks?: readonly CheckName[];
  /** By default those in `from`, so that a change cannot loosen its own scan. */
  rules?: Rules;
  /** Every file, and not only the changed ones. */
  all?: boolean;
  /** Narrows the scope to these folders and files. A file counts whether or not it changed. */
  paths?: readonly string[];
  /** Keeps to the lines that changed, or to these lines of these files. */
  lines?: 'changed' | readonly LineRange[];
}

export async function scan(request: ScanRequest): Promise<ScanResult> {
  const { workspace, from, to } = request;
  const [{ settings, suppressions, baseline }, tree, changed] = await Promise.all([
    request.rules ?? rulesInTree(workspace, from),
    FileTree.open(workspace.git, to),
    workspace.changes(from, to),
  ]);
  if (typeof request.lines === 'object') await requireLines(tree, request.lines);
  const changes = changed.filter(
    ({ before, after }) => ![before.mode, after.mode].includes(SUBMODULE_MODE),
  );
  const asked = askedFor(
    request,
    tree,
    changes.map(({ path }) => path),
  );
  const inScope = new Set(asked.filter((path) => !settings.excludes(path)));

  const scope = {
    files: [...inScope].filter((path) => tree.has(path)),
    changes: changes.filter(({ path }) => inScope.has(path)),
    tree,
    modules: new Modules(tree),
    before: lazy(() => new Modules(tree.before(from, changed))),
    settings,
  };
  const names = request.checks ?? CHECK_NAMES.filter((name) => settings.levels[name] !== 'off');
  const runs = await Promise.all([...new Set(names)].map((name) => runCheck(name, scope)));

  const found = runs.flatMap((run) => run.findings).sort(byUrgency);
  const unsuppressed = withoutSuppressed(found, suppressions);
  const fresh = withoutBaselined(unsuppressed, baseline);
  const findings = await onLines(request, fresh);
  const checks = runs.map((run) => conclude(run, findings));
  return {
    status: worst(checks.map(({ status }) => status)),
    files: [...inScope],
    checks,
    findings,
    accepted: {
      excluded: asked.length - inScope.size,
      suppressed: found.length - unsuppressed.length,
      baselined: unsuppressed.length - fresh.length,
    },
  };
}

function askedFor(
  { all, paths = [], lines }: ScanRequest,
  tree: FileTree,
  changed: string[],
): string[] {
  const named = typeof lines === 'object' ? lines.map(({ path }) => path) : undefined;
  const isWanted = (path: string): boolean =>
    paths.length === 0 || paths.some((wanted) => !wanted || `${path}/`.startsWith(`${wanted}/`));
  const candidates = named ?? [
    ...(all ? tree.paths : paths.filter((path) => tree.has(path))),
    ...changed,
  ];
  return [...new Set(candidates)].filter((path) => isWanted(path) && !tree.isLink(path));
}

async function onLines(
  { workspace, from, to, lines }: ScanRequest,
  findings: ScanFinding[],
): Promise<ScanFinding[]> {
  if (!lines) return findings;
  const paths = [...new Set(findings.map(({ path }) => path))];
  const ranges =
    lines === 'changed'
      ? await visitReadable(paths, (path) => changedLines(workspace, from, to, path))
      : lines;
  return findings.filter(
    ({ check, path, line, endLine }) =>
      CHECKS[check].ignoresLines ??
      ranges.some((range) => range.path === path && range.from <= endLine && line <= range.to),
  );
}

function byUrgency(a: ScanFinding, b: ScanFinding): number {
  return (
    Number(a.advisory) - Number(b.advisory) ||
    Number(a.path > b.path) - Number(a.path < b.path) ||
    a.line - b.line
  );
}

function conclude(
  { name, advisory, covered, notCovered, incomplete, notes }: CheckRun,
  findings: ScanFinding[],
): CheckResult {
  const fails = findings.some((finding) => finding.check === name && !finding.advisory);
  const status = fails ? 'fail' : incomplete.length > 0 ? 'incomplete' : 'pass';
  return { name, status, advisory, covered, notCovered, incomplete, notes };
}

const worst = (statuses: ScanStatus[]): ScanStatus =>
  (['fail', 'incomplete'] as const).find((status) => statuses.includes(status)) ?? 'pass';
