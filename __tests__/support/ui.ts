import { afterEach } from '@jest/globals';
import { startCli, until } from './cli.js';
import { costs, FIX, FIX_AND_TEST, LoopProject, scripted, type LoopKeys } from './loop.js';
import type { Project } from './project.js';

const started: ReturnType<typeof startCli>[] = [];
afterEach(async () => {
  for (const { child, done } of started.splice(0)) {
    child.kill('SIGINT');
    await done;
  }
});

/** Starts a command that prints a page's address, and interrupts it after the test. */
export async function startPage(project: Project, args = ['ui']) {
  const process = startCli(project, args);
  started.push(process);
  const printed = () => /http:\S+(?=["\n])/.exec(process.seen.stdout + process.seen.stderr)?.[0];
  await until(() => printed() ?? process.child.exitCode !== null);
  const url = printed();
  if (!url) throw new Error(process.seen.stderr);
  return { ...process, url };
}

/** Holds a scripted agent until `release`. */
export const WAIT = 'until [ -e "$OUTSIDE/released" ]; do sleep 0.05; done';
export const release = (project: Project) => project.write({ '../released': '' });

export const GATED = { ...FIX_AND_TEST, ship: { role: 'gate', after: 'test', prompt: 'Ship it?' } };

/** Its agent fails once, then fixes the answer, at 25 cents a call. */
export const secondTimeLucky = (keys: LoopKeys = {}) =>
  new LoopProject({
    agents: {
      worker: scripted(
        `${costs(0.25)}; if [ $CALL = 1 ]; then echo close > answer.txt; else ${FIX}; fi; echo "attempt $CALL"`,
      ),
    },
    ...keys,
  });
