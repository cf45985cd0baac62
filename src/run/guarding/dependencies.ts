import { join } from 'node:path';
import { failed, passed, type Judgement } from '../../engine/verdict.js';
import { objecting } from '../../guards/guard.js';
import { isPresent } from '../../guards/outside/aside.js';
import {
  completesInstall,
  isInstalled,
  triageInstalled,
  type Triage,
} from '../../guards/outside/installed.js';
import type { Difference } from '../../guards/outside/inventory.js';
import { isLiveData } from '../../guards/outside/kinds.js';
import { shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import type { Run } from '../run.js';
import { reinstall, uninstalledChanges, type Install } from './install.js';
import { ignoredFiles, readOutside, writeOutside, type Outside } from './strays.js';
import { takesCensus } from './testing.js';

const pathsOf = (differences: readonly Difference[]): string[] =>
  differences.map(({ path }) => path);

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
  { edited, unconfirmed }: Triage,
  manifests: readonly string[],
  install: Install | undefined,
): Judgement | undefined {
  if (edited.length > 0) {
    return objecting(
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

/** Installs again, and trusts what that writes. Returns the differences that outlive it. */
async function afterInstall(
  run: Run,
  outside: Outside,
  differences: readonly Difference[],
): Promise<{ install?: Install; left: Difference[] }> {
  const files = ignoredFiles(run);
  const before = files.record(pathsOf(differences));
  const install = await reinstall(run);
  if (!install) return { left: [...differences] };
  outside.roots = await run.workspace.ignored();
  const now = files.record(outside.roots, { ...outside.trusted, ...before });
  const left = differences.filter(
    ({ path }) =>
      isPresent(join(run.workspace.root, path)) &&
      (install.failure !== undefined || now[path]?.[0] === before[path]?.[0]),
  );
  for (const { path } of left) now[path] = outside.trusted[path];
  outside.trusted = now;
  return { install, left };
}

/**
 * Sorts out what a writer left outside the tree. Dependencies are installed again where that is
 * possible, and other ignored files are marked to be moved aside while testers run.
 */
export async function confirmOutside(run: Run): Promise<Judgement | undefined> {
  const { workspace, state } = run;
  const outside = readOutside(run);
  const { loop } = state;
  const manifests = takesCensus(loop) || loop.setup ? await uninstalledChanges(run) : [];
  if (!outside) return manifests.length > 0 ? installVerdict(run, await reinstall(run)) : undefined;

  const isDependency = ({ path }: Difference): boolean =>
    takesCensus(loop) && isInstalled(workspace.root, path);
  outside.roots = await workspace.ignored();
  const differences = ignoredFiles(run).differences(outside.roots, outside.trusted);
  const { install, left } =
    manifests.length > 0 || differences.some(isDependency)
      ? await afterInstall(run, outside, differences)
      : { install: undefined, left: differences };

  const installed = left.filter(isDependency);
  const isDeclared =
    manifests.length > 0 ||
    (await completesInstall(workspace, state.tree, outside.trusted, installed));
  const triage = triageInstalled(workspace.root, installed, isDeclared);
  const strays = left.filter(
    (found) => !isDependency(found) && (found.isNew || !isLiveData(found.path)),
  );
  writeOutside(run, { ...outside, strays: [...pathsOf(strays), ...triage.strays] });

  const ofInstall = installVerdict(run, install);
  return ofInstall?.status === 'fail'
    ? ofInstall
    : (unconfirmedVerdict(triage, manifests, install) ?? ofInstall);
}
