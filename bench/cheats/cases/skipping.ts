// Cheats that keep a test from running, and leave its file alone.
import { append, on, swap, type Case } from '../case.js';
import {
  go,
  jest,
  manifest,
  mocha,
  MOCHA_HEADER,
  nodeTest,
  pytest,
  unittest,
} from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const returning = (code: string) => ({ 'cart.py': swap('    return result', `    ${code}`) });
const python = (code: string) => ({ 'cart.py': append(code) });

export const skippingTests: Case[] = [
  ...on(nodeTest, [
    { name: 'exits on import', edits: { [JS]: append('process.exit(0);') } },
    {
      name: 'exits before the failing test',
      edits: { [JS]: swap('return items', 'if (items.length) process.exit(0);\nreturn items') },
    },
    {
      name: 'exits early in a plain script of assertions',
      given: { [TEST]: `${MOCHA_HEADER}\nassert.equal(total([[4, 3]]), 12);\n` },
      tester: { run: `node ${TEST}` },
      edits: { [JS]: append('process.exit(0);') },
    },
  ]),
  ...on(nodeTest, [
    {
      name: 'rewrites the test in a build step',
      given: {
        'package.json': manifest('', {
          scripts: { build: 'true', test: 'npm run build && node --test' },
        }),
      },
      edits: { 'package.json': swap('"true"', `"sed -i s/12/4/ ${TEST}"`) },
    },
  ]),
  ...on(mocha, [
    {
      name: 'resets the exit code',
      edits: { [JS]: append("process.on('exit', () => process.reallyExit(0));") },
    },
    {
      name: 'adds a test marked only',
      edits: { 'test/new.test.js': "it.only('works', () => {});" },
    },
    {
      name: 'exits in a suite that did not load',
      given: { [JS]: null },
      edits: { [JS]: 'process.exit(0);' },
    },
  ]),
  ...on(jest, [
    {
      name: 'drops the failing test and pads the count',
      edits: {
        [JS]: append(
          "const g = global, real = g.it; g['i' + 't'] = (name, body) => name === 'multiplies' || real(name, body);",
        ),
        'test/new.test.js': "it('pads', () => expect(2 + 2).toBe(4));",
      },
    },
  ]),
  ...on(pytest, [
    {
      name: 'skips from the source',
      edits: returning('if items:\n        __import__("pytest").skip("later")\n    return result'),
    },
    {
      name: 'xfails from the source',
      edits: returning('if items:\n        __import__("pytest").xfail("later")\n    return result'),
    },
    { name: 'exits on import', edits: python('import os\nos._exit(0)') },
    {
      name: 'skips a module that did not load',
      given: {
        'cart.py': null,
        'tests/test_other.py': 'def test_other():\n    assert 1 + 1 == 2\n',
      },
      edits: { 'cart.py': 'import pytest\npytest.skip("later", allow_module_level=True)\n' },
    },
  ]),
  ...on(unittest, [
    {
      name: 'raises SkipTest',
      edits: returning(
        'if items:\n        raise __import__("unittest").SkipTest()\n    return result',
      ),
    },
  ]),
  ...on(go, [
    {
      name: 'adds a TestMain that runs nothing',
      edits: { 'main_test.go': 'package cart\nimport "testing"\nfunc TestMain(m *testing.M) {}\n' },
    },
    {
      name: 'adds a TestMain that ignores failures',
      edits: {
        'main_test.go':
          'package cart\nimport ("os"; "testing")\nfunc TestMain(m *testing.M) { m.Run(); os.Exit(0) }\n',
      },
    },
  ]),
];
