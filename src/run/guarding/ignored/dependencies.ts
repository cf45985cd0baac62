import { join } from 'node:path';
import { failed, passed, type Judgement } from '../../../engine/verdict.js';
import { failedWith } from '../../../guards/guard.js';
import { isPresent } from '../../../guards/outside/aside.js';
import {
  classifyInstalled,
  completesInstall,
  isInstalled,
  type InstalledChanges,
} from '../../../guards/outside/installed.js';
import type { Difference } from '../../../guards/outside/inventory.js';
import { isLiveData } from '../../../guards/outside/kinds.js';
import { shortList } from '../../../text/format.js';
import { oneLine } from '../../../text/truncate.js';
import { pathsOf } from '../../../workspace/change.js';
import type { Run } from '../../run.js';
import { takesCensus } from '../testing.js';
import { rememberForLaterRuns } from './earlier-runs.js';
import { reinstall, uninstalledChanges, type Install } from './install.js';
import { ignoredFiles, readIgnoredState, writeIgnoredState, type IgnoredState } from './state.js';

function installVerdict({ state }: Run, install: Install | undefined): Judgement | undefined {
  if (!install) return undefined;
  if (install.failure === undefined) {
    return passed(`The dependencies were installed again with \`${install.command}\`.`);
  }
  // A lockfile's install was loopseal's own idea, and may fail for want of a network.
  return (
    state.loop.setup &&
    failed(
      `\`${install.command}\` fails now that the dependencies have changed:\n${install.failure}`,
    )
  );
}

function unconfirmedVerdict(
  { edited, unconfirmed }: InstalledChanges,
  manifests: readonly string[],
  install: Install | undefined,
): Judgement | undefined {
  if (edited.length > 0) {
    return failedWith(
      'Installed dependencies were edited, which no commit would hold:',
      edited.map((path) => ({ path, message: 'edited' })),
      'Put these files back as they were, and make the fix in the project itself.',
    );
  }
  if (unconfirmed.length + manifests.length === 0 || (install && install.failure === undefined)) {
    return undefined;
  }
  const changed =
    manifests.length > 0
      ? `the dependencies changed in ${shortList(manifests)}`
      : 'an agent installed dependencies';
  const why = install
    ? `\`${install.command}\` failed (${oneLine(install.failure ?? '', 160)})`
    : 'there is no `setup` and no lockfile to install from';
  return passed('The tests use the dependencies as the agent left them.', [
    `${changed}, and no clean install confirmed them: ${why}`,
  ]);
}

/** Installs again, and trusts what that writes. `left` are the differences that outlive it. */
async function reinstallOver(
  run: Run,
  ignored: IgnoredState,
  differences: readonly Difference[],
): Promise<{ install?: Install; ignored: IgnoredState; left: readonly Difference[] }> {
  const files = ignoredFiles(run);
  const before = files.record(pathsOf(differences));
  const install = await reinstall(run);
  if (!install) return { ignored, left: differences };
  const roots = await run.workspace.ignored();
  const trusted = files.record(roots, { ...ignored.trusted, ...before });
  const wasRewritten = (path: string): boolean =>
    install.failure === undefined && trusted[path]?.[0] !== before[path]?.[0];
  const left = differences.filter(
    ({ path }) => isPresent(join(run.workspace.root, path)) && !wasRewritten(path),
  );
  for (const { path } of left) trusted[path] = ignored.trusted[path];
  return { install, ignored: { ...ignored, roots, trusted }, left };
}

/**
 * Sorts out what a writer left outside the tree. Dependencies are installed again where that is
 * possible, and other ignored files are marked to be moved aside while testers run.
 */
export async function judgeIgnoredFiles(run: Run): Promise<Judgement | undefined> {
  const { workspace, state } = run;
  const { loop } = state;
  const known = readIgnoredState(run);
  const manifests = takesCensus(loop) || loop.setup ? await uninstalledChanges(run) : [];
  if (!known) return manifests.length > 0 ? installVerdict(run, await reinstall(run)) : undefined;

  const isDependency = ({ path }: Difference): boolean =>
    takesCensus(loop) && isInstalled(workspace.root, path);
  const listed = { ...known, roots: await workspace.ignored() };
  const differences = ignoredFiles(run).differences(listed.roots, listed.trusted);
  const { install, ignored, left } =
    manifests.length > 0 || differences.some(isDependency)
      ? await reinstallOver(run, listed, differences)
      : { install: undefined, ignored: listed, left: differences };

  const installed = left.filter(isDependency);
  const isDeclared =
    manifests.length > 0 ||
    (await completesInstall(workspace, state.tree, ignored.trusted, installed));
  const changes = classifyInstalled(workspace.root, installed, isDeclared);
  const others = left.filter(
    (file) => !isDependency(file) && (file.isNew || !isLiveData(file.path)),
  );
  const untrusted = [...pathsOf(others), ...changes.added];
  writeIgnoredState(run, { ...ignored, untrusted });
  rememberForLaterRuns(run, untrusted);

  const ofInstall = installVerdict(run, install);
  return ofInstall?.status === 'fail'
    ? ofInstall
    : (unconfirmedVerdict(changes, manifests, install) ?? ofInstall);
}
