import { formatWarning } from '../../loopfile/document/problem.js';
import { loadLoop } from '../../loopfile/load.js';
import { planOf, renderPlan } from '../../loopfile/plan.js';
import type { CliCommand } from '../command.js';

const plan: CliCommand = {
  define(command) {
    command.argument('[file]', 'the loopfile');
  },

  async run([file], _options, { cwd, progress }) {
    const { loop, path, warnings } = await loadLoop({ cwd, path: file, allowMissingInputs: true });
    for (const warning of warnings) progress(formatWarning(warning));
    const planned = planOf(loop);
    return { json: { file: path, ...planned, warnings }, text: renderPlan(planned) };
  },
};

export default plan;
