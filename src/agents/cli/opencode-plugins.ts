// opencode runs a checkout's plugins whatever it is told, so they are renamed while it works.
// They stay beside their own names, where a kill cannot lose them and the next call restores them.
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpwards, readInside, type Checkout } from '../checkout.js';

const SUFFIX = '.hidden-by-loopseal';
const PLUGIN_FOLDERS = ['.opencode/plugin', '.opencode/plugins'];
const CONFIG_FILES = ['', '.opencode/'].flatMap((at) => [
  `${at}opencode.json`,
  `${at}opencode.jsonc`,
]);

/** How many calls are at work in each folder. The last to leave restores the files. */
const callsIn = new Map<string, number>();

export async function withPluginsHidden<T>(checkout: Checkout, work: () => Promise<T>): Promise<T> {
  const folders = foldersUpwards(checkout);
  const paths = (names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const count = (change: number): number => {
    const calls = (callsIn.get(checkout.cwd) ?? 0) + change;
    callsIn.set(checkout.cwd, calls);
    return calls;
  };

  count(1);
  try {
    const planted = [
      ...paths(PLUGIN_FOLDERS).filter((folder) => existsSync(folder)),
      // A JSON escape could spell the key too.
      ...paths(CONFIG_FILES).filter((file) => /plugin|\\u/.test(readInside('/', file) ?? '')),
    ];
    planted.forEach(hide);
    return await work();
  } finally {
    if (count(-1) === 0) paths([...PLUGIN_FOLDERS, ...CONFIG_FILES]).forEach(restore);
  }
}

function hide(path: string): void {
  restore(path);
  renameSync(path, path + SUFFIX);
}

/** What was written under the real name in the meantime is kept. */
function restore(path: string): void {
  const hidden = path + SUFFIX;
  if (!existsSync(hidden)) return;
  if (existsSync(path)) {
    cpSync(hidden, path, { recursive: true, force: false, verbatimSymlinks: true });
    rmSync(hidden, { recursive: true });
  } else {
    renameSync(hidden, path);
  }
}
