import { resolveStateDir } from '../../ledger/state-dir.js';
import { endingText } from '../../report/terminal/ending.js';
import type { RunView } from '../../report/view.js';
import type { Invocation } from '../command.js';

/** A run's ending, with commands that work as typed even after `--state-dir`. */
export function partingText(view: RunView, { stateDir, env }: Invocation): string {
  const isUsual = stateDir === resolveStateDir(undefined, env);
  return endingText(view, isUsual ? [] : ['--state-dir', stateDir]);
}
