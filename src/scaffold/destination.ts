import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { Refusal } from '../errors/refusal.js';
import type { Env } from '../process/environment.js';
import { which } from '../process/which.js';
import { findRepository } from '../workspace/repository.js';

/** Where files are written: a loopfile in `cwd`, and workflows under `root`. */
export interface Destination {
  cwd: string;
  root: string;
  /** From `root` to `cwd`: empty, or ending in a slash. */
  prefix: string;
  inRepository: boolean;
}

export async function destinationOf(cwd: string, env: Env): Promise<Destination> {
  const real = realpathSync(cwd);
  const found = which('git', env) ? await findRepository(real, env) : undefined;
  // A home directory that is a repository of dotfiles is not this project's.
  const repository = found && !isHome(found.root, env) ? found : undefined;
  return {
    cwd: real,
    root: repository?.root ?? real,
    prefix: repository?.prefix ?? '',
    inRepository: repository !== undefined,
  };
}

/** A loop may change any file under its folder, and takes snapshots of them all. */
export function refuseWideFolder({ cwd }: Destination, env: Env): void {
  const isRoot = dirname(cwd) === cwd;
  if (!isRoot && !isHome(cwd, env)) return;
  throw new Refusal(
    'not-a-project',
    `${cwd} is ${isRoot ? 'the root' : 'your home'} directory, and a loop there could change all of it. Go to a project's folder first.`,
  );
}

function isHome(folder: string, env: Env): boolean {
  const home = statSync(env.HOME ?? homedir(), { throwIfNoEntry: false });
  const { dev, ino } = statSync(folder);
  return home?.dev === dev && home.ino === ino;
}
