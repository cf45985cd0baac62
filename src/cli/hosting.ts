import { closingText } from '../report/closing.js';
import { summaryOf } from '../report/summary.js';
import type { RunOutcome } from '../run/finish.js';
import type { RunHost } from '../run/host.js';
import type { Invocation, Reply } from './command.js';
import { confirmAtTerminal, gateAnswerer, type GateFlags } from './gates.js';
import { withInterrupts } from './signals.js';
import { withScreen } from './terminal/open-screen.js';
import { partingText } from './terminal/parting.js';
import type { Screen } from './terminal/screen.js';

export interface HostFlags extends GateFlags {
  maxWaves?: number;
  /** The run is deleted afterwards, so no command that needs it is suggested. */
  throwaway?: boolean;
}

type Go = (host: RunHost) => Promise<RunOutcome>;

/** Lends the terminal to a run, and turns its ending into a reply. */
export async function hostRun(invocation: Invocation, flags: HostFlags, go: Go): Promise<Reply> {
  const { view } = await withScreen(invocation, async (screen) => {
    const host = terminalHost(invocation, screen, flags);
    const interruptibly: Go = (lent) => withInterrupts((signal) => go({ ...lent, signal }));
    if (!flags.ui) return interruptibly(host);
    const { withPage } = await import('./serving.js');
    return withPage({ ...invocation, progress: screen.print }, host, interruptibly);
  });
  if (view.status === 'error') invocation.progress(view.reason);
  return {
    json: summaryOf(view),
    text: flags.throwaway ? closingText(view) : partingText(view, invocation),
    exitCode: view.status === 'verified' ? 0 : view.status === 'error' ? 1 : 2,
  };
}

function terminalHost(invocation: Invocation, screen: Screen, flags: HostFlags): RunHost {
  const { env, verbosity, interactive } = invocation;
  const onActivity: RunHost['onActivity'] = (node, { kind, text }) => {
    screen.onLine?.(node, text);
    if (verbosity > (kind === 'tool' ? 0 : 1)) screen.print(`${node} | ${text}`);
  };
  return {
    env,
    maxWaves: flags.maxWaves,
    answerGate: gateAnswerer(invocation, screen, flags),
    confirm: interactive
      ? (question) => confirmAtTerminal(invocation, screen, question)
      : undefined,
    onEvent: (event, run) => screen.onEvent(event, run.view),
    onActivity: verbosity > 0 || screen.onLine ? onActivity : undefined,
  };
}
