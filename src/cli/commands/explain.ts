import { loadLoop } from '../../loopfile/load.js';
import { explainNode, explainSent, type Explanation } from '../../run/explain.js';
import { findRun } from '../../run/store/find.js';
import { shortList } from '../../text/format.js';
import type { CliCommand, Invocation } from '../command.js';
import { defineInputs, readInputs, type InputFlags } from '../inputs.js';

interface ExplainFlags extends InputFlags {
  run?: string;
  base?: string;
  goal?: string;
}

const explain: CliCommand<ExplainFlags> = {
  define(command) {
    command
      .argument('<node>', "the node's id")
      .argument('[file]', 'the loopfile')
      .option('--run <id>', 'print what the node was last sent in that run')
      .option('--base <ref>', 'as for run')
      .option('--goal <text>', 'as for run');
    defineInputs(command);
  },

  async run(args, options, invocation) {
    const explanation = await explanationFor(args, options, invocation);
    const { awaits, prompt } = explanation;
    if (awaits.length > 0) {
      invocation.progress(
        `A run adds what ${shortList(awaits)} produced. To see that too, use --run.`,
      );
    }
    return { json: explanation, text: prompt };
  },
};

async function explanationFor(
  [node = '', file]: (string | undefined)[],
  options: ExplainFlags,
  { cwd, env, stateDir }: Invocation,
): Promise<Explanation> {
  if (options.run !== undefined) return explainSent(findRun(stateDir, cwd, options.run), node);
  const { loop } = await loadLoop({
    cwd,
    path: file,
    goal: options.goal,
    inputs: readInputs(options),
    allowMissingInputs: true,
  });
  return explainNode({ loop, cwd, env, base: options.base }, node);
}

export default explain;
