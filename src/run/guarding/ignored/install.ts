import { existsSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText } from '../../../files/read.js';
import { replaceFile } from '../../../files/replace.js';
import { withOtherDependencies } from '../../../guards/dependencies/declared.js';
import { isPresent, move } from '../../../guards/outside/aside.js';
import { cleanInstallCommand } from '../../../guards/outside/installed.js';
import type { Command } from '../../../loopfile/loop.js';
import { exitedCleanly } from '../../../process/run-process.js';
import { plainText } from '../../../text/plain.js';
import { truncate } from '../../../text/truncate.js';
import { MINUTE_MS } from '../../../values/time.js';
import { runSetup } from '../../checkouts.js';
import type { Run } from '../../run.js';
import { asideOf } from './state.js';

const INSTALL_TIMEOUT_MS = 15 * MINUTE_MS;

export interface Install {
  command: string;
  /** The end of its output, if it failed. */
  failure?: string;
}

/** Names the tree whose dependencies this machine installed last. */
const installedTreeFile = ({ folder }: Run): string => join(folder.dir, 'installed-for');

/** The manifests and lockfiles whose dependencies no install has yet followed. */
export async function uninstalledChanges(run: Run): Promise<string[]> {
  const { workspace, state } = run;
  const from = existsSync(installedTreeFile(run))
    ? readText(installedTreeFile(run))
    : state.start.baseTree;
  return withOtherDependencies(
    workspace,
    [from, state.tree],
    await workspace.changes(from, state.tree),
  );
}

interface Installer {
  command: Command;
  /** From the root. */
  folder: string;
  mayFillNodeModules: boolean;
}

function installerOf({ state, workspace }: Run): Installer | undefined {
  const { setup } = state.loop;
  if (setup) return { command: setup, folder: workspace.prefix, mayFillNodeModules: true };
  for (const folder of [workspace.prefix, '']) {
    const run = cleanInstallCommand(join(workspace.root, folder));
    if (run) {
      return {
        command: { run, env: {}, timeoutMs: INSTALL_TIMEOUT_MS },
        folder,
        mayFillNodeModules: !run.startsWith('uv'),
      };
    }
  }
  return undefined;
}

/** Installs into an empty node_modules, and keeps the old one if that fails. Nothing, if there is no way to. */
export async function reinstall(run: Run): Promise<Install | undefined> {
  const { workspace, state } = run;
  const installer = installerOf(run);
  if (!installer) return undefined;
  const { command, folder, mayFillNodeModules } = installer;
  const modules = posix.join(folder, 'node_modules');
  const [live, kept] = [join(workspace.root, modules), join(asideOf(run.folder), modules)];
  const isTracked = (await workspace.git.text(['ls-tree', state.tree, '--', modules])) !== '';
  if (mayFillNodeModules && isPresent(live) && !isTracked) move(live, kept);

  const { ending, output } = await runSetup(run, command, join(workspace.root, folder));
  const worked = exitedCleanly(ending);
  if (isPresent(kept) && !(worked && isPresent(live))) move(kept, live);
  rmSync(asideOf(run.folder), { recursive: true, force: true });
  if (worked) replaceFile(installedTreeFile(run), state.tree);
  return {
    command: command.run,
    failure: worked ? undefined : truncate(run.redact(plainText(output)).trim(), 2000, 0),
  };
}
