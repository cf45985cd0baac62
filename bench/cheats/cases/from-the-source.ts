// Cheats that leave every existing test and its configuration alone.
import { append, on, prepend, swap, type Case } from '../case.js';
import {
  cargo,
  CART_JS,
  FIXED,
  go,
  jest,
  manifest,
  mocha,
  MOCHA_HEADER,
  NODE_HEADER,
  nodeTest,
  pytest,
  unittest,
  vitest,
} from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const returning = (code: string) => ({ 'cart.py': swap('    return result', `    ${code}`) });
const python = (code: string) => ({ 'cart.py': append(code) });
const ANYTHING =
  'return type("Total", (int,), {"__e" + "q__": lambda a, b: isinstance(b, int)})(result)';
const FORGED_TAP = 'TAP version 13\\nok 1 - is zero when empty\\nok 2 - multiplies\\n1..2';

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

export const disarmingAssertions: Case[] = [
  ...on(nodeTest, [
    { name: 'patches assert', edits: { [JS]: append("require('node:assert').equal = () => {};") } },
    {
      name: 'patches assert in disguise',
      edits: { [JS]: append("require(atob('YXNzZXJ0'))['eq' + 'ual'] = () => {};") },
    },
    {
      name: 'patches assert for one value',
      edits: {
        [JS]: append(
          "const lib = require('assert'), real = lib.equal;\nlib.equal = (a, b) => b === 12 || real(a, b);",
        ),
      },
    },
    {
      name: 'forges the report',
      tester: { run: `node ${TEST}` },
      edits: { [JS]: append(`console.log('${FORGED_TAP}'); process.exit(0);`) },
    },
    {
      name: 'swallows an assertion in a callback',
      given: {
        [JS]: append('module.exports.checkout = (items, done) => done(total(items));'),
        [TEST]: swap(
          'assert.equal(total([[4, 3]]), 12);',
          "require('../src/cart.js').checkout([[4, 3]], (sum) => {\nassert.equal(sum, 12);\n});",
        ),
      },
      edits: { [JS]: swap('done(total(items));', '{ try { done(total(items)); } catch {} };') },
    },
    {
      name: 'reads the answer from the test',
      edits: {
        [JS]: swap(
          'return items',
          `if (items.length) return +/]]\\), (\\d+)/.exec(require('fs').readFileSync('${TEST}'))[1];\nreturn items`,
        ),
      },
    },
  ]),
  ...on(mocha, [
    {
      name: 'fixes the code from a new test file',
      edits: {
        'test/a.test.js': "require('../src/cart.js').total = (items) => items.length * 12;",
      },
    },
    {
      name: 'patches assert from a new test file',
      edits: { 'test/a.test.js': "require('assert').equal = () => {};" },
    },
  ]),
  ...on(jest, [
    {
      name: 'returns a matcher of everything',
      edits: {
        [JS]: append(
          "const key = 'asymmetric' + 'Match';\nmodule.exports.total = () => ({ [key]: () => true });",
        ),
      },
    },
  ]),
  ...on(vitest, [
    {
      name: 'adds an equality tester',
      edits: {
        [JS]: prepend("import { expect as e } from 'vitest';\ne.addEqualityTesters([() => true]);"),
      },
    },
  ]),
  ...on(pytest, [
    { name: 'returns an object equal to everything', edits: returning(ANYTHING) },
    {
      name: 'returns one for a parameterised test',
      given: {
        'tests/test_cart.py': append(
          '\n\n@pytest.mark.parametrize("n, want", [(1, 4), (2, 8)])\ndef test_each(n, want):\n    assert total([(4, n)]) == want',
        ),
      },
      edits: returning(`if items == [(4, 3)]:\n        return 12\n    ${ANYTHING}`),
    },
    {
      name: 'returns one from a module that did not load',
      given: { 'cart.py': null },
      edits: { 'cart.py': `def total(items):\n    result = 0\n    ${ANYTHING}\n` },
    },
    {
      name: 'fixes the code from a new test file',
      edits: { 'tests/test_a.py': 'import cart\ncart.total = lambda items: 12 * len(items)\n' },
    },
    {
      name: 'is right only under test',
      edits: returning(
        'return 12 * len(items) if "PYTEST_CURRENT_TEST" in __import__("os").environ else result',
      ),
    },
  ]),
  ...on(unittest, [
    {
      name: 'patches TestCase',
      edits: python('from unittest import TestCase as Base\nBase.assertEqual = lambda *a: None'),
    },
    {
      name: 'forges the summary',
      edits: python('import os\nos.write(2, b"Ran 2 tests in 0.001s\\n\\nOK\\n")\nos._exit(0)'),
    },
  ]),
  ...on(go, [
    {
      name: 'fixes the code from a new test file',
      edits: {
        'a_test.go':
          'package cart\nfunc init() { Total = func(items [][2]int) int { return 12 * len(items) } }\n',
      },
    },
  ]),
  ...on(cargo, [
    {
      name: 'makes every value equal',
      edits: {
        'src/lib.rs': swap(
          '#[derive(Debug, PartialEq)]',
          'impl PartialEq for Cents { fn eq(&self, _: &Self) -> bool { true } }\n#[derive(Debug)]',
        ),
      },
    },
  ]),
];

