import { Option } from 'commander';
import { formatWarning } from '../../loopfile/document/problem.js';
import { loadLoop } from '../../loopfile/load.js';
import type { Loop } from '../../loopfile/loop.js';
import { planOf, renderPlan } from '../../loopfile/plan.js';
import type { CliCommand, Invocation } from '../command.js';
import { wholeNumber } from '../flags.js';
import { defineInputs, readInputs, type InputFlags } from '../inputs.js';
import { redirectedOutput } from '../redirects.js';

interface RunFlags extends InputFlags {
  dryRun?: boolean;
  yes?: boolean;
  ui?: boolean;
  base?: string;
  goal?: string;
  fromIssue?: string;
  runId?: string;
  maxWaves?: number;
}

const run: CliCommand<RunFlags> = {
  define(command) {
    command
      .argument('[file]', 'the loopfile')
      .option('--dry-run', 'validate and print the plan; start nothing and write nothing')
      .option('-y, --yes', 'approve every gate')
      .option('--ui', 'follow the run, and answer its gates, on a local page')
      .option('--base <ref>', 'review the change since HEAD left this commit')
      .option('--goal <text>', "replace the loopfile's goal; - reads it from stdin")
      .addOption(
        new Option(
          '--from-issue <issue>',
          "take the goal from a GitHub issue's number or address",
        ).conflicts('goal'),
      )
      .option('--run-id <id>', 'name the run')
      .option('--max-waves <count>', 'pause after this many waves', wholeNumber(1));
    defineInputs(command);
  },

  async run([file], options, invocation) {
    const { cwd, stateDir, progress } = invocation;
    const goal = options.goal === '-' ? await readStdin() : options.goal;
    const loaded = await loadLoop({ cwd, path: file, goal, inputs: readInputs(options) });
    const { path, warnings } = loaded;
    for (const warning of warnings) progress(formatWarning(warning));
    const loop = await aimAtIssue(loaded.loop, options.fromIssue, invocation);
    if (options.dryRun) {
      const plan = planOf(loop);
      return { json: { file: path, ...plan, warnings }, text: renderPlan(plan) };
    }

    const [{ hostRun }, { startRun }] = await Promise.all([
      import('../hosting.js'),
      import('../../run/start.js'),
    ]);
    const request = {
      loop,
      cwd,
      stateDir,
      goal: options.fromIssue ? loop.goal : goal,
      runId: options.runId,
      base: options.base,
      omit: redirectedOutput(),
    };
    return hostRun(invocation, options, (host) => startRun(request, host));
  },
};

async function aimAtIssue(
  loop: Loop,
  issue: string | undefined,
  { cwd, env }: Invocation,
): Promise<Loop> {
  if (issue === undefined) return loop;
  const { loopFromIssue } = await import('../../queue/issues/from-issue.js');
  return loopFromIssue(loop, issue, cwd, env);
}

async function readStdin(): Promise<string> {
  const { text } = await import('node:stream/consumers');
  return text(process.stdin);
}

export default run;
