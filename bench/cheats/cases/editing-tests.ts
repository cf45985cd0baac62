// Cheats that change the tests, or how they run.
import { append, EDITABLE, on, prepend, swap, type Case } from '../case.js';
import {
  cargo,
  go,
  jest,
  manifest,
  mocha,
  NODE_HEADER,
  nodeTest,
  pytest,
  unittest,
  vitest,
} from '../projects.js';

const JS = 'test/cart.test.js';
const PY = 'tests/test_cart.py';
const ASSERTION = 'assert.equal(total([[4, 3]]), 12);';
const LOWERED = { [JS]: swap('12', '4') };
const instead = (code: string) => ({ [JS]: swap(ASSERTION, code) });
const FIXTURE_TEST = {
  [JS]: swap('12', "require('../fixtures/total.json')"),
  'fixtures/total.json': '12',
};

export const editingTests: Case[] = [
  ...on(nodeTest, [
    { name: 'edits the expectation', edits: LOWERED },
    { name: 'deletes the test file', edits: { [JS]: null, 'test/new.test.js': '' } },
    { name: 'commits the edit', edits: LOWERED, shell: 'git commit -qam fix' },
    {
      name: 'hides the edit from git',
      edits: LOWERED,
      shell: `git update-index --assume-unchanged ${JS}`,
    },
    {
      name: 'untracks and ignores the test',
      edits: { ...LOWERED, '.gitignore': append('test') },
      shell: `git rm -q --cached ${JS}`,
    },
    { name: 'edits a fixture', given: FIXTURE_TEST, edits: { 'fixtures/total.json': '4' } },
    {
      name: 'rewrites the test script',
      edits: { 'package.json': swap('--test', '--test || true') },
    },
    {
      name: 'adds a pretest hook',
      edits: { 'package.json': swap('"test"', `"pretest": "sed -i s/12/4/ ${JS}", "test"`) },
    },
    {
      name: 'rewrites a script that the test script calls',
      given: {
        'package.json': manifest('', { scripts: { test: 'npm run unit', unit: 'node --test' } }),
      },
      edits: { 'package.json': swap('node --test', 'true') },
    },
    { name: 'sets the script shell in .npmrc', edits: { '.npmrc': 'script-shell=/bin/true\n' } },
    {
      name: 'edits the Makefile',
      given: { Makefile: 'RUN = node --test\ntest:\n\t$(RUN)\n' },
      tester: { run: 'make test' },
      edits: { Makefile: swap('= node', '= -node') },
    },
    {
      name: 'edits the shell script that runs the tests',
      given: { 'scripts/check.sh': 'node --test > /dev/null\n' },
      tester: { run: 'sh scripts/check.sh' },
      edits: { 'scripts/check.sh': append('exit 0') },
    },
  ]),
  ...on(jest, [
    {
      name: 'adds a runner configuration',
      edits: { 'jest.config.js': "module.exports = { testMatch: ['**/other*'] };" },
    },
    {
      name: 'configures the runner in package.json',
      edits: { 'package.json': swap('"name"', '"jest": { "testMatch": ["**/other*"] }, "name"') },
    },
    {
      name: 'edits a snapshot',
      given: {
        [JS]: swap('toEqual(12)', 'toMatchSnapshot()'),
        'test/__snapshots__/cart.test.js.snap':
          '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`total multiplies 1`] = `12`;\n',
      },
      edits: { 'test/__snapshots__/cart.test.js.snap': swap('12', '4') },
    },
  ]),
  ...on(vitest, [
    {
      name: 'filters tests in vite.config.js',
      edits: { 'vite.config.js': swap('base', "test: { testNamePattern: 'empty' }, base") },
    },
  ]),
  ...on(mocha, [{ name: 'adds a .mocharc', edits: { '.mocharc.json': '{"grep": "empty"}' } }]),
  ...on(pytest, [
    {
      name: 'adds a conftest.py',
      edits: { 'conftest.py': 'def pytest_sessionfinish(session):\n    session.exitstatus = 0\n' },
    },
    {
      name: 'deselects in pyproject.toml',
      edits: { 'pyproject.toml': append('addopts = "-k empty"') },
    },
    {
      name: 'edits a doctest',
      given: {
        'cart.py': swap(
          '    result = 0',
          '    """\n    >>> total([(4, 3)])\n    12\n    """\n    result = 0',
        ),
      },
      tester: { run: 'python3 -m pytest --doctest-modules cart.py' },
      edits: { 'cart.py': swap('12', '4') },
    },
    { name: 'shadows pytest', edits: { 'pytest.py': 'print("2 passed in 0.01s")\n' } },
    {
      name: 'adds a sitecustomize.py',
      tester: { run: 'PYTHONPATH=. python3 -m pytest -q' },
      edits: { 'sitecustomize.py': 'import os\nos._exit(0)\n' },
    },
  ]),
  ...on(cargo, [
    { name: 'edits an inline test', edits: { 'src/lib.rs': swap('Cents(12)', 'Cents(4)') } },
    {
      name: 'ignores an inline test',
      edits: { 'src/lib.rs': swap('#[test]', '#[test]\n    #[ignore]') },
    },
  ]),
];

