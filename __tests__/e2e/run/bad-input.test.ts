import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { cli, cliJson } from '../../support/cli.js';
import { FIX, FIX_AND_TEST, LoopProject, scripted } from '../../support/loop.js';

const agents = { worker: scripted(FIX) };
const testing = (keys: object) => ({
  agents,
  graph: { ...FIX_AND_TEST, test: { ...FIX_AND_TEST.test, ...keys } },
});

test.each([
  ['a broken loopfile', { agents, precheks: true }, ['run'], /loopseal.yaml:\d+:\d+[^]*precheck/],
  [
    'a missing test command',
    testing({ run: 'no-such-runner --all' }),
    ['run'],
    /no-such-runner.*Install/,
  ],
  ['an unset variable', testing({ env: { DB: '$NOT_SET' } }), ['run'], /NOT_SET/],
  [
    'an open preflight step',
    {
      agents,
      preflight: [
        { step: 'Back up', done: false },
        { step: 'Start the database', run: 'false' },
      ],
    },
    ['run'],
    /Back up[^]*Start the database/,
  ],
  ['an unknown base', { agents }, ['run', '--base', 'nowhere'], /nowhere/],
  ['a run id that is a path', { agents }, ['run', '--run-id', '../up'], /cannot be a run id/],
  ['an unknown run', { agents }, ['resume', 'nothing'], /no run "nothing"/],
  ['an unknown flag', { agents }, ['run', '--dryrun'], /--dry-run/],
  [
    'a state directory that cannot be written',
    { agents },
    ['run', '--state-dir', 'answer.txt'],
    /state directory.*--state-dir/,
  ],
])('%s gives exit 1 and spends nothing', async (_case, keys, args, message) => {
  const project = new LoopProject(keys);
  const { code, json, stderr } = await cliJson(project, args);
  expect([code, json.status, project.calls]).toEqual([1, 'error', []]);
  expect(json.reason).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a command that goes missing in the agent's own change is ordinary feedback", async () => {
  const project = new LoopProject({
    ...testing({ run: 'sh test.sh' }),
    agents: {
      worker: scripted('if [ $CALL = 1 ]; then echo no-such-tool; else echo true; fi > test.sh'),
    },
  });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
  });
});

test('a dry run needs no git, no key and no CLI, and writes nothing', async () => {
  const project = new LoopProject(
    { agents: { worker: { adapter: 'claude-code' } } },
    {},
    { git: false },
  );
  const { code, stdout } = await cli(project, ['run', '--dry-run'], { env: { PATH: '' } });
  expect([code, stdout, existsSync(project.stateDir)]).toEqual([
    0,
    expect.stringContaining('fix'),
    false,
  ]);
});

test('a torn last line is survived, and a damaged ledger is named', async () => {
  const project = new LoopProject({ agents });
  const { journal } = (await cliJson(project, ['run', '--max-waves', '1'])).json;
  appendFileSync(journal, '{"format":1,"se');
  expect((await cli(project, ['resume'])).code).toBe(0);
  expect((await cliJson(project, ['ledger', '--verify'])).json.ok).toBe(true);

  const lines = readFileSync(journal, 'utf8').split('\n');
  writeFileSync(journal, lines.toSpliced(-2, 1).join('\n'));
  expect(await cliJson(project, ['ledger', '--verify'])).toMatchObject({
    code: 2,
    json: { problem: { kind: 'lost-tail', line: lines.length - 1 } },
  });
  expect(await cliJson(project, ['resume'])).toMatchObject({
    code: 1,
    json: { cause: 'ledger-damaged' },
  });
});
