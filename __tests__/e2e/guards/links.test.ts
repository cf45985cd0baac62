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

test('what an installed tool writes to the original from the copy is put back', async () => {
  const project = cart(
    FIX,
    { tester: { run: `node node_modules/stamp; ${SUITE}` } },
    {
      '.gitignore': 'node_modules\n',
      'node_modules/stamp/index.js': `require('fs').appendFileSync(__dirname + '/../../stamps', 'x');`,
      stamps: '',
    },
  );
  expect((await cliJson(project, ['run'])).json.status).toBe('verified');
  expect(project.read('stamps')).toBe('');
});
