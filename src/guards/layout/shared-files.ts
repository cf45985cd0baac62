import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { languageOf } from '../../syntax/language.js';
import { withTree } from '../../syntax/parse.js';
import { isRecord, tryParseJson } from '../../values/records.js';
import { tryParseToml, valueAt } from './data.js';
import { testRules } from './makefile.js';
import { testScripts } from './package-scripts.js';

/** The parts of a file that run tests, by name. */
type Parts = Record<string, unknown>;
type Reader = (text: string, commands: readonly string[], path: string) => Parts | Promise<Parts>;

const pick = (data: unknown, keys: readonly string[]): Parts =>
  Object.fromEntries(keys.map((key) => [key, valueAt(data, key)]));

const TEST_TOOLS = [
  'jest',
  'vitest',
  'mocha',
  'ava',
  'tap',
  'jasmine',
  'nyc',
  'c8',
  'chai',
  'expect',
];

const packageJson: Reader = (text, commands) => {
  const manifest = tryParseJson(text);
  const scripts = valueAt(manifest, 'scripts');
  const reached = Object.entries(testScripts(isRecord(scripts) ? scripts : {}, commands));
  const tools = ['dependencies', 'devDependencies', 'overrides', 'resolutions', 'bin'].flatMap(
    (group) => TEST_TOOLS.map((tool) => `${group}.${tool}`),
  );
  // A new version of a runner is an upgrade. A path or an alias puts something else in its place.
  const replaced = Object.entries(pick(manifest, tools)).filter(
    ([, source]) => typeof source === 'string' && /\/|^(npm|file|link):|\.[cm]?js$/.test(source),
  );
  return {
    ...pick(manifest, TEST_TOOLS),
    ...Object.fromEntries(reached.map(([name, script]) => [`scripts.${name}`, script])),
    ...Object.fromEntries(replaced),
  };
};

const toml =
  (...keys: string[]): Reader =>
  async (text) =>
    pick(await tryParseToml(text), keys);

const cargoToml: Reader = async (text) => {
  const manifest = await tryParseToml(text);
  const targets = [valueAt(manifest, 'test'), valueAt(manifest, 'bin')].flat().filter(isRecord);
  return {
    ...pick(manifest, [
      'lib.test',
      'lib.doctest',
      'lib.harness',
      'package.autotests',
      'profile.test',
    ]),
    ...Object.fromEntries(
      targets
        .filter((target) => target.test === false || target.harness === false)
        .map((target) => [`the target ${String(target.name)}`, target]),
    ),
  };
};

const ini: Reader = (text) => {
  const sections = text
    .split(/^(?=\[)/m)
    .map((section) => section.split(/\s*\n/).filter((line) => !/^\s*([#;]|$)/.test(line)));
  const aboutTests = sections.filter(([heading = '']) =>
    /^\[(tool:pytest|pytest|tox|testenv|coverage:)/.test(heading),
  );
  return Object.fromEntries(aboutTests.map(([heading = '', ...lines]) => [heading, lines]));
};

const matchesOf =
  (pattern: RegExp): Reader =>
  (text) => ({
    'the test settings': text.match(pattern)?.map((match) => match.replace(/\s+/g, '')),
  });

const viteConfig: Reader = (text, _commands, path) =>
  withTree(languageOf(path) ?? 'javascript', text, (root) => {
    const blocks = root
      .descendantsOfType(['pair', 'shorthand_property_identifier'])
      .filter((property) =>
        /^['"]?test['"]?$/.test((property.childForFieldName('key') ?? property).text),
      );
    return blocks.length > 0 ? { test: blocks.map((block) => block.text.replace(/\s+/g, '')) } : {};
  });

const READERS: [name: RegExp, Reader][] = [
  [/^package\.json$/, packageJson],
  [
    /^pyproject\.toml$/,
    toml(
      'tool.pytest',
      'tool.coverage',
      'tool.tox',
      'tool.hatch.envs.default.scripts',
      'tool.pdm.scripts.test',
      'tool.poe.tasks.test',
      'project.entry-points.pytest11',
    ),
  ],
  [/^(setup\.cfg|tox\.ini)$/, ini],
  [/^Cargo\.toml$/, cargoToml],
  [/^((GNU)?[mM]akefile|[jJ]ustfile|.*\.mk)$/, testRules],
  [/^vite\.config\.[cm]?[jt]s$/, viteConfig],
  [
    /^pom\.xml$/,
    matchesOf(
      /<artifactId>maven-(surefire|failsafe)-plugin<.*?<\/plugin>|<(skipTests|test|maven\.test\.[\w.]+|testSourceDirectory)>[^<]*/gs,
    ),
  ],
  [
    /^build\.gradle(\.kts)?$/,
    matchesOf(/^(tasks\.)?(test\b|named.*\btest\b|withType.*\bTest\b)(.*\{\r?\n[^]*?^\}|.*)/gm),
  ],
];

const readerOf = (path: string): Reader | undefined =>
  READERS.find(([name]) => name.test(posix.basename(path)))?.[1];

/** Whether a file holds settings for tests among others. */
export const isShared = (path: string): boolean => readerOf(path) !== undefined;

export async function testParts(
  path: string,
  text: string,
  commands: readonly string[],
): Promise<Parts> {
  return (await readerOf(path)?.(text, commands, path)) ?? {};
}

export function changedParts(before: Parts, after: Parts): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (name) => !isDeepStrictEqual(before[name], after[name]),
  );
}
