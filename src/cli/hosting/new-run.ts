import { startRun, type StartRequest } from '../../run/start.js';
import type { Invocation, Reply } from '../command.js';
import { redirectedOutput } from '../redirects.js';
import { runReply } from './ending.js';
import { hostRun, type HostFlags } from './host-run.js';

/** Starts a run at the terminal, and replies with its ending. */
export async function runNew(
  request: StartRequest,
  flags: HostFlags,
  invocation: Invocation,
): Promise<Reply> {
  const { view } = await hostRun(invocation, flags, (host) =>
    startRun({ ...request, omit: redirectedOutput() }, host),
  );
  return runReply(view, invocation);
}
