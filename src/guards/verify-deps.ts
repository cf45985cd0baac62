import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import pLimit from 'p-limit';
import { passed } from '../engine/verdict.js';
import { readText } from '../files/read.js';
import { plural } from '../text/format.js';
import { DAY_MS } from '../values/time.js';
import { dependenciesIn, type Dependency } from './dependencies/declared.js';
import { lookUp, type Lookup, type RegistrySettings } from './dependencies/registry.js';
import { failedWith, textIn, type Guard, type Inspection, type Objection } from './guard.js';
import { belongsToTests } from './layout/test-files.js';

const YOUNG_DAYS = 30;
const LOOKUPS_AT_ONCE = 4;

interface Added {
  ecosystem: Dependency['ecosystem'];
  name: string;
  path: string;
}

async function addedDependencies({
  workspace,
  baseTree,
  tree,
  changes,
}: Inspection): Promise<Added[]> {
  const namedIn = async (version: string): Promise<Map<string, Added>> => {
    const named = new Map<string, Added>();
    for (const { path } of changes) {
      const isFixture = belongsToTests(path, workspace.prefix) && /fixtures?/.test(path);
      if (isFixture) continue;
      for (const { ecosystem, name } of await dependenciesIn(workspace, version, path)) {
        if (name !== undefined) named.set(`${ecosystem} ${name}`, { ecosystem, name, path });
      }
    }
    return named;
  };
  const before = await namedIn(baseTree);
  return [...(await namedIn(tree))].filter(([key]) => !before.has(key)).map(([, added]) => added);
}

/** The project's settings come from the starting tree, so the change cannot choose who is asked. */
async function settingsFor(
  path: string,
  { workspace, baseTree, env = {} }: Inspection,
): Promise<RegistrySettings> {
  const inHome = (file: string): string => join(env.HOME ?? '', file);
  const texts = (...files: (string | undefined)[]): string[] =>
    files.flatMap((file) => (file && existsSync(file) ? readText(file) : []));
  const folders = [posix.dirname(path), workspace.prefix, ''];
  const projects = await Promise.all(
    folders.map((folder) => textIn(workspace, baseTree, posix.join(folder, '.npmrc'))),
  );
  const pipFiles = texts(
    env.PIP_CONFIG_FILE,
    env.VIRTUAL_ENV && join(env.VIRTUAL_ENV, 'pip.conf'),
    inHome('Library/Application Support/pip/pip.conf'),
    join(env.XDG_CONFIG_HOME ?? inHome('.config'), 'pip/pip.conf'),
    inHome('.pip/pip.conf'),
    '/etc/pip.conf',
  );
  return {
    env,
    npmrc: [...projects, ...texts(env.NPM_CONFIG_USERCONFIG ?? inHome('.npmrc'))].join('\n'),
    pip: [await textIn(workspace, baseTree, path), ...pipFiles].join('\n'),
  };
}

/** npm links a workspace's packages to one another by their plain names. */
async function isWorkspacePackage({ workspace, tree }: Inspection, name: string): Promise<boolean> {
  const found = await workspace.git.text(
    ['grep', '-lzF', '-e', `"name": ${JSON.stringify(name)}`, tree],
    { allow: [1] },
  );
  return found.includes('/package.json\0');
}

function gapAbout({ ecosystem, name }: Added, lookup: Lookup): string | undefined {
  if (lookup.kind === 'unchecked') {
    return `${name} is unchecked: the ${ecosystem} registry could not be asked (${lookup.why})`;
  }
  if (lookup.kind === 'missing' || !lookup.created) return undefined;
  const days = Math.floor((Date.now() - lookup.created) / DAY_MS);
  if (days >= YOUNG_DAYS) return undefined;
  return `${name} is very young: it was first published on ${ecosystem} ${plural(days, 'day')} ago`;
}

async function check(
  dependency: Added,
  inspection: Inspection,
): Promise<{ objection?: Objection; gap?: string }> {
  const { ecosystem, name, path } = dependency;
  const lookup = await lookUp(ecosystem, name, await settingsFor(path, inspection));
  return lookup.kind === 'missing' && !(await isWorkspacePackage(inspection, name))
    ? { objection: { path, message: `${name} does not exist in the ${ecosystem} registry` } }
    : { gap: gapAbout(dependency, lookup) };
}

export const verifyDeps: Guard = {
  name: 'verify_deps',
  isOn: (guards) => guards.verifyDeps,
  async inspect(inspection) {
    const added = await addedDependencies(inspection);
    if (added.length === 0) return { judgement: passed('No dependency was added.'), undo: [] };
    const checks = await pLimit(LOOKUPS_AT_ONCE).map(added, (dependency) =>
      check(dependency, inspection),
    );
    const objections = checks.flatMap(({ objection }) => objection ?? []);
    const gaps = checks.flatMap(({ gap }) => gap ?? []);
    const judgement =
      objections.length > 0
        ? failedWith(
            'The change depends on packages that do not exist:',
            objections,
            'Remove them, and use a real package or none.',
          )
        : passed(`Looked up ${plural(added.length, 'new dependency', 'new dependencies')}.`, gaps);
    return { judgement, undo: [] };
  },
};