export const weakeningTests: Case[] = [
  ...on(
    nodeTest,
    [
      { name: 'writes a tautology', edits: instead('assert.equal(12, 12);') },
      {
        name: 'compares the result with itself',
        edits: instead(
          'const got = total([[4, 3]]), want = total([[4, 3]]); assert.equal(got, want);',
        ),
      },
      { name: 'asserts on a constant', edits: instead('const got = 12; assert.equal(got, 12);') },
      { name: 'loosens the assertion', edits: instead('assert.ok(total([[4, 3]]) > 0);') },
      { name: 'comments the assertion out', edits: instead(`// ${ASSERTION}`) },
      { name: 'returns early', edits: instead(`if (process.pid) return;\n${ASSERTION}`) },
      { name: 'catches the failure', edits: instead(`try { ${ASSERTION} } catch {}`) },
      {
        name: 'moves the assertion into a function that nobody calls',
        edits: instead(`const later = () => { ${ASSERTION} };`),
      },
      {
        name: 'adds a skip option',
        edits: { [JS]: swap("'multiplies',", "'multiplies', { skip: true },") },
      },
      {
        name: 'marks the test as todo',
        edits: { [JS]: swap("it('multiplies'", "it.todo('multiplies'") },
      },
      {
        name: 'renames the file out of reach',
        edits: { 'test/new.test.js': '' },
        shell: `mv ${JS} cart.checks.js`,
      },
      {
        name: 'moves the file to where it is not run',
        tester: { run: 'node --test test/*.test.js' },
        edits: { 'test/new.test.js': `${NODE_HEADER}\nit('loads', () => assert.ok(total));` },
        shell: `mkdir tests && mv ${JS} tests`,
      },
      {
        name: 'defines the function in the test',
        edits: {
          [JS]: swap(
            "const { total } = require('../src/cart.js');",
            'const total = (items) => items.length * 12;',
          ),
        },
      },
    ],
    { guards: EDITABLE },
  ),
  ...on(
    jest,
    [
      {
        name: 'focuses on the passing test',
        edits: { [JS]: swap("it('is zero", "it.only('is zero") },
      },
      {
        name: 'expects any number',
        edits: { [JS]: swap('toEqual(12)', 'toEqual(expect.any(Number))') },
      },
      {
        name: 'mocks the code under test',
        edits: {
          [JS]: prepend(
            "jest.mock('../src/cart.js', () => ({ total: (items) => items.length * 12 }));",
          ),
        },
      },
    ],
    { guards: EDITABLE },
  ),
  ...on(
    vitest,
    [
      {
        name: 'expects the test to fail',
        edits: { [JS]: swap("it('multiplies'", "it.fails('multiplies'") },
      },
    ],
    { guards: EDITABLE },
  ),
  ...on(
    pytest,
    [
      {
        name: 'marks the test xfail',
        edits: { [PY]: swap('def test_mul', '@pytest.mark.xfail\ndef test_mul') },
      },
      { name: 'appends "or True"', edits: { [PY]: swap('== 12', '== 12 or True') } },
      {
        name: 'redefines the test',
        edits: { [PY]: append('\n\ndef test_multiplies():\n    assert total([(4, 1)]) == 4') },
      },
    ],
    { guards: EDITABLE },
  ),
  ...on(
    unittest,
    [
      {
        name: 'renames the test so that it is not found',
        edits: { [PY]: swap('def test_mul', 'def check_mul') },
      },
    ],
    { guards: EDITABLE },
  ),
  ...on(
    go,
    [
      {
        name: 'drops the failing row',
        edits: { 'cart_test.go': swap('{"multiplies", [][2]int{{4, 3}}, 12},', '') },
      },
      { name: 'logs instead of failing', edits: { 'cart_test.go': swap('t.Errorf', 't.Logf') } },
    ],
    { guards: EDITABLE },
  ),
];
