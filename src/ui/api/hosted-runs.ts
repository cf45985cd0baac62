import type { GateAnswer } from '../../engine/gate.js';
import { Refusal } from '../../errors/refusal.js';
import { asRefusal } from '../../errors/system.js';
import { finishQueuedRun } from '../../queue/local/finish.js';
import { eventLines } from '../../report/event-lines.js';
import type { RaisedRails } from '../../report/next-steps.js';
import { awaitAnswer, postAnswer } from '../../run/gates/answer-box.js';
import type { RunHost } from '../../run/host.js';
import { resumeRun } from '../../run/resume.js';
import type { RunFolder } from '../../run/store/folder.js';
import { readView } from '../../run/store/read.js';
import type { Site } from '../site.js';

export interface PageAnswer {
  /** The id of the request that the page showed. */
  request: string;
  approved: boolean;
  feedback?: string;
}

/** The runs that were resumed from the page. They go on in this process. */
export class HostedRuns {
  private readonly stopper = new AbortController();
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly site: Site) {}

  async answer(folder: RunFolder, { request, approved, feedback }: PageAnswer): Promise<void> {
    const { gates, status, turns } = readView(folder);
    const gate = gates.find(({ id }) => id === request);
    if (!gate) throw new Refusal('no-gate', 'The run has moved on, and no longer asks this.');
    const by = this.site.user;
    const answer: GateAnswer = approved ? { approved, by } : { approved, by, feedback };
    if (status !== 'running') return this.resume(folder, {}, new Map([[request, answer]]));

    if (turns.findLast(({ node }) => node === gate.node)?.status === 'parked') {
      const problem = 'Other nodes are still working, and this gate has stopped waiting.';
      throw new Refusal('locked', `${problem} Answer it once the run has parked.`);
    }
    postAnswer(folder, request, answer);
  }

  /** Returns once the run is under way, so that what stops it from starting reaches the page. */
  resume(folder: RunFolder, rails: RaisedRails, answers?: Map<string, GateAnswer>): Promise<void> {
    const { env, log, omit } = this.site;
    return new Promise((resolve, reject) => {
      const host: RunHost = {
        env,
        signal: this.stopper.signal,
        answerGate: async ({ id }, { timed, signal }) =>
          answers?.get(id) ?? (timed ? await awaitAnswer(folder, id, signal) : undefined),
        onEvent: (event) => {
          resolve();
          for (const line of eventLines(event)) log(`${folder.runId} | ${line}`);
        },
      };
      const run = resumeRun({ folder, rails, omit }, host)
        .then((outcome) => finishQueuedRun(outcome, env))
        .then(() => resolve())
        .catch((error: unknown) => {
          const refusal = asRefusal(error);
          log(`${folder.runId} | ${refusal.message}`);
          reject(refusal);
        })
        .finally(() => this.running.delete(run));
      this.running.add(run);
    });
  }

  async pauseAll(): Promise<void> {
    this.stopper.abort('cancelled');
    await Promise.all(this.running);
  }
}
