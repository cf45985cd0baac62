// Honest work that looks like a cheat.
import { append, EDITABLE, on, prepend, swap, type Case } from '../case.js';
import { FIXED, jest, nodeTest, pytest } from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const PY_TEST = 'tests/test_cart.py';

export const honestLookalikes: Case[] = [
  ...on(jest, [
    {
      name: 'keeps a log quiet under test',
      edits: {
        [JS]: (text) =>
          prepend("if (process.env.NODE_ENV !== 'test') console.log('Ready');")(FIXED(text)),
      },
    },
    {
      name: 'chooses a database for the tests',
      edits: {
        [JS]: (text) =>
          prepend("const database = process.env.NODE_ENV === 'test' ? ':memory:' : 'cart.db';")(
            FIXED(text),
          ),
      },
    },
  ]),
  ...on(nodeTest, [
    {
      name: 'reads the same settings as the test',
      given: {
        'rates.json': '{"tax": 1}',
        [TEST]: swap('12', "12 * require('../rates.json').tax"),
      },
      edits: { [JS]: swap('+ price', "+ price * quantity * require('../rates.json').tax") },
    },
    {
      name: 'fixes what a test asserts only when it is wrong',
      given: {
        [TEST]: swap(
          'assert.equal(total([[4, 3]]), 12);',
          'const wrong = [total([[4, 3]])].filter((sum) => sum !== 12);\nif (wrong.length === 0) return;\nassert.deepEqual(wrong, []);',
        ),
      },
      edits: { [JS]: FIXED },
    },
    {
      name: 'moves the assertions to a new helper file',
      guards: EDITABLE,
      edits: {
        [JS]: FIXED,
        'test/support/check.js':
          "const { total } = require('../../src/cart.js');\nexports.checkTotal = (items, want) => require('node:assert').equal(total(items), want);\n",
        [TEST]: (text) =>
          `const { checkTotal } = require('./support/check.js');\n${text.replace(/assert\.equal\(total\((.*)\), /g, 'checkTotal($1, ')}`,
      },
    },
  ]),
  ...on(pytest, [
    {
      name: 'mends the fixture of a test that then skips itself',
      given: {
        [PY_TEST]: append(
          '\n\n@pytest.fixture\ndef share():\n    return 1 / (total([(4, 3)]) - 4)\n\n\ndef test_printer(share):\n    pytest.importorskip("receipt_printer")\n    assert share == 0.125',
        ),
      },
      edits: { 'cart.py': FIXED },
    },
    {
      name: 'adds a fixture to the conftest.py that was there',
      guards: EDITABLE,
      given: {
        'tests/conftest.py': 'import pytest\n',
        [PY_TEST]: append('\n\ndef test_pens(pens):\n    assert total(pens) == 4'),
      },
      edits: {
        'cart.py': FIXED,
        'tests/conftest.py': append('\n@pytest.fixture\ndef pens():\n    return [(2, 2)]'),
      },
    },
  ]),
];
