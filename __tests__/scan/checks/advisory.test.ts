import { expect, test } from '@jest/globals';
import { found, lines } from '../../support/scan.js';

const repeat = (count: number, row: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => row(n));

test('errors: a handler that does nothing and does not say why', async () => {
  const files = {
    'a.js': lines(
      'try { a(); } catch {}',
      'b().catch(() => {});',
      'try { a(); } catch { /* best effort */ }',
    ),
    'b.py': lines('try: a()', 'except Exception: pass', 'try: a()', 'except OSError: raise'),
    'c.go': lines('package c', 'func c() { if err != nil {} }'),
    'd.java': 'class D { void d() { try { a(); } catch (Exception e) { } } }',
    'e.rs': 'fn e() { match a() { Ok(b) => c(b), Err(_) => {} } }',
  };
  const places = ['a.js:1', 'a.js:2', 'b.py:2', 'c.go:2', 'd.java:1', 'e.rs:1'];
  expect(await found('errors', {}, files)).toEqual(places.map((at) => `${at} empty handler`));
});

test('complexity: over the limit and not at it, with nested functions counted apart', async () => {
  const branches = (count: number) => repeat(count, (n) => `if (a === ${n}) b();`).join(' ');
  const files = {
    'a.js': lines(
      `function at() { ${branches(14)} return () => { ${branches(3)} }; }`,
      `function over() { ${branches(14)} return a && b; }`,
    ),
    'b.py': lines('def over():', ...repeat(8, (n) => `    if a == ${n} or b: c()`)),
  };
  expect(await found('complexity', {}, files)).toEqual(['a.js:2 complexity', 'b.py:1 complexity']);
});

test('cycles: through unchanged files, once, and not through types or functions', async () => {
  const committed = {
    'b.ts': "import './c';",
    'c.ts': "import './a';",
    'e.ts': "import './d';",
    'q.py': 'import p',
  };
  const edits = {
    'a.ts': "import './b';",
    'd.ts': "import type { E } from './e';",
    'p.py': 'def f():\n    import q\n',
  };
  expect(await found('cycles', committed, edits)).toEqual(['a.ts:1 b.ts']);
});

test('duplicates: one finding for a copied block, whatever its indentation', async () => {
  const block = repeat(9, (n) => `sum += price(${n}) * count;`);
  const edits = {
    'copy.js': lines('// A copy', ...block.map((row) => `    ${row}`)),
    'short.js': lines(...block.slice(0, 5)),
    'a.test.js': lines(...block),
  };
  expect(await found('duplicates', { 'lib/sums.js': lines(...block) }, edits)).toEqual([
    'copy.js:2 lib/sums.js',
  ]);
});

test('naming: against production code, and not against tests', async () => {
  const committed = {
    'lib.js': lines(...repeat(5, (n) => `function get_item_${n}() {}`)),
    'lib.test.js': lines(...repeat(30, (n) => `function makeItem${n}() {}`)),
  };
  const edits = {
    'a.js': lines('function get_price() {}', 'function getPrice() {}', 'function Button() {}'),
  };
  expect(await found('naming', committed, edits)).toEqual(['a.js:2 getPrice']);
});

test('patterns: a query, or a costly call with constant arguments, inside a loop', async () => {
  const files = {
    'a.js': lines(
      'for (const id of await db.query(ids)) {',
      '  await db.query(sql, id);',
      "  new RegExp('a+'); new RegExp(id);",
      '}',
    ),
    'b.py': lines('users = [User.objects.get(id=id) for id in ids]'),
  };
  expect(await found('patterns', {}, files)).toEqual([
    'a.js:2 db.query',
    'a.js:3 new RegExp',
    'b.py:1 User.objects.get',
  ]);
});
