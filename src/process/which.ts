import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Env } from './environment.js';

/** Where `command` is on the environment's PATH. */
export function which(command: string, env: Env, cwd = '.'): string | undefined {
  const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(cwd, folder, command)).find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
