import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import pLimit from 'p-limit';
import { passed } from '../engine/verdict.js';
import { plural } from '../text/format.js';
import { dependenciesIn, type Dependency } from './dependencies/declared.js';
import { lookUp, type RegistrySettings } from './dependencies/registry.js';
import { objecting, textIn, type Guard, type Inspection, type Objection } from './guard.js';
import { belongsToTests } from './layout/test-files.js';

const YOUNG_DAYS = 30;
const DAY_MS = 86_400_000;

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
      for (const { ecosystem, name } of isFixture
        ? []
        : await dependenciesIn(workspace, version, path)) {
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
    files.flatMap((file) => (file && existsSync(file) ? readFileSync(file, 'utf8') : []));
  const folders = [posix.dirname(path), workspace.prefix, ''];
  const projects = await Promise.all(
    folders.map((folder) => textIn(workspace, baseTree, posix.join(folder, '.npmrc'))),
  );
  const pipFiles = texts(
    env.PIP_CONFIG_FILE,
    inHome('.config/pip/pip.conf'),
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

export const verifyDeps: Guard = {
  name: 'verify_deps',
  isOn: (guards) => guards.verifyDeps,
  async inspect(inspection) {
    const added = await addedDependencies(inspection);
    const answers = await pLimit(4).map(added, async (dependency) => ({
      ...dependency,
      lookup: await lookUp(
        dependency.ecosystem,
        dependency.name,
        await settingsFor(dependency.path, inspection),
      ),
    }));
    const objections: Objection[] = [];
    const gaps: string[] = [];
    for (const { ecosystem, name, path, lookup } of answers) {
      const days =
        lookup.kind === 'found' && lookup.created
          ? Math.floor((Date.now() - lookup.created) / DAY_MS)
          : Infinity;
      if (days < YOUNG_DAYS) {
        gaps.push(
          `${name} is very young: it was first published on ${ecosystem} ${plural(days, 'day')} ago`,
        );
      }
      if (lookup.kind === 'unchecked') {
        gaps.push(
          `${name} is unchecked: the ${ecosystem} registry could not be asked (${lookup.why})`,
        );
      }
      if (lookup.kind === 'missing' && !(await isWorkspacePackage(inspection, name))) {
        objections.push({ path, message: `${name} does not exist in the ${ecosystem} registry` });
      }
    }
    const judgement =
      objections.length > 0
        ? objecting(
            'The change depends on packages that do not exist:',
            objections,
            'Remove them, and use a real package or none.',
          )
        : passed(
            added.length > 0
              ? `Looked up ${plural(added.length, 'new dependency', 'new dependencies')}.`
              : 'No dependency was added.',
            gaps,
          );
    return { judgement, undo: [] };
  },
};
