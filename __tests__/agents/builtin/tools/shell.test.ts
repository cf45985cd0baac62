import { expect, test } from '@jest/globals';
import { DUMMY_KEY } from '../../../support/model/actions.js';
import { Project } from '../../../support/project.js';
import { containing, resultsOf } from '../scripted.js';

test('a command gets no model key, and its failure is shown', async () => {
  const calls: [string, unknown][] = [
    ['shell', { command: 'env; exit 3' }],
    ['shell', { command: 'sleep 100', timeout_seconds: 0.1 }],
  ];
  const [env, slow] = await resultsOf(
    new Project(),
    calls,
    { env: { ANTHROPIC_API_KEY: '$OPENAI_API_KEY' } },
    { preset: 'standard' },
  );
  expect(env).toMatch(/HOME=[^]*\[exit 3\]/);
  expect(env).not.toContain(DUMMY_KEY);
  expect(slow).toContain('timed-out');
});

test("git's readers show no line of a committed secret file", async () => {
  const files = { 'app/.env': 'KEY=hunter2', '.env.example': 'KEY=yours' };
  const project = new Project(files);
  project.write({ 'app/.env': 'KEY=hunter3', '.env.example': 'KEY=yours2' });
  const commands = ['git log -p', 'git show', 'git diff', 'git grep KEY'];
  const results = await resultsOf(
    project,
    commands.map((command) => ['shell', { command }]),
  );
  expect(results).toEqual(commands.map(() => expect.stringContaining('KEY=yours')));
  expect(results.join()).not.toContain('hunter');
});

test('they show one that the command names, where that is allowed', async () => {
  const project = new Project({ '.env': 'KEY=hunter2' });
  const calls: [string, unknown][] = [['shell', { command: 'git log -p .env' }]];
  expect(await resultsOf(project, calls)).toEqual(containing('Denied'));
  expect(await resultsOf(project, calls, {}, { preset: 'standard' })).toEqual(
    containing('hunter2'),
  );
});
