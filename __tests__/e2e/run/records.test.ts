import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { BUNDLE, cli, cliJson } from '../../support/cli.js';
import { FIX, FIX_AND_TEST, LoopProject, scripted } from '../../support/loop.js';

test('check tests the files as they are, and says whether the seal holds', async () => {
  const project = new LoopProject({ ledger: true, agents: { worker: scripted(FIX) } });
  expect(await cliJson(project, ['check'])).toMatchObject({ code: 2, json: { seal: null } });
  await cli(project, ['run']);
  project.commit('Keep the fix and its ledger');
  expect(await cliJson(project, ['check'])).toMatchObject({
    code: 0,
    json: { seal: { holds: true } },
  });
  project.write({ 'later.txt': 'later' });
  expect(await cliJson(project, ['gate'])).toMatchObject({
    code: 0,
    json: { seal: { holds: false, changed: ['later.txt'] } },
  });
  expect(await cliJson(project, ['resume'])).toMatchObject({
    code: 1,
    json: { cause: 'already-verified' },
  });
  expect(project.calls).toEqual(['fix']);
});

test('a committed ledger gathers the verdicts of each run, outside the sealed tree', async () => {
  const project = new LoopProject({
    ledger: true,
    scope: ['answer.txt'],
    agents: { worker: scripted(FIX) },
  });
  const trees = [
    (await cliJson(project, ['run'])).json.tree,
    (await cliJson(project, ['run'])).json.tree,
  ];
  const { json } = await cliJson(project, [
    'ledger',
    '--file',
    '.loopseal/ledger.jsonl',
    '--limit',
    '2',
  ]);
  expect(trees[1]).toBe(trees[0]);
  expect(json).toMatchObject({
    total: 6,
    shown: 2,
    omitted: 4,
    entries: [{ node: 'test', status: 'pass', tree: trees[0] }, { status: 'verified' }],
  });
});

test("logs shows a node's own output", async () => {
  const project = new LoopProject({ agents: { worker: scripted(`${FIX}; echo Changed it.`) } });
  await cli(project, ['run', '--run-id', 'first']);
  expect((await cliJson(project, ['logs', 'first', 'test'])).json.entries).toMatchObject([
    { node: 'test', output: 'the answer is right\n' },
  ]);
  expect((await cli(project, ['logs', 'fix'])).stdout).toContain('Changed it.');
});

test('secrets reach only the child that names them, and are never stored or shown', async () => {
  const env = {
    GITHUB_TOKEN: 'dummy-github-token',
    ANTHROPIC_API_KEY: 'dummy-model-key',
    DATABASE: 'dummy-database-url',
  };
  const project = new LoopProject({
    agents: { worker: scripted('env > "$OUTSIDE/agent-env"') },
    graph: {
      ...FIX_AND_TEST,
      test: {
        ...FIX_AND_TEST.test,
        env: { DB: '$DATABASE' },
        run: 'env > "$OUTSIDE/tester-env"; echo "no $DB"; false',
      },
    },
  });
  const { stdout, stderr } = await cli(project, ['run', '-vv'], { env });
  expect(project.noted('agent-env')).not.toContain('dummy-');
  expect(project.noted('tester-env').match(/dummy-.*/g)).toEqual(['dummy-database-url']);
  const stored = readdirSync(project.stateDir, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  const everything = [
    stdout,
    stderr,
    project.prompt('fix', 2),
    ...stored.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')),
  ].join();
  expect([everything.includes('no ***'), everything.includes('dummy-')]).toEqual([true, false]);
});

test('a log and a state directory inside the workspace are no part of the work', () => {
  const project = new LoopProject({ scope: ['answer.txt'], agents: { worker: scripted(FIX) } });
  execFileSync(
    'sh',
    ['-c', `node "${BUNDLE}" run --json --state-dir state > out.json 2> run.log`],
    { cwd: project.dir, env: project.env },
  );
  expect(JSON.parse(project.read('out.json'))).toMatchObject({
    iterations: 1,
    filesChanged: ['answer.txt'],
  });
  expect(project.read('run.log')).toContain('verified');
});
