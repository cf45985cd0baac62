import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import { FIX, LoopProject, scripted } from '../../support/loop.js';
import { Project } from '../../support/project.js';
import { LOOPS, queueFile } from '../../support/queue.js';

test("with no id, the latest run here may be a queue's item", async () => {
  const project = new Project({ ...LOOPS, 'queue.yaml': queueFile({ one: 'gated.yaml' }) });
  const [{ runId }] = (await cliJson(project, ['queue'])).json.items;

  expect((await cliJson(project, ['status'])).json).toMatchObject({ runId, status: 'parked' });
  expect((await cliJson(project, ['logs', 'test'])).json).toMatchObject({ runId, total: 1 });
  expect((await cliJson(project, ['resume', '--approve'])).json.status).toBe('verified');
  expect((await cliJson(project, ['replay'])).json.cause).toBe('workspace-missing');
});

test('a key that is set for a run that has none is named as the cause', async () => {
  const project = new LoopProject({ agents: { worker: scripted(FIX) } });
  await cli(project, ['run']);
  const env = { LOOPSEAL_LEDGER_KEY: 'the key of some workflow' };
  for (const args of [['ledger', '--verify'], ['report']]) {
    expect(await cli(project, args, { env })).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('LOOPSEAL_LEDGER_KEY is set'),
    });
  }
});
