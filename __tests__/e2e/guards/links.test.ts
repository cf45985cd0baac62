import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { cart, FIX, SUITE } from './cart.js';

test("a tester's git commands put no falsified test in the index or the history", async () => {
  const commit = 'git -c user.name=a -c user.email=a@example.com commit -qam saved --allow-empty';
  const project = cart(FIX, { tester: { run: `${commit} && { ${SUITE}; }` } });
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
  expect(project.git('status', '--short')).toBe('');
  expect(project.git('log', '--format=%s', '--all', '--reflog', '--', 'test')).toBe('Start');
});
