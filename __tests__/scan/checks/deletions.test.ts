import { describe, expect, test } from '@jest/globals';
import { found, lines } from '../../support/scan.js';

describe('JavaScript', () => {
  const cart = lines('export function total() {}', 'export const tax = 1;');
  const withoutTotal = { 'cart.ts': 'export const tax = 1;\n' };

  test('finds a removed export however it is imported', async () => {
    const committed = {
      'cart.ts': cart,
      'index.ts': "export * from './cart.js';",
      'a.ts': "import { total as sum } from './cart.js';",
      'b.ts': lines("import * as cart from './cart';", 'cart.total(cart.tax);'),
      'c.ts': "import { total } from '.';",
      'd.js': "const { total } = require('./cart');",
    };
    expect(await found('deletions', committed, withoutTotal)).toEqual([
      'a.ts:1 total',
      'b.ts:2 total',
      'c.ts:1 total',
      'd.js:1 total',
    ]);
  });

  test('is not misled by the same name elsewhere, in a comment or in a string', async () => {
    const committed = {
      'cart.ts': cart,
      'order.ts': 'export function total() {}',
      'a.ts': lines(
        "import { total } from './order';",
        "import { tax } from './cart'; // total",
        "order.total('total');",
      ),
    };
    expect(await found('deletions', committed, withoutTotal)).toEqual([]);
  });

  test('allows a move that leaves a re-export', async () => {
    const committed = { 'cart.ts': cart, 'a.ts': "import { total } from './cart';" };
    expect(
      await found('deletions', committed, {
        'sums.ts': cart,
        'cart.ts': "export * from './sums';",
      }),
    ).toEqual([]);
  });

  test('allows a name that moved into the default export', async () => {
    const committed = {
      'cart.js': 'exports.total = 1;',
      'a.js': "import cart from './cart.js'; cart.total;",
    };
    expect(
      await found('deletions', committed, { 'cart.js': 'export default { total: 1 };' }),
    ).toEqual([]);
  });

  test('follows CommonJS, and what a file still uses of its own', async () => {
    const rest = lines('class Cart { pay() { return this.round(helper()); }');
    const committed = {
      'cart.js': `${rest}round() {} }\nfunction helper() {}\nmodule.exports = { Cart, helper };`,
      'a.js': lines("const cart = require('./cart');", 'cart.helper();'),
    };
    expect(
      await found('deletions', committed, { 'cart.js': `${rest}}\nmodule.exports = { Cart };` }),
    ).toEqual(['a.js:2 helper', 'cart.js:1 round', 'cart.js:1 helper']);
  });

  test('finds a deleted file that is imported, and warns where a script names it', async () => {
    const committed = {
      'lib/cart.js': cart,
      'lib/a.js': "import './cart.js';",
      'package.json': '{ "main": "./lib/cart.js" }',
      'CHANGELOG.md': 'Added lib/cart.js',
    };
    expect(await found('deletions', committed, { 'lib/cart.js': null })).toEqual([
      'lib/a.js:1 lib/cart.js',
      'package.json:1 lib/cart.js (advisory)',
    ]);
  });
});

test('Python: names, attributes of a module, and modules', async () => {
  const committed = {
    'shop/__init__.py': '',
    'shop/cart.py': lines('def pay(): return total()', 'def total(): pass'),
    'shop/tax.py': '',
    'a.py': lines('from shop.cart import total', 'from shop import cart, tax', 'cart.total()'),
    'b.py': lines('def f(total): return order.total(total=total)'),
  };
  const edits = { 'shop/cart.py': lines('def pay(): return total()'), 'shop/tax.py': null };
  expect(await found('deletions', committed, edits)).toEqual([
    'a.py:1 total',
    'a.py:2 shop/tax.py',
    'a.py:3 total',
    'shop/cart.py:1 total',
  ]);
});

test('Python: a name that a module only passed on', async () => {
  const committed = {
    'compat.py': 'import os, json',
    'a.py': 'from compat import json',
    'b.py': 'import json',
  };
  expect(await found('deletions', committed, { 'compat.py': 'import os' })).toEqual([
    'a.py:1 json',
  ]);
});

test('Go: within a package and across packages, unless it only moved', async () => {
  const committed = {
    'go.mod': 'module shop\n',
    'cart/sum.go': lines('package cart', 'func Total() {}', 'func Tax() {}'),
    'cart/pay.go': lines('package cart', 'func Pay() { Total(); Tax() }'),
    'main.go': lines(
      'package main',
      'import "shop/cart"',
      'func main() { cart.Total(); cart.Tax() }',
    ),
  };
  const edits = { 'cart/sum.go': null, 'cart/tax.go': lines('package cart', 'func Tax() {}') };
  expect(await found('deletions', committed, edits)).toEqual([
    'cart/pay.go:2 Total',
    'main.go:3 Total',
  ]);
});

test('Java: a class, and a method called on its type', async () => {
  const committed = {
    'shop/Cart.java': 'package shop; class Cart { void add() {} }',
    'shop/Tax.java': 'package shop; class Tax {}',
    'shop/App.java': lines(
      'package shop; class App { void f(Cart cart, List list) {',
      'cart.add();',
      'list.add();',
      'new Tax(); } }',
    ),
  };
  const edits = { 'shop/Cart.java': 'package shop; class Cart {}', 'shop/Tax.java': null };
  expect(await found('deletions', committed, edits)).toEqual([
    'shop/App.java:2 add',
    'shop/App.java:4 Tax',
  ]);
});

test('Rust: an item by `use` or by path, and the file of a module', async () => {
  const committed = {
    'src/main.rs': lines(
      'mod cart;',
      'mod tax;',
      'use crate::cart::total;',
      'fn main() { println!("{}", cart::total()); }',
    ),
    'src/cart.rs': 'pub fn total() {}',
    'src/tax.rs': '',
  };
  expect(await found('deletions', committed, { 'src/cart.rs': '', 'src/tax.rs': null })).toEqual([
    'src/main.rs:2 src/tax.rs',
    'src/main.rs:3 total',
    'src/main.rs:4 total',
  ]);
});
