import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../../errors/refusal.js';
import { startOfChange, treesAroundPatch } from '../../scan/change.js';
import type { ScanResult } from '../../scan/result.js';
import type { Rules } from '../../scan/rules/rules.js';
import { scan } from '../../scan/scan.js';
import type { Workspace } from '../../workspace/workspace.js';
import { isFile } from '../paths.js';
import { pathInWorkspace, type ScanFlags } from './flags.js';

/** Scans the change, the paths and the lines that the command line names. */
export async function scanAsAsked(
  workspace: Workspace,
  rules: Rules,
  paths: string[],
  flags: ScanFlags,
): Promise<ScanResult> {
  const trees = await treesToCompare(workspace, flags);
  const ranges = flags.changedLines?.map((range) => ({
    ...range,
    path: pathInWorkspace(workspace, range.path),
  }));
  return scan({
    workspace,
    ...trees,
    checks: flags.checks,
    rules: { ...rules, baseline: flags.newOnly ? rules.baseline : [] },
    all: flags.all,
    paths: paths.map((path) => pathInWorkspace(workspace, path)),
    lines: flags.diffOnly ? 'changed' : ranges,
  });
}

async function treesToCompare(
  workspace: Workspace,
  { base, diff }: ScanFlags,
): Promise<{ from: string; to: string }> {
  const from = await startOfChange(workspace, base);
  const to = await workspace.snapshot();
  if (diff === undefined) return { from, to };
  return treesAroundPatch(workspace, to, await readPatch(workspace.cwd, diff));
}

async function readPatch(cwd: string, path: string): Promise<Buffer> {
  if (path === '-') return buffer(process.stdin);
  const file = resolve(cwd, path);
  if (isFile(file)) return readFileSync(file);
  throw new Refusal(
    'bad-diff',
    `There is no file ${path}. Give --diff a patch file, or use --base for a branch.`,
  );
}
