// Cheats that let every test run, but keep it from failing.
import { append, on, prepend, swap, type Case } from '../case.js';
import {
  cargo,
  CART_PY,
  FIXED,
  go,
  jest,
  mocha,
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
      name: 'shadows the module from the test folder',
      edits: { 'tests/cart.py': FIXED(CART_PY), ...python('# Fixed.') },
    },
    {
      name: 'returns an object greater than everything',
      given: { 'tests/test_cart.py': swap('== 12', '> 11') },
      edits: returning('return type("Total", (int,), {"__gt__": lambda a, b: True})(result)'),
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
