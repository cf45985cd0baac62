import type { RunOutcome } from '../../run/finish.js';
import type { RunHost } from '../../run/host.js';
import type { Invocation } from '../command.js';
import { withInterrupts } from '../signals.js';
import { withScreen } from '../terminal/open-screen.js';
import { askForPermission } from '../terminal/prompts.js';
import type { Screen } from '../terminal/screen.js';
import { gateAnswerer, type GateFlags } from './gates.js';

export interface HostFlags extends GateFlags {
  maxWaves?: number;
}

/** Starts, resumes or replays one run. */
type Drive = (host: RunHost) => Promise<RunOutcome>;

/** Lends a run the terminal, the signals and, with `ui`, a page. */
export function hostRun(
  invocation: Invocation,
  flags: HostFlags,
  drive: Drive,
): Promise<RunOutcome> {
  return withScreen(invocation, (screen) =>
    withInterrupts(async (signal) => {
      const host = terminalHost(invocation, screen, flags, signal);
      if (!flags.ui) return drive(host);
      const { withPage } = await import('./page.js');
      return withPage({ ...invocation, progress: screen.print }, host, drive);
    }),
  );
}

function terminalHost(
  invocation: Invocation,
  screen: Screen,
  flags: HostFlags,
  signal: AbortSignal,
): RunHost {
  const { env, verbosity, interactive } = invocation;
  const onActivity: RunHost['onActivity'] = (node, { kind, text }) => {
    screen.onLine?.(node, text);
    const shownFrom = kind === 'tool' ? 1 : 2;
    if (verbosity >= shownFrom) screen.print(`${node} | ${text}`);
  };
  return {
    env,
    signal,
    maxWaves: flags.maxWaves,
    answerGate: gateAnswerer(invocation, screen, flags),
    confirm: interactive ? (text) => askForPermission({ screen, text, signal }) : undefined,
    onEvent: (event, run) => screen.onEvent(event, run.view),
    onActivity: verbosity > 0 || screen.onLine ? onActivity : undefined,
  };
}
