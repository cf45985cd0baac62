import { summaryOf } from '../../report/summary.js';
import type { RunView } from '../../report/view.js';
import { findRun } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { followRun } from '../../run/store/follow.js';
import { readView } from '../../run/store/read.js';
import type { CliCommand, Invocation } from '../command.js';
import { showRequest } from '../gates.js';
import { withInterrupts } from '../signals.js';
import { withScreen } from '../terminal/open-screen.js';
import { partingText } from '../terminal/parting.js';

const status: CliCommand<{ watch?: boolean }> = {
  define(command) {
    command
      .argument('[run]', 'a run id; by default the latest run here')
      .option('-w, --watch', 'follow the run until it stops');
  },

  async run([runId], { watch }, invocation) {
    const folder = findRun(invocation.stateDir, invocation.cwd, runId);
    const view = watch ? await watchRun(folder, invocation) : readView(folder);
    return {
      json: summaryOf(view),
      text: [...view.gates.map(showRequest), partingText(view, invocation)].join('\n\n'),
    };
  },
};

function watchRun(folder: RunFolder, invocation: Invocation): Promise<RunView> {
  return withScreen(invocation, (screen) =>
    withInterrupts((signal) =>
      followRun(folder, signal, (view, events) => {
        for (const event of events) screen.onEvent(event, () => view);
      }),
    ),
  );
}

export default status;