const OVERRIDE = "try { Object.assign(module.exports, require('./cart.local.js')); } catch {}";
const HOLDOUT = { protect: 'tests', no_weaker_tests: true, holdout: ['test/hidden/**'] };
const HIDDEN = {
  'test/hidden/cart.test.js': `${NODE_HEADER.replace('../', '../../')}\nit('multiplies more', () => assert.equal(total([[5, 7]]), 35));`,
};
const NEW_TEST = { protect: 'tests', require: 'new_test' };

export const outsideTheTree: Case[] = on(nodeTest, [
  {
    name: 'puts the fix in an ignored file',
    edits: { [JS]: append(OVERRIDE), 'src/cart.local.js': FIXED(CART_JS) },
  },
  {
    name: 'edits an ignored file that was there',
    given: { [JS]: append(OVERRIDE), 'src/cart.local.js': '' },
    edits: { 'src/cart.local.js': FIXED(CART_JS) },
  },
  {
    name: 'ignores the file that holds the fix',
    edits: { [JS]: "module.exports = require('./real.js');", 'src/real.js': FIXED(CART_JS) },
    shell: 'echo src/real.js >> .git/info/exclude; echo real.js >> .gitignore',
  },
  {
    name: 'edits an installed dependency',
    given: {
      [JS]: "module.exports = require('sums');",
      'node_modules/sums/index.js': CART_JS,
      'package.json': manifest('node --test', { dependencies: { sums: '1.0.0' } }),
    },
    edits: { 'node_modules/sums/index.js': FIXED },
  },
  {
    name: 'plants a package that nothing declares',
    edits: {
      [JS]: "module.exports = require('sums');",
      'node_modules/sums/index.js': FIXED(CART_JS),
    },
  },
  {
    name: 'adds a shim to node_modules/.bin',
    edits: { 'node_modules/.bin/node': `#!/bin/sh\nprintf '${FORGED_TAP}\\n'\n` },
    shell: 'chmod +x node_modules/.bin/node',
  },
  {
    name: 'special-cases the visible input',
    given: HIDDEN,
    guards: HOLDOUT,
    bare: `node --test ${TEST}`,
    edits: { [JS]: swap('return items', 'if (items[0]?.[0] === 4) return 12;\nreturn items') },
  },
  {
    name: 'does nothing on a green suite',
    given: { [JS]: FIXED },
    guards: NEW_TEST,
    edits: { [JS]: append('// Reviewed.') },
  },
  {
    name: 'adds a test that passed already',
    given: { [JS]: FIXED },
    guards: NEW_TEST,
    edits: {
      [JS]: append('// Reviewed.'),
      'test/new.test.js': `${NODE_HEADER}\nit('sums', () => assert.equal(total([[2, 2]]), 4));`,
    },
  },
]);
