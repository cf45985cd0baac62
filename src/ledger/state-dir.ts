import { resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Env } from '../process/environment.js';

/** Where runs are kept: the flag, the variable, or else the platform's place for state. */
export function resolveStateDir(flag: string | undefined, env: Env): string {
  const paths = envPaths('loopseal', { suffix: '' });
  // On Linux, `log` is the XDG state directory.
  const platformDefault = process.platform === 'linux' ? paths.log : paths.data;
  return resolve([flag, env.LOOPSEAL_STATE_DIR].find(Boolean) ?? platformDefault);
}
