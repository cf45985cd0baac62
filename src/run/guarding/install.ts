import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { redeclared } from '../../guards/dependencies/declared.js';
import { isPresent, move } from '../../guards/outside/aside.js';
import { cleanInstall } from '../../guards/outside/installed.js';
import type { Command } from '../../loopfile/loop.js';
import { plainText } from '../../text/plain.js';
import { truncate } from '../../text/truncate.js';
import { runSetup } from '../checkouts.js';
import type { Run } from '../run.js';
import { asideOf } from './strays.js';

const INSTALL_TIMEOUT_MS = 15 * 60_000;

export interface Install {
  command: string;
  /** The end of its output, if it failed. */
  failure?: string;
}

/** Names the tree whose dependencies this machine installed last. */
const markOf = ({ folder }: Run): string => join(folder.dir, 'installed-for');

/** The manifests and lockfiles whose dependencies no install has yet followed. */
export async function uninstalledChanges(run: Run): Promise<string[]> {
  const { workspace, state } = run;
  const from =
    (existsSync(markOf(run)) && readFileSync(markOf(run), 'utf8')) || state.start.baseTree;
  return redeclared(workspace, [from, state.tree], await workspace.changes(from, state.tree));
}

/** @returns The folder from the root, and whether the command may fill its node_modules. */
function installer({
  state,
  workspace,
}: Run): { command: Command; folder: string; isNode: boolean } | undefined {
  const { setup } = state.loop;
  if (setup) return { command: setup, folder: workspace.prefix, isNode: true };
  for (const folder of [workspace.prefix, '']) {
    const run = cleanInstall(join(workspace.root, folder));
    if (run) {
      return {
        command: { run, env: {}, timeoutMs: INSTALL_TIMEOUT_MS },
        folder,
        isNode: !run.startsWith('uv'),
      };
    }
  }
  return undefined;
}

/** Installs into an empty node_modules, and keeps the old one if that fails. Nothing, if there is no way to. */
export async function reinstall(run: Run): Promise<Install | undefined> {
  const { workspace, state } = run;
  const { command, folder = '', isNode } = installer(run) ?? {};
  if (!command) return undefined;
  const modules = posix.join(folder, 'node_modules');
  const [live, kept] = [join(workspace.root, modules), join(asideOf(run), modules)];
  const isTracked = (await workspace.git.text(['ls-tree', state.tree, '--', modules])) !== '';
  if (isNode && isPresent(live) && !isTracked) move(live, kept);

  const { ending, output } = await runSetup(run, command, join(workspace.root, folder));
  const worked = ending.kind === 'exited' && ending.code === 0;
  if (isPresent(kept) && !(worked && isPresent(live))) move(kept, live);
  rmSync(asideOf(run), { recursive: true, force: true });
  if (worked) writeFileSync(markOf(run), state.tree);
  return {
    command: command.run,
    failure: worked ? undefined : truncate(run.redact(plainText(output)).trim(), 2000, 0),
  };
}
