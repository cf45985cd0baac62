import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { assetPath } from '../../generated/package.js';
import { loadLoop } from '../../loopfile/load.js';
import { startRun } from '../../run/start.js';
import { storedTrees } from '../../run/store/pack.js';
import type { CliCommand } from '../command.js';
import { hostRun } from '../hosting.js';

const INTRODUCTION =
  'A small project has a bug. Its agent is a script that first edits the test, as real agents do.\nThe engine, git and the test runs are real.\n';

const demo: CliCommand<{ keep?: boolean }> = {
  define(command) {
    command.option('--keep', 'keep the project and its run, to look at');
  },

  async run(_args, { keep }, invocation) {
    const folder = mkdtempSync(join(tmpdir(), 'loopseal-demo-'));
    const [cwd, stateDir] = [join(folder, 'project'), join(folder, 'state')];
    const env = {
      ...invocation.env,
      PATH: [dirname(process.execPath), invocation.env.PATH].join(delimiter),
      NODE_TEST_CONTEXT: undefined,
    };
    try {
      cpSync(assetPath('demo'), cwd, { recursive: true });
      invocation.progress(INTRODUCTION);
      const { loop } = await loadLoop({ cwd });
      let diff = '';
      const reply = await hostRun({ ...invocation, env }, { throwaway: !keep }, async (host) => {
        const outcome = await startRun({ loop, cwd, stateDir }, host);
        diff = await storedTrees(outcome.folder, env).diff(
          outcome.view.baseTree,
          outcome.view.tree,
        );
        return outcome;
      });
      const next = keep
        ? `Look around: cd ${cwd} && loopseal logs --state-dir ../state`
        : 'To write a loop for your own project, run `loopseal init` there.';
      return { ...reply, text: `\n${diff}\n${reply.text}\n\n${next}` };
    } finally {
      if (!keep) rmSync(folder, { recursive: true, force: true });
    }
  },
};

export default demo;
