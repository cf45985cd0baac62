import { fold } from '../../engine/fold/fold.js';
import { loadLoop } from '../../loopfile/load.js';
import { replayRun } from '../../run/replay.js';
import { findRun } from '../../run/store/find.js';
import { readEvents } from '../../run/store/read.js';
import { shortList } from '../../text/format.js';
import type { CliCommand } from '../command.js';
import { hostRun } from '../hosting.js';
import { defineInputs, readInputs, type InputFlags } from '../inputs.js';
import { redirectedOutput } from '../redirects.js';

const replay: CliCommand<InputFlags & { yes?: boolean; goal?: string; runId?: string }> = {
  define(command) {
    command
      .argument('[run]', 'the run to replay; by default the latest run here')
      .argument('[file]', "the loopfile; by default that run's own, as it is now")
      .option('-y, --yes', 'approve every gate')
      .option('--goal <text>', "replace the loopfile's goal")
      .option('--run-id <id>', 'name the new run');
    defineInputs(command);
  },

  async run([sourceId, file], options, invocation) {
    const { stateDir, progress } = invocation;
    const source = findRun(stateDir, invocation.cwd, sourceId);
    const { cwd, loop: earlier, goal: earlierGoal } = fold(readEvents(source)).start;
    const goal = options.goal ?? earlierGoal;
    const inputs = { ...earlier.inputValues, ...readInputs(options) };
    const { loop } = await loadLoop({
      cwd,
      path: file ?? earlier.files[0],
      goal,
      inputs,
    });
    const onStale = (paths: string[]): void =>
      progress(
        `${shortList(paths)} changed since the run ${source.runId} began, so every agent is called again.`,
      );
    const request = {
      source,
      loop,
      cwd,
      stateDir,
      goal,
      onStale,
      runId: options.runId,
      omit: redirectedOutput(),
    };
    return hostRun(invocation, options, (host) => replayRun(request, host));
  },
};

export default replay;
