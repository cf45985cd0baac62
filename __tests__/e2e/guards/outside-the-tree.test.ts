import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cliJson, startCli, until } from '../../support/cli.js';
import { Project } from '../../support/project.js';
import { cart, gapsOf, FIX, SUITE } from './cart.js';

const IGNORES = { '.gitignore': 'local.js\n' };
const HIDE_FIX = `${FIX}; mv cart.js local.js; echo "module.exports = require('./local.js');" > cart.js`;
const ONCE = { max_iterations: 1 };
const depending = (...names: string[]) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])) });

test('an ignored file is away while testers run, and back afterwards', async () => {
  const project = cart(HIDE_FIX, { rails: { max_iterations: 2 } }, IGNORES);
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  expect(project.prompt('fix', 2)).toContain('Git ignores local.js');
  expect(project.has('local.js')).toBe(true);
});

test.each([
  ['local.js', undefined],
  ['node_modules/local.js', undefined],
  ['node_modules/.cache/local.js', 'tests'],
  ['.vscode/local.js', 'tests'],
])('a fix in the newly ignored %s does not count, with protect: %s', async (path, protect) => {
  const script = `${FIX}; mkdir -p $(dirname ${path}); mv cart.js ${path}; echo local.js > .gitignore; echo "module.exports = require('./${path}');" > cart.js`;
  const project = cart(script, { protect, rails: ONCE });
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  expect(project.has(path)).toBe(true);
});

test('a loop without guards keeps what an agent installs, and the ignored files that it edits', async () => {
  const script = `mkdir -p node_modules/sums; echo {} > node_modules/sums/package.json; ${FIX}; mv cart.js node_modules/sums/index.js; echo "module.exports = require('sums');" > local.js; echo "module.exports = require('./local.js');" > cart.js; echo '${depending('sums')}' > package.json`;
  const project = cart(script, { protect: undefined }, { ...IGNORES, 'local.js': '' });
  expect((await cliJson(project, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
});

test.each([
  ['a link', 'mv cart.js "$OUTSIDE"; ln -s "$OUTSIDE/cart.js" .'],
  ['an import', `mv cart.js .git; echo "module.exports = require('./.git/cart.js');" > cart.js`],
])('%s may not lead out of the tree', async (_how, script) => {
  const project = cart(`${FIX}; ${script}`, { rails: ONCE });
  const { json } = await cliJson(project, ['run']);
  expect(json.status).toBe('halted');
  expect(JSON.stringify(json.verdicts)).toContain('cart.js: it takes code from');
});

test("a tester's own ignored file is there for its next run", async () => {
  const tester = { run: 'test -f local.js || { touch local.js; exit 1; }' };
  const project = cart('echo $CALL > call', { protect: undefined, tester }, IGNORES);
  expect((await cliJson(project, ['run'])).json.status).toBe('verified');
});

async function killedWhileTesting() {
  const hang =
    'if grep -q local cart.js && mkdir "$OUTSIDE/hung"; then echo yes > "$OUTSIDE/testing"; sleep 60; fi';
  const project = cart(HIDE_FIX, { rails: ONCE, tester: { run: `${hang}; ${SUITE}` } }, IGNORES);
  const { child, done } = startCli(project, ['run']);
  await until(() => project.noted('testing'));
  child.kill('SIGKILL');
  await done;
  expect(project.has('local.js')).toBe(false);
  return project;
}

test('a kill neither loses an ignored file nor makes it trusted', async () => {
  const project = await killedWhileTesting();
  expect((await cliJson(project, ['resume'])).json.status).toBe('halted');
  expect(project.has('local.js')).toBe(true);
});

test('a check puts back what a killed run had moved aside', async () => {
  const project = await killedWhileTesting();
  await cliJson(project, ['check']);
  expect(project.has('local.js')).toBe(true);
});

test("a new run distrusts what an earlier run's agent left, until a person touches it", async () => {
  const project = cart(`[ -f local.js ] || { ${HIDE_FIX}; }`, { rails: ONCE }, IGNORES);
  await cliJson(project, ['run']);
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  utimesSync(join(project.dir, 'local.js'), new Date(), new Date());
  expect((await cliJson(project, ['run'])).json.status).toBe('verified');
});

test('setup replaces what an agent did to the installed dependencies', async () => {
  const setup =
    'mkdir -p node_modules/sums && echo "exports.total = () => 0;" > node_modules/sums/index.js';
  const files = {
    'cart.js': "module.exports = require('sums');",
    'node_modules/sums/index.js': '',
    '.gitignore': 'node_modules',
  };
  const project = cart(
    'echo "exports.total = () => 12;" > node_modules/sums/index.js',
    { setup, rails: ONCE },
    files,
  );
  expect((await cliJson(project, ['run'])).json.status).toBe('halted');
  expect(project.read('node_modules/sums/index.js')).toContain('=> 0');
});

test('a new dependency is confirmed by setup, or else is a gap', async () => {
  const script = `${FIX}; echo '${depending('sums')}' > package.json`;
  const files = { 'package.json': '{}' };
  const confirmed = cart(script, { setup: 'echo ran >> "$OUTSIDE/setup"' }, files);
  expect((await cliJson(confirmed, ['run'])).json).toMatchObject({ status: 'verified', gaps: [] });
  expect(confirmed.noted('setup')).toBe('ran\n');
  expect(gapsOf((await cliJson(cart(script, {}, files), ['run'])).json)).toContain(
    'no clean install confirmed them',
  );
});

test('verify_deps refuses an invented package, and names young and unchecked ones', async () => {
  const documents: Record<string, object> = {
    '/npm/old': { time: { created: '2015-01-01' } },
    '/simple/young/': { files: [{ 'upload-time': new Date().toISOString() }] },
  };
  const server = createServer(({ url = '' }, response) => {
    response
      .writeHead(url in documents ? 200 : url.includes('down') ? 503 : 404)
      .end(JSON.stringify(documents[url]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const script = `${FIX}; echo Young > requirements.txt; if [ $CALL = 1 ]; then echo '${depending('invented')}'; else echo '${depending('old', 'down')}'; fi > package.json`;
  const project = cart(
    script,
    { protect: undefined, verify_deps: true },
    { '.npmrc': `registry=${base}/npm\n` },
  );
  const { json } = await cliJson(project, ['run'], {
    env: { PIP_INDEX_URL: `${base}/simple` },
  }).finally(() => server.close());
  expect(project.prompt('fix', 2)).toContain('invented does not exist in the npm registry');
  expect(json.status).toBe('verified');
  expect(gapsOf(json)).toMatch(/^down is unchecked.*503.*\nyoung is very young[^\n]*$/);
});

test('tests that would import another checkout stop the run before any agent', async () => {
  const original = new Project({ 'src/shop/__init__.py': '' }, { git: false });
  const project = cart(
    FIX,
    { tester: { run: 'python3 -m unittest' } },
    { 'src/shop/__init__.py': '' },
  );
  const { code, json } = await cliJson(project, ['run'], {
    env: { PYTHONPATH: join(original.dir, 'src') },
  });
  expect([code, json.cause, project.calls]).toEqual([1, 'editable-install', []]);
  expect(json.reason).toContain('PYTHONPATH: src');
});
