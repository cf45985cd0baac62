import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { serveIssueHistories } from '../../support/github/issue-history.js';
import { Job } from '../../support/github/job.js';
import { Repository } from '../../support/github/repository.js';
import { WRITE_TOKEN } from '../../support/github/stand-in.js';
import { REPOSITORY } from '../../support/github/state.js';
import { LOOPS } from '../../support/queue.js';

const BODY = 'Try $(touch "$OUTSIDE/ran") and {{ inputs.name }}.';

async function withTwoIssues() {
  const repo = await Repository.create({ ...LOOPS, 'queue.yaml': 'issues: { label: go }' });
  const addIssue = serveIssueHistories(repo.github);
  addIssue([['maintainer', 'labels go']], { title: 'Dates are wrong', body: BODY });
  addIssue(
    [
      ['maintainer', 'labels go'],
      ['stranger', 'edits'],
    ],
    { title: 'Edited', body: '' },
  );
  repo.clone.git('remote', 'set-url', 'origin', `git@github.com:${REPOSITORY}.git`);
  return { repo, env: { GITHUB_API_URL: repo.github.apiUrl, GH_TOKEN: WRITE_TOKEN } };
}

test('run --from-issue takes a trusted issue as its goal, as text', async () => {
  const { repo, env } = await withTwoIssues();
  const run = async (issue: string, more = {}) =>
    (await cliJson(repo.clone, ['run', '--from-issue', issue], { env: { ...env, ...more } })).json;

  expect((await run('#2')).cause).toBe('untrusted-issue');
  expect((await run('1', { GH_TOKEN: '' })).cause).toBe('no-github-token');
  expect((await run('https://github.com/other/repo/issues/1')).cause).toBe('usage');
  repo.github.faults.push({ on: /permission$/, status: 403, times: 1 });
  expect((await run('1')).cause).toBe('issues-unavailable');
  const { status, verdicts } = await run(`https://github.com/${REPOSITORY}/issues/1`);
  expect(status).toBe('verified');
  expect(verdicts).toContainEqual(expect.objectContaining({ node: 'require', status: 'pass' }));
  expect(repo.clone.read('../prompt-fix-1')).toContain(BODY);
  expect(repo.clone.has('../ran')).toBe(false);
});

test('a local queue works on labelled issues', async () => {
  const { repo, env } = await withTwoIssues();
  expect((await cliJson(repo.clone, ['queue'], { env })).json.items).toMatchObject([
    { id: 'issue-1', branch: 'loopseal/issue-1' },
    { id: 'issue-2', status: 'halted', cause: 'untrusted-issue', ran: false },
  ]);
});

test("an issue's pull request closes it and carries the evidence", async () => {
  const { repo } = await withTwoIssues();
  const { outputs } = await new Job(repo, repo.event('schedule', {})).run({ command: 'queue' });
  expect(outputs).toMatchObject({ status: 'halted', cause: 'untrusted-issue' });
  expect(repo.github.issues.slice(2)).toMatchObject([
    {
      title: 'Dates are wrong',
      body: expect.stringMatching(/^Closes #1\n[^]*`require`/),
      pull_request: { head: 'loopseal/issue-1', base: 'main' },
    },
  ]);
});
