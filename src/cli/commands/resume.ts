import { Option } from 'commander';
import type { GateAnswer } from '../../engine/gate.js';
import { Refusal } from '../../errors/refusal.js';
import type { Rails } from '../../loopfile/loop.js';
import { finishQueuedRun } from '../../queue/local/finish.js';
import { summaryOf } from '../../report/summary.js';
import type { RunView } from '../../report/view.js';
import { postAnswer } from '../../run/answer-box.js';
import { resumeRun } from '../../run/resume.js';
import { findRun } from '../../run/store/find.js';
import { readView } from '../../run/store/read.js';
import type { CliCommand } from '../command.js';
import { positiveNumber, wholeNumber } from '../flags.js';
import { localUser } from '../gates.js';
import { hostRun } from '../hosting.js';
import { redirectedOutput } from '../redirects.js';

interface ResumeFlags extends Partial<Rails> {
  approve?: boolean;
  reject?: string | true;
  yes?: boolean;
  maxWaves?: number;
}

const resume: CliCommand<ResumeFlags> = {
  define(command) {
    command
      .argument('[run]', 'a run id; by default the latest run here')
      .option('--approve', 'approve what the run is waiting on')
      .addOption(
        new Option(
          '--reject [feedback]',
          'reject it: feedback sends the work back, none halts the run',
        ).conflicts('approve'),
      )
      .option('-y, --yes', 'approve every gate')
      .option('--max-iterations <count>', 'raise the limit on iterations', wholeNumber(1))
      .option('--max-cost-usd <dollars>', 'raise the budget', positiveNumber)
      .option('--max-wall-minutes <minutes>', 'raise the limit on working time', positiveNumber)
      .option('--max-tokens <count>', 'raise the limit on tokens', wholeNumber(1))
      .option('--replan-limit <count>', 'raise the limit on re-plans', wholeNumber(0))
      .option('--max-waves <count>', 'pause after this many waves', wholeNumber(1));
  },

  run([runId], { approve, reject, yes, maxWaves, ...rails }, invocation) {
    const folder = findRun(invocation.stateDir, invocation.cwd, runId);
    const view = readView(folder);
    const by = localUser(invocation);
    const rejection =
      reject === undefined
        ? undefined
        : { approved: false, by, feedback: reject === true ? undefined : reject };
    const answers = addressed(approve ? { approved: true, by } : rejection, view);

    if (view.status === 'running' && answers.size > 0) {
      for (const [request, answer] of answers) postAnswer(folder, request, answer);
      // Exit 0 would say that the run is verified.
      return {
        json: summaryOf(view),
        text: `The run ${view.runId} is still going in another process, which now has your answer.`,
        exitCode: 2,
      };
    }
    return hostRun(invocation, { yes, answers, maxWaves }, async (host) => {
      const outcome = await resumeRun({ folder, rails, omit: redirectedOutput() }, host);
      const item = await finishQueuedRun(outcome, host.env);
      if (item && outcome.view.status === 'verified') invocation.progress(item.reason);
      return outcome;
    });
  },
};

/** An answer goes to the requests that are showing now, and to no later one. */
function addressed(
  answer: GateAnswer | undefined,
  { gates, runId, status }: RunView,
): Map<string, GateAnswer> {
  if (!answer) return new Map();
  if (gates.length > 0) return new Map(gates.map(({ id }) => [id, answer]));
  throw new Refusal(
    'no-gate',
    `The run ${runId} is ${status}, and is not waiting at a gate. Resume it without --approve or --reject.`,
  );
}

export default resume;
