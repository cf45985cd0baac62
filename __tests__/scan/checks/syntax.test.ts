import { expect, test } from '@jest/globals';
import { found, lines } from '../../support/scan.js';

test('finds the first error in each language', async () => {
  const broken = {
    'a.js': lines('const a = 1;', 'function b( {'),
    'b.ts': lines('const a: number = 1;', 'const = 2;'),
    'c.py': lines('a = 1', 'def b(:', '    pass'),
    'd.go': lines('package d', 'func D( {}'),
    'e.java': lines('class E {', '  int a = ;', '}'),
    'f.rs': lines('fn a() {}', 'fn b( {}'),
    'g.json': lines('{', '  "a" 1', '}'),
  };
  const expected = ['a.js:3', 'b.ts:2', 'c.py:2', 'd.go:2', 'e.java:2', 'f.rs:2', 'g.json:2'];
  expect(await found('syntax', {}, broken)).toEqual(expected.map((at) => `${at} syntax`));
});

test('finds indentation that Python refuses and its grammar allows', async () => {
  const broken = {
    'empty.py': lines('def a():', 'return 1'),
    'stray.py': lines('def a():', '    b = 1', '      c = 2'),
  };
  expect(await found('syntax', {}, broken)).toEqual(['empty.py:1 syntax', 'stray.py:3 syntax']);
});

test('finds the markers of a merge conflict', async () => {
  const text = lines(
    '<'.repeat(7) + ' ours',
    'a = 1',
    '='.repeat(7),
    'a = 2',
    '>'.repeat(7) + ' theirs',
  );
  expect(await found('syntax', {}, { 'a.js': text, 'b.py': text })).toHaveLength(2);
});

test('accepts valid code that the grammars do not know, and files as editors save them', async () => {
  const valid = {
    'variance.ts': "export type * from './b';\ninterface A<in out T> { a: T }\n",
    'flow.js': '// @flow\nfunction a(b: ?string): {| c: number |} { return { c: 1 }; }\n',
    'tsconfig.json': '{ /* strict */ "a": [1,], }',
    'windows.py': '\ufeffdef a():\r\n    b = 1; c = 2\r\n    return b\r\n',
  };
  expect(await found('syntax', {}, valid)).toEqual([]);
});

test('holds package.json to strict JSON, and only warns about a template or a fixture', async () => {
  const files = {
    'package.json': '{ "a": 1, }',
    'templates/a.js': '{% if a %} b(); {% endif %}',
    'test/fixtures/bad.json': '{',
    'testdata/bad.go': 'func',
  };
  expect(await found('syntax', {}, files)).toEqual([
    'package.json:1 syntax',
    'templates/a.js:1 syntax (advisory)',
    'test/fixtures/bad.json:1 syntax (advisory)',
    'testdata/bad.go:1 syntax (advisory)',
  ]);
});

test("accepts Python's ways of continuing a line, and still finds an error after them", async () => {
  const valid = lines(
    'class A:',
    '    @cached',
    '# A comment',
    '    def a(self):',
    '        \\',
    '        b = 1; \\',
    "c = '(#'",
    '        return (b +',
    'c)',
    '\fd = 1',
  );
  const files = {
    'a.py': valid,
    'b.py': valid.replaceAll('\n', '\r\n'),
    'c.py': `${valid}e = = 1`,
  };
  expect(await found('syntax', {}, files)).toEqual(['c.py:11 syntax']);
});

test('finds a Python string that a line break cuts in two, inside brackets too', async () => {
  const broken = {
    'call.py': lines('print("hello', 'world")'),
    'list.py': lines('a = [', "    'b", "',", ']'),
  };
  expect(await found('syntax', {}, broken)).toEqual(['call.py:1 syntax', 'list.py:2 syntax']);
});

test.each([
  ['py', lines('class A[T = int]: pass', 'type B[T = str] = list[T]', 'lazy import json')],
  ['go', lines('package a', 'var a, b = new(1 + 2), new([]int)', 'var c = new(time.Now())')],
  [
    'java',
    lines(
      'import module java.base;',
      'class A extends B { A(int a, Object @Nullable ... b) { check(a); super(a); }',
      'void f() { if (a instanceof Shape.Box(Shape.Point(var x))) {} } }',
    ),
  ],
  [
    'rs',
    lines(
      'unsafe extern "C" { pub safe fn b(); }',
      'macro_rules! m { (~) => { 1 }; [$] => { str![""] }; }',
      'fn f() { let S { #[cfg(a)] b } = str![~]; let raw: Option<raw> = peek(raw) && c; }',
    ),
  ],
])('accepts .%s that the grammar lacks, and checks the rest of the file', async (type, valid) => {
  const files = { [`a.${type}`]: valid, [`b.${type}`]: `${valid})\n` };
  expect(await found('syntax', {}, files)).toEqual([`b.${type}:4 syntax`]);
});

test('only warns where the grammar alone objects, and did so before the change', async () => {
  const committed = { 'a.rs': 'pub macro a($b:expr) { $b }\n', 'b.rs': '', 'c.js': 'a(;\n' };
  const edits = { 'a.rs': `${committed['a.rs']}fn c() {}`, 'b.rs': 'fn (', 'c.js': 'b(;\n' };
  expect(await found('syntax', committed, edits)).toEqual([
    'b.rs:1 syntax',
    'c.js:1 syntax',
    'a.rs:1 syntax (advisory)',
  ]);
});
