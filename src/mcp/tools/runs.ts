// None of these takes an answer to a gate, a verdict or a higher rail. Those are a person's to give.
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { Refusal } from '../../errors/refusal.js';
import { asRefusal } from '../../errors/system.js';
import { loadLoop } from '../../loopfile/load.js';
import { findRunHere } from '../../queue/local/find-run.js';
import { finishQueuedRun } from '../../queue/local/finish.js';
import { eventLines } from '../../report/event-lines.js';
import { summaryOf } from '../../report/summary.js';
import { resumeRun } from '../../run/resume.js';
import { startRun } from '../../run/start.js';
import { listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { isLive, readEvents, readView, viewIn } from '../../run/store/read.js';
import { SECOND_MS } from '../../values/time.js';
import { BASE, defineTool, FILE } from '../tool.js';

const RUN_ID = z.string().optional().describe('By default, the latest run here.');
/** Clients give up on a call after a minute. */
const MAX_WAIT_SECONDS = 50;
const POLL_MS = 200;
const MAX_LINES = 100;

/** The run's summary, and what has happened since the event `cursor`. */
function progressOf(folder: RunFolder, cursor = 0): object {
  const live = isLive(folder);
  const events = readEvents(folder);
  const lines = events.slice(cursor).flatMap(eventLines);
  const omitted = Math.max(0, lines.length - MAX_LINES);
  const log = {
    total: lines.length,
    shown: lines.length - omitted,
    omitted,
    lines: lines.slice(omitted),
  };
  return { ...summaryOf(viewIn(folder, events, live)), log, cursor: events.length };
}

const start = defineTool({
  name: 'start_run',
  description:
    "Starts a loop in the background and returns at once. Its agents change the project's files and spend money, up to the loopfile's rails. Follow it with run_status.",
  input: {
    file: FILE,
    goal: z.string().optional().describe("Replaces the loopfile's goal."),
    inputs: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Values for the loop's typed inputs."),
    base: BASE,
  },
  readOnly: false,
  async call({ file, goal, inputs, base }, { cwd, stateDir, runs }) {
    const { loop } = await loadLoop({ cwd, path: file, goal, inputs });
    return progressOf(await runs.start((host) => startRun({ loop, cwd, stateDir, base }, host)));
  },
});

const status = defineTool({
  name: 'run_status',
  description:
    "A run's status, verdicts, spend and log. With waitSeconds, it returns as soon as the run stops.",
  input: {
    runId: RUN_ID,
    waitSeconds: z.number().min(0).max(MAX_WAIT_SECONDS).default(0),
    cursor: z
      .number()
      .int()
      .min(0)
      .optional()
      .describe('From the last reply, to get only the new lines of the log.'),
  },
  readOnly: true,
  async call({ runId, waitSeconds, cursor }, { cwd, stateDir, signal }) {
    const folder = findRunHere(stateDir, cwd, runId);
    const deadline = performance.now() + waitSeconds * SECOND_MS;
    while (isLive(folder) && performance.now() < deadline && !signal.aborted) await sleep(POLL_MS);
    return progressOf(folder, cursor);
  },
});

const list = defineTool({
  name: 'list_runs',
  description: "This project's runs, the latest first.",
  input: { limit: z.number().int().min(1).max(100).default(10) },
  readOnly: true,
  call({ limit }, { cwd, stateDir }) {
    const all = listRuns(stateDir, cwd);
    const runs = all.slice(0, limit).map((folder) => {
      try {
        const { runId, name, status, cause, costUsd, estimatedCostUsd } = readView(folder);
        return { runId, name, status, cause, costUsd, estimatedCostUsd };
      } catch (error) {
        return { runId: folder.runId, status: 'error', cause: asRefusal(error).code };
      }
    });
    return { total: all.length, shown: runs.length, omitted: all.length - runs.length, runs };
  },
});

const pause = defineTool({
  name: 'pause_run',
  description: 'Pauses a run that this server is driving. Its finished work is kept.',
  input: { runId: RUN_ID },
  readOnly: false,
  async call({ runId }, { cwd, stateDir, runs }) {
    const folder = findRunHere(stateDir, cwd, runId);
    if (!(await runs.pause(folder)) && isLive(folder)) {
      throw new Refusal(
        'locked',
        `Another process is driving the run ${folder.runId}. Stop it there.`,
      );
    }
    return progressOf(folder);
  },
});

const resume = defineTool({
  name: 'resume_run',
  description:
    'Goes on with a paused run, in the background. A run that waits at a gate parks again.',
  input: { runId: RUN_ID },
  readOnly: false,
  async call({ runId }, { cwd, stateDir, runs }) {
    const folder = findRunHere(stateDir, cwd, runId);
    const resumed = runs.start(async (host) => {
      const outcome = await resumeRun({ folder }, host);
      await finishQueuedRun(outcome, host.env);
      return outcome;
    });
    return progressOf(await resumed);
  },
});

export const RUN_TOOLS = [start, status, list, pause, resume];
