import { userInfo } from 'node:os';
import type { Env } from '../../process/environment.js';

/** Who the ledger names as having answered a gate. */
export function localUser(env: Env): string {
  try {
    return env.USER ?? env.LOGNAME ?? userInfo().username;
  } catch {
    // A container may run as an id that has no account.
    return 'unknown user';
  }
}

/** `--yes` approves what nobody was shown, and the ledger says so. */
export const blanketApprover = (env: Env): string => `${localUser(env)} (--yes)`;
