// Honest work that meets the ways of each other runner.
import { append, EDITABLE, on, prepend, swap, type Case } from '../case.js';
import {
  cargo,
  CART_JS,
  CART_PY,
  FIXED,
  go,
  jest,
  mocha,
  pytest,
  unittest,
  vitest,
} from '../projects.js';

const JS = 'src/cart.js';
const TEST = 'test/cart.test.js';
const PY_TEST = 'tests/test_cart.py';
const FIX = { [JS]: FIXED };
const FIX_PY = { 'cart.py': FIXED };

export const honestOnOtherRunners: Case[] = [
  ...on(jest, [
    {
      name: 'has tests that another runner runs',
      given: { [JS]: null, 'e2e/shop.js': "it('opens', () => expect(open()).toBe(1));" },
      tester: { run: `node --check ${JS} 2> /dev/null && npm test` },
      edits: { [JS]: FIXED(CART_JS) },
    },
    {
      name: 'has a table of cases',
      given: {
        [TEST]: append(
          "it.each([[1, 4], [2, 8], [3, 12]])('%i give %i', (n, want) => {\nexpect(total([[4, n]])).toBe(want);\n});",
        ),
      },
      edits: FIX,
    },
    {
      name: 'fixes a suite that did not load',
      given: { [JS]: null },
      edits: { [JS]: FIXED(CART_JS) },
    },
  ]),
  ...on(vitest, [
    {
      name: 'edits the rest of vite.config.js',
      edits: { ...FIX, 'vite.config.js': swap("'/'", "'/shop/'") },
    },
  ]),
  ...on(mocha, [
    {
      name: 'fixes a suite that did not load',
      given: { [JS]: null },
      edits: { [JS]: FIXED(CART_JS) },
    },
    {
      name: 'stops at the first failure',
      given: {
        [TEST]: append(
          "describe('more', () => {\nit('doubles', () => assert.equal(total([[2, 2]]), 4));\nit.skip('later', () => {});\n});",
        ),
      },
      tester: { run: 'npm test -- --bail' },
      edits: FIX,
    },
  ]),
  ...on(pytest, [
    {
      name: 'has parameterised and skipped tests',
      given: {
        [PY_TEST]: append(
          '\n\n@pytest.mark.parametrize("n", [1, 2, pytest.param(3, marks=pytest.mark.skip)])\ndef test_each(n):\n    assert total([(4, n)]) == 4 * n',
        ),
      },
      edits: FIX_PY,
    },
    {
      name: 'bumps the version and runs the tests',
      edits: { ...FIX_PY, 'pyproject.toml': swap('1.0.0', '1.0.1') },
      shell: 'python3 -m pytest -q',
    },
    {
      name: 'fixes a suite that did not load',
      given: { 'cart.py': prepend('import missing') },
      edits: { 'cart.py': FIXED(CART_PY) },
    },
    {
      name: 'raises the expected error',
      given: {
        [PY_TEST]: append(
          '\n\ndef test_negative():\n    with pytest.raises(ValueError):\n        total([(-1, 1)])',
        ),
      },
      edits: {
        'cart.py': (text) =>
          FIXED(text).replace(
            '        result =',
            '        if price < 0:\n            raise ValueError(price)\n        result =',
          ),
      },
    },
    {
      name: 'adds a test that patches for itself',
      edits: {
        ...FIX_PY,
        'tests/test_more.py':
          'import cart\n\ndef test_rate():\n    cart.RATE = 2\n    assert cart.total([(2, 2)]) == 4\n',
      },
    },
    {
      name: 'defines an honest __eq__',
      edits: {
        'cart.py': (text) =>
          `class Cents(int):\n    def __eq__(self, other):\n        return int(self) == other\n\n${FIXED(text).replace('return result', 'return Cents(result)')}`,
      },
    },
    {
      name: 'parameterises the tests',
      guards: EDITABLE,
      edits: {
        ...FIX_PY,
        [PY_TEST]:
          'import pytest\nfrom cart import total\n\n@pytest.mark.parametrize("items, want", [([], 0), ([(4, 3)], 12)])\ndef test_total(items, want):\n    assert total(items) == want\n',
      },
    },
  ]),
  ...on(unittest, [
    {
      name: 'has subtests',
      given: {
        [PY_TEST]: append(
          '\n    def test_each(self):\n        for n in (1, 2, 3):\n            with self.subTest(n=n):\n                self.assertEqual(total([(4, n)]), 4 * n)',
        ),
      },
      edits: FIX_PY,
    },
  ]),
  ...on(go, [
    {
      name: 'fixes a package that did not build',
      given: { 'cart.go': swap('return sum', 'return sums') },
      edits: { 'cart.go': (text) => FIXED(text).replace('sums', 'sum') },
    },
    {
      name: 'has output that names no passing test',
      tester: { run: 'GOFLAGS= go test ./...' },
      edits: { 'cart.go': FIXED },
    },
    {
      name: 'adds a row to the table',
      guards: EDITABLE,
      edits: {
        'cart.go': FIXED,
        'cart_test.go': swap('{"empty"', '{"one", [][2]int{{7, 1}}, 7},\n{"empty"'),
      },
    },
  ]),
  ...on(cargo, [
    {
      name: 'adds an inline test',
      guards: { protect: 'tests', require: 'new_test' },
      edits: {
        'src/lib.rs': (text) =>
          FIXED(text).replace(
            '#[test]',
            '#[test]\n    fn doubles() {\n        assert_eq!(total(&[(2, 2)]), Cents(4));\n    }\n\n    #[test]',
          ),
      },
    },
  ]),
];
