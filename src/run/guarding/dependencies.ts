import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { failed, passed, type Judgement } from '../../engine/verdict.js';
import { dependenciesIn, redeclared } from '../../guards/dependencies/declared.js';
import { objecting } from '../../guards/guard.js';
import { isPresent, move } from '../../guards/outside/aside.js';
import { cleanInstall, triageInstalled } from '../../guards/outside/installed.js';
import type { Difference } from '../../guards/outside/inventory.js';
import { installationOf, isLiveData } from '../../guards/outside/kinds.js';
import type { Command } from '../../loopfile/loop.js';
import { shortList } from '../../text/format.js';
import { plainText } from '../../text/plain.js';
import { oneLine, truncate } from '../../text/truncate.js';
import { runSetup } from '../checkouts.js';
import type { Run } from '../run.js';
import { asideOf, ignoredFiles, readOutside, writeOutside, type Outside } from './strays.js';

const INSTALL_TIMEOUT_MS = 15 * 60_000;

interface Install {
  command: Command;
  /** From the root. */
  folder: string;
  fills: string;
}

function installFor({ state, workspace }: Run): Install | undefined {
  const { setup } = state.loop;
  if (setup) return { command: setup, folder: workspace.prefix, fills: 'node_modules' };
  for (const folder of [workspace.prefix, '']) {
    const { run, fills = '' } = cleanInstall(join(workspace.root, folder)) ?? {};
    if (run) return { command: { run, env: {}, timeoutMs: INSTALL_TIMEOUT_MS }, folder, fills };
  }
  return undefined;
}

/** Installs into an empty node_modules, and keeps the old one if that fails. Returns the output of a failure. */
async function reinstall(
  run: Run,
  { command, folder, fills }: Install,
): Promise<string | undefined> {
  const modules = posix.join(folder, 'node_modules');
  const [live, kept] = [join(run.workspace.root, modules), join(asideOf(run), modules)];
  if (
    fills === 'node_modules' &&
    isPresent(live) &&
    (await run.workspace.read(run.state.tree, modules)) === undefined
  )
    move(live, kept);
  const { ending, output } = await runSetup(run, command, join(run.workspace.root, folder));
  const worked = ending.kind === 'exited' && ending.code === 0;
  if (isPresent(kept) && !(worked && isPresent(live))) move(kept, live);
  rmSync(asideOf(run), { recursive: true, force: true });
  return worked ? undefined : truncate(plainText(output).trim(), 2000, 0);
}

/** Whether the agent may only have installed what the project had declared all along. */
async function completesInstall(
  { workspace, state }: Run,
  { trusted }: Outside,
  installed: readonly Difference[],
): Promise<boolean> {
  const added = new Set(installed.filter(({ isNew }) => isNew).map(({ path }) => path));
  const known = Object.keys(trusted);
  for (const folder of new Set([...added].flatMap((path) => installationOf(path) ?? []))) {
    if (!folder.endsWith('node_modules') && !known.some((path) => path.startsWith(folder)))
      return true;
    const declared = await dependenciesIn(
      workspace,
      state.tree,
      posix.join(folder, '../package.json'),
    );
    const names = declared.map(({ declaration }) =>
      declaration.slice(0, declaration.indexOf('@', 1)),
    );
    if (
      added.has(folder) ||
      names.some(
        (name) => added.has(`${folder}/${name}/package.json`) || added.has(`${folder}/${name}`),
      )
    )
      return true;
  }
  return [...added].some((path) => path.endsWith('.dist-info/METADATA'));
}

function isInstalled({ workspace }: Run, path: string): boolean {
  const folder = installationOf(path);
  return (
    folder !== undefined &&
    (/node_modules$|vendor$|ox$/.test(folder) ||
      existsSync(join(workspace.root, folder, 'pyvenv.cfg')))
  );
}

/**
 * Sorts out what a writer left outside the tree. Dependencies are installed again where that is
 * possible, and other ignored files are marked to be moved aside while testers run.
 * @param since The tree whose dependencies were installed last.
 */
export async function confirmOutside(run: Run, since: string): Promise<Judgement | undefined> {
  const { workspace, state } = run;
  const declaredSince = async (from: string): Promise<string[]> =>
    redeclared(workspace, [from, state.tree], await workspace.changes(from, state.tree));
  const outside = readOutside(run);
  if (!outside && !state.loop.setup) return undefined;
  const files = ignoredFiles(run);
  let roots = outside ? await workspace.ignored() : [];
  let trusted = outside?.trusted ?? {};
  const differences = files.differences(roots, trusted);
  let installed = differences.filter(({ path }) => isInstalled(run, path));

  const install =
    installed.length > 0 || (await declaredSince(since)).length > 0 ? installFor(run) : undefined;
  const untouched = install && files.record(installed.map(({ path }) => path));
  const failure = install && (await reinstall(run, install));
  if (install && failure !== undefined && state.loop.setup) {
    return failed(
      `\`${install.command.run}\` fails now that the dependencies have changed:\n${failure}`,
    );
  }
  const confirmed =
    install && failure === undefined
      ? passed(`The dependencies were installed again with \`${install.command.run}\`.`)
      : undefined;
  if (!outside) return confirmed;
  if (untouched) {
    roots = await workspace.ignored();
    const now = files.record(roots, untouched);
    installed = installed.filter(
      ({ path }) =>
        isPresent(join(workspace.root, path)) &&
        (!confirmed || now[path]?.[0] === untouched[path]?.[0]),
    );
    const doubted = new Set(
      [...installed, ...differences.filter(({ path }) => !isInstalled(run, path))].map(
        ({ path }) => path,
      ),
    );
    trusted = {
      ...trusted,
      ...Object.fromEntries(Object.entries(now).filter(([path]) => !doubted.has(path))),
    };
  }

  const manifests = await declaredSince(state.start.baseTree);
  const triage = triageInstalled(
    workspace.root,
    installed,
    manifests.length > 0 || (await completesInstall(run, outside, installed)),
  );
  const strays = differences
    .filter(({ path, isNew }) => !isInstalled(run, path) && (isNew || !isLiveData(path)))
    .map(({ path }) => path);
  writeOutside(run, { roots, trusted, strays: [...strays, ...triage.strays] });

  if (triage.edited.length > 0) {
    return objecting(
      'Installed dependencies were edited, which no commit would hold:',
      triage.edited.map((path) => ({ path, message: 'edited' })),
      'Put these files back as they were, and make the fix in the project itself.',
    );
  }
  if (confirmed || (triage.unconfirmed.length === 0 && manifests.length === 0)) return confirmed;
  const why = install
    ? `\`${install.command.run}\` failed (${oneLine(failure ?? '', 160)})`
    : 'there is no `setup` and no lockfile to install from';
  const changed =
    manifests.length > 0
      ? `the dependencies changed in ${shortList(manifests)}`
      : 'an agent installed dependencies';
  return passed('The tests use the dependencies as the agent left them.', [
    `${changed}, and no clean install confirmed them: ${why}`,
  ]);
}
