import { describe, expect, test } from '@jest/globals';
import { FIXER, NO_STORAGE, openPullRequest, reviewed } from '../../support/github/scenario.js';
import { READ_TOKEN } from '../../support/github/stand-in.js';

const GREEN = { 'answer.txt': 'right\n' };
const { agents, graph } = reviewed();
const needsKey = {
  graph,
  agents: { ...agents, worker: { ...agents.worker, env: { KEY: '$MODEL_KEY' } } },
};

describe("a fork's pull request", () => {
  test('gets its testers, a summary and a word on what could not run', async () => {
    const { job, project } = await openPullRequest(needsKey, GREEN, { fromFork: true });
    const { code, summary } = await job({ token: READ_TOKEN }).run({
      ...NO_STORAGE,
      deliver: 'push',
    });
    expect([code, project.calls]).toEqual([1, []]);
    expect(summary).toMatch(/Only the testers ran.*no secrets[^]*read-only token[^]*`test` \| ✅/);
  });

  test('gets annotations from check without a token that can write', async () => {
    const failing = "require('node:test')('adds', () => require('node:assert').equal(1, 2));";
    const tester = { ...graph.test, run: 'node --test --test-reporter=tap sum.test.js' };
    const keys = { ...needsKey, graph: { ...graph, test: tester } };
    const { job } = await openPullRequest(keys, { 'sum.test.js': failing }, { fromFork: true });
    const { code, log } = await job({ token: READ_TOKEN }).run({ ...NO_STORAGE, command: 'check' });
    expect(code).toBe(1);
    expect(log).toMatch(/^::error .*file=sum.test.js/m);
  });

  test('is refused under pull_request_target', async () => {
    const { job, project } = await openPullRequest(FIXER, GREEN, {
      fromFork: true,
      name: 'pull_request_target',
    });
    const { code, outputs } = await job().run();
    expect([code, outputs.cause, project.calls]).toEqual([1, 'untrusted-code', []]);
  });
});

test('a run that Dependabot started names its own store of secrets', async () => {
  const { job } = await openPullRequest(needsKey, GREEN);
  const options = { token: READ_TOKEN, env: { GITHUB_ACTOR: 'dependabot[bot]', MODEL_KEY: '' } };
  expect((await job(options).run(NO_STORAGE)).summary).toMatch(
    /Only the testers ran.*Dependabot secrets/,
  );
});
