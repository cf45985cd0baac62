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
  };
  expect(await found('syntax', {}, files)).toEqual([
    'package.json:1 syntax',
    'templates/a.js:1 syntax (advisory)',
    'test/fixtures/bad.json:1 syntax (advisory)',
  ]);
});

test('only warns about Python and Rust that is newer than the grammar', async () => {
  const files = {
    'a.py': lines('class A[T = int]:', '    pass'),
    'b.rs': lines('unsafe extern "C" {', '    pub safe fn b();', '}'),
  };
  expect(await found('syntax', {}, files)).toEqual([
    'a.py:1 syntax (advisory)',
    'b.rs:2 syntax (advisory)',
  ]);
});
