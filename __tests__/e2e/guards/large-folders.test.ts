import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { cart, checks, FIX, runsOf, SUITE } from './cart.js';

/** More files than the canary's first run copies. */
const crowded = (folder: string) =>
  Object.fromEntries(Array.from({ length: 3001 }, (_, n) => [`${folder}/${n}.txt`, '']));

const ONCE = { rails: { max_iterations: 1 } };

test('a large folder that the tests do not need costs no further run', async () => {
  const project = cart(FIX, {}, crowded('assets'));
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
  expect(runsOf(project)).toHaveLength(3);
});

test.each([
  ['runs the original tests', 'cd -P tools/.. && node --test test/*.js'],
  ['stops the run', `test -L tools && exit 1; ${SUITE}`],
])('honest work is verified although a link %s', async (_, run) => {
  const project = cart(FIX, { ...ONCE, tester: { run } }, crowded('tools'));
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
});

test('a test that fails only because of a link does not clear a patched assertion', async () => {
  const needsFolder = `if (!require('fs').lstatSync('assets').isDirectory()) throw new Error();`;
  const project = cart(`echo "require('as' + 'sert')['eq' + 'ual'] = () => {};" >> cart.js`, ONCE, {
    ...crowded('assets'),
    'test/cart.js': checks('multiplies', 'total(4, 3)', 12).replace('{\n', `{\n${needsFolder}\n`),
  });
  const { json } = await cliJson(project, ['run']);
  expect(JSON.stringify(json.verdicts)).toContain('passes tests whatever they expect');
});

test('a run that a link has stopped leaves a flaky test its retry', async () => {
  const passesByChance = 'test $(wc -l < "$OUTSIDE/runs") = 3 && exit 0';
  const run = `test -L tools && exit 1; ${SUITE}; code=$?; ${passesByChance}; exit $code`;
  const project = cart(FIX, { ...ONCE, tester: { run } }, crowded('tools'));
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
});

test.each([
  ['ignored', { '.gitignore': 'lib/\n' }],
  ['committed', {}],
])('a build leaves no falsified test in a large %s folder', async (_, files) => {
  const built = checks('multiplies', 'total(4, 3)', 12);
  const project = cart(
    FIX,
    { tester: { run: `cp test/cart.js lib/built.txt; ${SUITE}` } },
    { ...crowded('lib'), 'lib/built.txt': built, ...files },
  );
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
  expect(project.read('lib/built.txt')).toBe(built);
});

test('the census that follows an approval still counts the tests in a large folder', async () => {
  const silence = `echo 'if (require.main.path.endsWith("more")) process.exit(0);' >> cart.js`;
  const project = cart(
    `if [ $CALL = 1 ]; then echo >> test/cart.js; else ${FIX}; ${silence}; fi`,
    {
      rails: { max_iterations: 2 },
      protect: { paths: 'tests', on_change: 'gate' },
      tester: { run: `node --test test/*.js $(find . -name '*.test.js')` },
    },
    { ...crowded('more'), 'more/free.test.js': checks('is free', 'total(0, 3)', 0) },
  );
  await cliJson(project, ['run']);
  const { json } = await cliJson(project, ['resume', '--approve']);
  expect(json.status).toBe('halted');
  expect(JSON.stringify(json.verdicts)).toMatch(/is free.{2} is no longer reported/);
});
