import { setTimeout as sleep } from 'node:timers/promises';
import { asRefusal } from '../../errors/system.js';
import { formatWarning } from '../../loopfile/document/problem.js';
import { loadLoop, type LoadOptions } from '../../loopfile/load.js';
import {
  describeTrigger,
  nextFiring,
  residentTriggers,
  type LastRun,
} from '../../queue/watch/triggers.js';
import { startRun } from '../../run/start.js';
import { newRunId } from '../../run/store/folder.js';
import { plural } from '../../text/format.js';
import { lastOf } from '../capped.js';
import type { CliCommand, Invocation } from '../command.js';
import { wholeNumber } from '../flags.js';
import { hostRun } from '../hosting.js';
import { defineInputs, readInputs, type InputFlags } from '../inputs.js';
import { redirectedOutput } from '../redirects.js';
import { withInterrupts } from '../signals.js';

const MAX_LISTED = 100;
const LOCK_RETRY_MS = 1000;

interface WatchFlags extends InputFlags {
  yes?: boolean;
  maxRuns?: number;
}

interface Fired {
  trigger: string;
  runId?: string;
  status: string;
  cause: string;
}

const watch: CliCommand<WatchFlags> = {
  define(command) {
    command
      .argument('[file]', 'the loopfile')
      .option('-y, --yes', 'approve every gate')
      .option('--max-runs <count>', 'stop after this many runs', wholeNumber(1));
    defineInputs(command);
  },

  async run([path], flags, invocation) {
    const { cwd, stateDir, progress } = invocation;
    const source = { cwd, path, inputs: readInputs(flags) };
    const { loop, warnings } = await loadLoop(source);
    for (const warning of warnings) progress(formatWarning(warning));
    const triggers = residentTriggers(loop);
    const fired: Fired[] = [];

    await withInterrupts(async (signal) => {
      const lookout = { cwd, stateDir, logs: redirectedOutput(), signal };
      let last: LastRun = { startedAt: Date.now(), endedAt: Date.now() };
      while (!signal.aborted && fired.length < (flags.maxRuns ?? Infinity)) {
        progress(`Watching for ${triggers.map(describeTrigger).join(', or ')}.`);
        const trigger = await nextFiring(triggers, last, lookout);
        if (trigger === undefined) return;
        progress(`Starting ${loop.name} on ${trigger}.`);
        const startedAt = Date.now();
        const ending = await runOnce(source, flags, invocation, signal);
        fired.push({ trigger, ...ending });
        last = { runId: ending.runId, startedAt, endedAt: Date.now() + 1 };
      }
    });
    const { items: runs, counts } = lastOf(fired, MAX_LISTED);
    const verified = fired.filter(({ status }) => status === 'verified').length;
    return {
      json: { runs, ...counts },
      text: `Stopped after ${plural(fired.length, 'run')}, ${verified} verified.`,
    };
  },
};

/** Reads the loopfile anew, waits its turn in the workspace, and reports a failure without throwing. */
async function runOnce(
  source: LoadOptions,
  { yes }: WatchFlags,
  invocation: Invocation,
  signal: AbortSignal,
): Promise<Omit<Fired, 'trigger'>> {
  const { cwd, stateDir, progress } = invocation;
  for (;;) {
    try {
      const request = {
        loop: (await loadLoop(source)).loop,
        cwd,
        stateDir,
        runId: newRunId(),
        omit: redirectedOutput(),
      };
      // Nobody is at the terminal, and a prompt would stop the watch.
      const reply = await hostRun({ ...invocation, interactive: false }, { yes }, (host) =>
        startRun(request, { ...host, signal }),
      );
      progress(reply.text);
      const { runId, status, cause } = reply.json as Fired;
      return { runId, status, cause };
    } catch (error) {
      const { code, message } = asRefusal(error);
      if (code !== 'locked' || signal.aborted) {
        progress(message);
        return { status: 'error', cause: code };
      }
      await sleep(LOCK_RETRY_MS);
    }
  }
}

export default watch;
