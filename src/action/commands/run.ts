import { planOf } from '../../loopfile/plan/analyse.js';
import { renderPlan } from '../../loopfile/plan/render.js';
import { codeBlock, inline, paragraphs } from '../../text/markdown.js';
import { MAX_SUMMARY_BYTES, type ActionCommand } from '../command.js';
import { flagInput } from '../inputs.js';
import { loopFor } from '../load.js';
import { log } from '../log.js';

const dryRun: ActionCommand = async (step) => {
  const { loop } = await loopFor(step);
  const plan = renderPlan(planOf(loop));
  log.say(plan);
  return {
    ending: {
      status: 'done',
      cause: 'dry-run',
      reason: 'This was a dry run, so nothing was started.',
    },
    summary: paragraphs(
      `### ${inline(loop.name)}: dry run`,
      codeBlock(plan, MAX_SUMMARY_BYTES / 2),
    ),
  };
};

const run: ActionCommand = async (step) =>
  flagInput('dry-run')
    ? dryRun(step)
    : (await import('../loop/loop-step.js')).loopStep(step, 'run');

export default run;
