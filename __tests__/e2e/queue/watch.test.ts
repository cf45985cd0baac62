import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { cli, cliJson, startCli, until } from '../../support/cli.js';
import { FIX, LoopProject, loopfile, scripted } from '../../support/loop.js';

const watching = (seen: { stderr: string }, times: number) =>
  until(() => (seen.stderr.match(/^Watching/gm) ?? []).length >= times);

test.each([[[]], [['manual', 'pull_request']]])('refuses the triggers %j', async (triggers) => {
  const project = new LoopProject({ agents: { worker: scripted(FIX) }, triggers });
  expect(await cliJson(project, ['watch'])).toMatchObject({
    code: 1,
    json: { cause: 'no-triggers' },
  });
});

test('runs on an interval, and outlives a failed run', async () => {
  const worker = scripted(`[ $CALL = 1 ] || ${FIX}`);
  const project = new LoopProject({
    agents: { worker },
    triggers: [{ interval: 1 }],
    rails: { max_iterations: 1 },
  });
  const { json } = await cliJson(project, ['watch', '--max-runs', '2']);
  expect(json.runs.map(({ status }) => status)).toEqual(['halted', 'verified']);
});

test("runs on a file change, but not on the loop's own writes", async () => {
  const worker = scripted(`${FIX}; echo $CALL > inbox/own.txt`);
  const project = new LoopProject({
    agents: { worker },
    triggers: [{ file_change: 'inbox/**/*.txt' }, { interval: '1h' }],
  });
  const { seen, done } = startCli(project, ['watch', '--json', '--max-runs', '2']);
  await watching(seen, 1);
  await sleep(100);
  project.write({ 'inbox/ignored.md': '', 'inbox/first.txt': '' });
  await watching(seen, 2);
  // Long enough for a wrong firing to win the second run. A slow machine only makes it pass.
  await sleep(1500);
  project.write({ 'inbox/new/second.txt': '' });
  expect(JSON.parse((await done).stdout).runs.map(({ trigger }) => trigger)).toEqual([
    'a change to inbox/first.txt',
    'a change to inbox/new/second.txt',
  ]);
});

test('runs when another loop is verified, and stops on a signal', async () => {
  const agents = { worker: scripted(FIX) };
  const project = new LoopProject(
    { agents, triggers: [{ verified: 'build' }] },
    { 'build.yaml': loopfile({ name: 'build', agents }) },
  );
  await cli(project, ['run', 'build.yaml', '--run-id', 'before']);
  const { child, seen, done } = startCli(project, ['watch', '--json']);
  await watching(seen, 1);
  await cli(project, ['run', 'build.yaml', '--run-id', 'after']);
  await watching(seen, 2);
  child.kill('SIGINT');
  const { code, stdout } = await done;
  expect(code).toBe(0);
  expect(JSON.parse(stdout).runs).toMatchObject([
    { trigger: 'build being verified in run after', status: 'verified' },
  ]);
});
