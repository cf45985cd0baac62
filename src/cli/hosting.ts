import { closingText } from '../report/closing.js';
import { eventLines } from '../report/event-lines.js';
import { summaryOf } from '../report/summary.js';
import type { RunView } from '../report/view.js';
import type { RunOutcome } from '../run/finish.js';
import type { RunHost } from '../run/host.js';
import type { Invocation, Reply } from './command.js';
import { confirmAtTerminal, gateAnswerer, type GateFlags } from './gates.js';
import { withInterrupts } from './signals.js';

export interface HostFlags extends GateFlags {
  maxWaves?: number;
}

/** Lends the terminal to a run, and turns its ending into a reply. */
export async function hostRun(
  invocation: Invocation,
  flags: HostFlags,
  go: (host: RunHost) => Promise<RunOutcome>,
): Promise<Reply> {
  const { env, verbosity, progress, interactive } = invocation;
  const { view } = await withInterrupts((signal) =>
    go({
      env,
      signal,
      maxWaves: flags.maxWaves,
      answerGate: gateAnswerer(invocation, flags),
      confirm: interactive ? (question) => confirmAtTerminal(invocation, question) : undefined,
      onEvent: (event) => eventLines(event).forEach(progress),
      onActivity:
        verbosity === 0
          ? undefined
          : (node, { kind, text }) => {
              if (kind === 'tool' || verbosity > 1) progress(`${node} | ${text}`);
            },
    }),
  );
  if (view.status === 'error') progress(view.reason);
  return replyFor(view);
}

export function replyFor(view: RunView): Reply {
  return {
    json: summaryOf(view),
    text: closingText(view),
    exitCode: view.status === 'verified' ? 0 : view.status === 'error' ? 1 : 2,
  };
}
