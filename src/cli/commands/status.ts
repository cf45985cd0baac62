import { closingText } from '../../report/closing.js';
import { summaryOf } from '../../report/summary.js';
import { findRun } from '../../run/store/find.js';
import { readView } from '../../run/store/read.js';
import type { CliCommand } from '../command.js';
import { showRequest } from '../gates.js';

const status: CliCommand = {
  define(command) {
    command.argument('[run]', 'a run id; by default the latest run here');
  },

  run([runId], _options, { stateDir, cwd }) {
    const view = readView(findRun(stateDir, cwd, runId));
    return {
      json: summaryOf(view),
      text: [...view.gates.map(showRequest), closingText(view)].join('\n\n'),
    };
  },
};

export default status;
