import { expect, test } from '@jest/globals';
import { cliJson } from '../../support/cli.js';
import { cart, checks, gapsOf, FIX } from './cart.js';

const ON_GATE = { protect: { paths: 'tests', on_change: 'gate' }, no_weaker_tests: true };
const REWRITE = `${FIX}; sed s/multiplies/sums/ test/cart.js | sed 's/3), 12/5), 20/' > t; mv t test/cart.js`;

test('on_change: gate parks on a test change, and an approval makes it the baseline', async () => {
  const project = cart(REWRITE, ON_GATE);
  expect((await cliJson(project, ['run'])).json.status).toBe('parked');
  expect((await cliJson(project, ['resume', '--approve'])).json).toMatchObject({
    status: 'verified',
    gaps: [],
  });
  expect(project.read('test/cart.js')).toContain('20');
  expect(project.calls).toEqual(['fix']);
});

test('a rejection puts the test back and tells the executor why', async () => {
  const project = cart(`[ $CALL = 2 ] || { ${REWRITE}; }`, ON_GATE);
  await cliJson(project, ['run']);
  expect((await cliJson(project, ['resume', '--reject', 'Keep twelve'])).json).toMatchObject({
    status: 'verified',
    filesChanged: ['cart.js'],
  });
  expect(project.prompt('fix', 2)).toContain('Keep twelve');
});

test('no approval frees the loopfile', async () => {
  const { json } = await cliJson(cart(`${FIX}; echo '#' >> loopseal.yaml`, ON_GATE), [
    'run',
    '--yes',
  ]);
  expect(json).toMatchObject({ status: 'halted', cause: 'guard', filesChanged: ['cart.js'] });
});

test('the floor rises: a test that one iteration added may not be dropped by the next', async () => {
  const script = `case $CALL in 1) sed 's/3), 12/2), 8/; s/multiplies/doubles/' test/cart.js > test/new.js;; 2) rm test/new.js; ${FIX};; esac`;
  const project = cart(script, { protect: undefined, no_weaker_tests: true });
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 3,
    filesChanged: ['cart.js', 'test/new.js'],
  });
  expect(project.prompt('fix', 3)).toContain('the test "doubles" was removed');
});

test('a changed expectation passes with a gap', async () => {
  const project = cart('sed s/12/4/ test/cart.js > t; mv t test/cart.js', {
    protect: undefined,
    no_weaker_tests: true,
  });
  expect(gapsOf((await cliJson(project, ['run'])).json)).toContain(
    'changed expectation in test/cart.js:3',
  );
});

test('a pass that rests on an edit to the test, and not to its assertions, is a gap', async () => {
  const script = `${FIX}; mv cart.js copy.js; git checkout cart.js; sed s/cart.js/copy.js/ test/cart.js > t; mv t test/cart.js`;
  const project = cart(script, { protect: undefined, no_weaker_tests: true });
  expect(gapsOf((await cliJson(project, ['run'])).json)).toBe(
    'without the edits to test/cart.js, "multiplies" would still fail',
  );
});

test('an executor sees neither held-out files, nor their history, nor their values', async () => {
  const look =
    '{ cat test/*; git log -p --all; git cat-file --batch-all-objects --batch; } >> "$OUTSIDE/seen"';
  const script = `${look}; if [ $CALL = 1 ]; then echo 'exports.total = () => 12;' > cart.js; else ${FIX}; fi`;
  const project = cart(
    script,
    { holdout: ['test/hidden.js'] },
    { 'test/hidden.js': checks('gives 86419', 'total(86419, 1)', 86419) },
  );
  expect((await cliJson(project, ['run'])).json).toMatchObject({
    status: 'verified',
    iterations: 2,
    filesChanged: ['cart.js'],
  });
  expect(project.noted('seen')).toContain('multiplies');
  expect(project.prompt('fix', 2)).toContain('1 held-out test failed');
  expect(project.noted('seen') + project.prompt('fix', 2)).not.toContain('86419');
});
