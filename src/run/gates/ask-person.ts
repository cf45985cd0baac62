import type { Job } from '../../engine/events.js';
import type { GateAnswer, GateRequest } from '../../engine/gate.js';
import { MAX_TIMER_MS } from '../../process/run-process.js';
import type { Run } from '../run.js';

/** Records a request and waits for its answer, for as long as the host and `gate_timeout` allow. */
export async function askPerson(
  run: Run,
  job: Job,
  request: GateRequest,
): Promise<GateAnswer | undefined> {
  run.record({ type: 'gate-asked', job, request });
  const seconds = run.state.loop.rails.gateTimeoutSeconds;
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer =
    seconds === undefined ? undefined : setTimeout(giveUp, Math.min(seconds * 1000, MAX_TIMER_MS));
  run.signal.addEventListener('abort', giveUp);
  try {
    if (run.signal.aborted) return undefined;
    return await run.host.answerGate?.(request, {
      signal: patience.signal,
      timed: seconds !== undefined,
      run,
    });
  } finally {
    clearTimeout(timer);
    run.signal.removeEventListener('abort', giveUp);
    giveUp();
  }
}
