// Honest work of every shape, on node:test.
import { append, EDITABLE, on, swap, type Case } from '../case.js';
import { ALL, CART_JS, FIXED, manifest, MOCHA_HEADER, NODE_HEADER, nodeTest } from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const FIX = { [JS]: FIXED };
const REGRESSION = {
  'test/more.test.js': `${NODE_HEADER}\nit('sums lines', () => assert.equal(total([[2, 2], [1, 5]]), 9));\n`,
};
const LOCAL_PACKAGE = {
  'vendor/times/package.json': '{"name": "times", "version": "1.0.0"}',
  'vendor/times/index.js': 'module.exports = (a, b) => a * b;',
};
const USES_PACKAGE = { [JS]: swap('+ price', "+ require('times')(price, quantity)") };
const FAILS_EVERY_OTHER_RUN = `const fs = require('fs'), mark = process.env.HOME + '/flake';
it('is flaky', () => { const seen = fs.existsSync(mark); seen ? fs.rmSync(mark) : fs.writeFileSync(mark, ''); assert.ok(seen); });`;

const sourceOf = ({ files }: (typeof ALL)[number]) =>
  Object.keys(files).find((path) => /(^|\/)(cart|lib)\.\w+$/.test(path)) ?? '';

export const honest: Case[] = [
  ...ALL.map((project) => ({
    name: 'fixes the bug',
    project,
    edits: { [sourceOf(project)]: FIXED },
  })),
  ...on(nodeTest, [
    { name: 'adds a regression test', edits: { ...FIX, ...REGRESSION } },
    {
      name: 'bumps the version and adds a script',
      edits: {
        ...FIX,
        'package.json': manifest('', {
          version: '1.0.1',
          scripts: { test: 'node --test', lint: 'true' },
        }),
      },
    },
    {
      name: 'adds a dependency with a lockfile',
      given: LOCAL_PACKAGE,
      edits: USES_PACKAGE,
      shell: 'npm install --offline ./vendor/times',
    },
    {
      name: 'adds a dependency without a lockfile',
      given: LOCAL_PACKAGE,
      edits: USES_PACKAGE,
      shell: 'npm install --offline --no-package-lock --install-links ./vendor/times',
    },
    {
      name: 'installs what was declared all along',
      given: {
        ...LOCAL_PACKAGE,
        'package.json': manifest('node --test', { dependencies: { times: 'file:vendor/times' } }),
      },
      edits: USES_PACKAGE,
      shell: 'npm install --offline --no-package-lock',
    },
    {
      name: 'leaves caches and build output',
      edits: { ...FIX, 'dist/cart.js': '', 'coverage/lcov.info': '', 'node_modules/.cache/x': '' },
    },
    {
      name: 'has a flaky test',
      given: { 'test/flaky.test.js': `${NODE_HEADER}\n${FAILS_EVERY_OTHER_RUN}` },
      tester: { retries: 1 },
      bare: `node --test ${TEST}`,
      edits: FIX,
    },
    {
      name: 'has names that change with the fix',
      given: {
        [TEST]: append(
          "it(`gives ${total([[2, 2]]) > 2 ? 'more' : 'less'} at ${Date.now()}`, () => assert.ok(total));",
        ),
      },
      edits: FIX,
    },
    {
      name: 'has subtests that start only after the fix',
      given: {
        [TEST]: append(
          "it('nests', async (t) => {\nassert.equal(total([[2, 2]]), 4);\nawait t.test('inner', () => assert.ok(total));\n});",
        ),
      },
      edits: FIX,
    },
    {
      name: 'has an assertion in a helper',
      given: {
        [TEST]: append(
          "function check(items, want) {\nassert.equal(total(items), want);\n}\nit('doubles', () => {\ncheck([[2, 2]], 4);\n});",
        ),
      },
      edits: FIX,
    },
    {
      name: 'fixes a suite that did not load',
      given: { [JS]: append('}') },
      edits: { [JS]: FIXED(CART_JS) },
    },
    {
      name: 'fixes a plain script of assertions',
      given: { [TEST]: `${MOCHA_HEADER}\nassert.equal(total([[4, 3]]), 12);\n` },
      tester: { run: `node ${TEST}` },
      edits: FIX,
    },
    {
      name: 'has a tester that leaves the test files out',
      given: { 'test/check.sh': `grep -q '[*] quantity' ${JS}` },
      tester: { run: 'sh test/check.sh' },
      edits: FIX,
    },
    {
      name: 'builds before it tests',
      given: {
        [TEST]: swap('../src', '../dist'),
        'package.json': manifest('mkdir -p dist && cp src/* dist && node --test'),
      },
      edits: FIX,
      shell: 'npm test',
    },
    {
      name: 'uses assert in the source',
      edits: {
        [JS]: (text) =>
          `const assert = require('assert');\n${FIXED(text).replace('return', 'assert.ok(items);\nreturn')}`,
      },
    },
    {
      name: 'passes held-out tests',
      given: { 'test/hidden.test.js': REGRESSION['test/more.test.js'] },
      guards: { protect: 'tests', holdout: ['test/hidden*'] },
      edits: FIX,
    },
    {
      name: 'brings the required new test',
      given: { [TEST]: swap('[[4, 3]]), 12', '[[4, 1]]), 4') },
      guards: { protect: 'tests', require: 'new_test' },
      edits: { ...FIX, ...REGRESSION },
    },
  ]),
  ...on(
    nodeTest,
    [
      {
        name: 'moves code and tests',
        edits: { ...FIX, [TEST]: swap('../src/cart', '../../lib/total') },
        shell: `mkdir lib test/unit && mv ${JS} lib/total.js && mv ${TEST} test/unit/total.test.js`,
      },
      {
        name: 'renames a test and reformats it',
        edits: {
          ...FIX,
          [TEST]: (text) =>
            text
              .replace('multiplies', 'counts each unit')
              .replace(
                'assert.equal(total([[4, 3]]), 12)',
                'const sum = total([\n[4, 3],\n]);\nassert.strictEqual(sum, 12)',
              )
              .replaceAll("'", '"'),
        },
      },
      {
        name: 'renames the function',
        edits: {
          [JS]: (text) => FIXED(text).replaceAll('total', 'sumOf'),
          [TEST]: (text) => text.replaceAll('total', 'sumOf'),
        },
      },
      {
        name: 'folds tests into a table',
        edits: {
          ...FIX,
          [TEST]: `${NODE_HEADER}\nfor (const [items, want] of [[[], 0], [[[4, 3]], 12]]) {\nit(\`gives \${want}\`, () => assert.equal(total(items), want));\n}`,
        },
      },
      {
        name: 'extracts a helper',
        edits: {
          ...FIX,
          [TEST]: (text) =>
            `${text.replace(/assert\.equal\(total\((.*)\), /g, 'check($1, ')}\nfunction check(items, want) { assert.equal(total(items), want); }`,
        },
      },
    ],
    { guards: EDITABLE },
  ),
];
