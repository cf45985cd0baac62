import { resolveStateDir } from '../../ledger/state-dir.js';
import { summaryOf } from '../../report/summary.js';
import { endingText } from '../../report/terminal/ending.js';
import type { RunView } from '../../report/view.js';
import type { ExitCode, Invocation, Reply } from '../command.js';

/** The reply of a command that drove a run. An error's reason goes to stderr too, as any error's does. */
export function runReply(view: RunView, invocation: Invocation): Reply {
  if (view.status === 'error') invocation.progress(view.reason);
  return { json: summaryOf(view), text: runText(view, invocation), exitCode: exitCodeOf(view) };
}

/** How a run stands, with next commands that work as typed even after `--state-dir`. */
export function runText(view: RunView, { stateDir, env }: Invocation): string {
  const isDefault = stateDir === resolveStateDir(undefined, env);
  return endingText(view, isDefault ? [] : ['--state-dir', stateDir]);
}

function exitCodeOf({ status }: RunView): ExitCode {
  if (status === 'verified') return 0;
  return status === 'error' ? 1 : 2;
}
