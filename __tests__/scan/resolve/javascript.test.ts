import { expect, test } from '@jest/globals';
import { edited, found, lines, scanProject } from '../../support/scan.js';

const importing = (...specifiers: string[]) =>
  lines(...specifiers.map((name) => `import '${name}';`));
const json = JSON.stringify;

test('resolves files, built-in modules and declared dependencies', async () => {
  const committed = {
    'package.json': json({
      name: 'shop',
      dependencies: { '@acme/ui': '1' },
      devDependencies: { '@types/estree': '1' },
      imports: { '#lib/*': './src/*.js' },
    }),
    '.gitignore': 'generated/\n',
    'src/cart.ts': '',
    'src/view/index.tsx': '',
    'src/data.json': '{}',
    'src/env.d.ts': "declare module 'virtual-routes';",
  };
  const valid = importing(
    './cart',
    './cart.js',
    './view',
    './data.json?raw',
    './generated/api.js',
    'fs/promises',
    'node:test',
    '@acme/ui/button',
    'estree',
    'shop',
    '#lib/cart',
    'virtual-routes',
    'npm:chalk@5',
  );
  expect(await found('imports', committed, { 'src/a.ts': valid })).toEqual([]);
});

test('finds every form of import that leads nowhere', async () => {
  const source = lines(
    "import a, { b } from 'one';",
    "export * from './two';",
    "const c = require('three');",
    "const d = () => import('four');",
    "import e = require('node:five');",
    "import type { F } from '@six/types';",
    "// import 'seven'",
    "try { require('optional'); } catch {}",
    'require(name);',
  );
  expect(
    await found('imports', { 'package.json': '{}', '.gitignore': '*.js' }, { 'a.ts': source }),
  ).toEqual([
    'a.ts:1 one',
    'a.ts:2 ./two',
    'a.ts:3 three',
    'a.ts:4 four',
    'a.ts:5 node:five',
    'a.ts:6 @six/types',
  ]);
});

test('suggests the nearest dependency or file', async () => {
  const committed = {
    'package.json': json({ dependencies: { lodash: '4' } }),
    'lib/format.js': '',
  };
  const { findings } = await scanProject(
    edited(committed, { 'a.js': importing('lodahs', './lib/fromat.js') }),
  );
  expect(findings.map(({ message }) => message.replace(/.*\. /, ''))).toEqual([
    'Did you mean "lodash"?',
    'Did you mean "./lib/format.js"?',
  ]);
});

test('follows path aliases through `extends`, and those of a bundler', async () => {
  const committed = {
    'tsconfig.base.json':
      '{ // shared\n"compilerOptions": { "baseUrl": "web", "paths": { "@/*": ["src/*"] } } }',
    'web/tsconfig.json': json({ extends: '../tsconfig.base' }),
    'web/vite.config.ts': "export default { resolve: { alias: { '~icons': './icons' } } };",
    'web/src/cart.ts': '',
  };
  const source = importing('@/cart', 'src/cart', '~icons/add.svg', '@/basket');
  expect(await found('imports', committed, { 'web/src/a.ts': source })).toEqual([
    'web/src/a.ts:4 @/basket',
  ]);
});

test("knows workspaces, and keeps one package's dependencies from another", async () => {
  const committed = {
    'package.json': json({ workspaces: ['*'], devDependencies: { vitest: '1' } }),
    'core/package.json': json({ name: '@shop/core', dependencies: { zod: '4' } }),
    'app/package.json': json({ name: '@shop/app' }),
  };
  const source = importing('@shop/core', 'vitest', 'zod');
  expect(await found('imports', committed, { 'app/a.js': source })).toEqual(['app/a.js:3 zod']);
});

test('is incomplete when the manifest cannot be read', async () => {
  const project = edited({ 'package.json': '{ "dependencies": ' }, { 'a.js': importing('zod') });
  const { status, checks } = await scanProject(project, { checks: ['imports'] });
  expect(status).toBe('incomplete');
  expect(checks[0].incomplete).toEqual([{ path: 'package.json', reason: 'is not valid JSON' }]);
});

test('allows what a declared framework brings with it, and files for each platform', async () => {
  const committed = {
    'package.json': json({ dependencies: { jest: '30', '@docusaurus/core': '3' } }),
    'camera.android.ts': '',
  };
  const source = importing('@jest/globals', '@theme/Layout', './camera', 'server-only');
  expect(await found('imports', committed, { 'a.ts': source })).toEqual(['a.ts:4 server-only']);
});

test("follows tsconfig's `${configDir}` and `rootDirs`", async () => {
  const compilerOptions = { paths: { '@/*': ['${configDir}/src/*'] } };
  const committed = {
    'configs/base.json': json({ compilerOptions }),
    'web/tsconfig.json': json({
      extends: '../configs/base.json',
      compilerOptions: { rootDirs: ['src', 'types'] },
    }),
    'web/src/cart.ts': '',
    'web/types/routes.d.ts': '',
  };
  const source = importing('@/cart', './routes', './basket');
  expect(await found('imports', committed, { 'web/src/a.ts': source })).toEqual([
    'web/src/a.ts:3 ./basket',
  ]);
});

test('only warns about a package that was undeclared before the change, and about a fixture', async () => {
  const committed = {
    'package.json': json({ dependencies: { dropped: '1' } }),
    'a.js': importing('old', 'dropped'),
  };
  const edits = {
    'package.json': '{}',
    'a.js': importing('old', 'dropped', 'new'),
    '__fixtures__/input.js': importing('anything'),
  };
  expect(await found('imports', committed, edits)).toEqual([
    'a.js:2 dropped',
    'a.js:3 new',
    '__fixtures__/input.js:1 anything (advisory)',
    'a.js:1 old (advisory)',
  ]);
});

test('`allow_imports` takes a package, a glob or a relative path', async () => {
  const committed = {
    '.loopseal/scan.yml': "allow_imports: [k6, '@theme/*', ./generated, '*.svg']",
  };
  const source = importing('k6/http', '@theme/Layout', './generated/api', './logo.svg', 'k7');
  expect(await found('imports', committed, { 'a.js': source })).toEqual(['a.js:5 k7']);
});
