import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { Env } from '../process/environment.js';
import { Git } from './git.js';
import { gitEnvironment, type Repository } from './repository.js';

/** The settings that decide which blob a file becomes, and which files count. */
const INHERITED =
  '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$|filter\\.)';
/** Never part of the work, even where nobody has told git so. Tracked files still count. */
const ALWAYS_IGNORED = ['node_modules/', '__pycache__/', '.pytest_cache/'];
/** An agent's .gitattributes cannot hide a diff from a reviewer or paper over a conflict. */
const ATTRIBUTES = '* !diff !merge';

/** Git as it runs in a private directory: deaf to every configuration that an agent could edit. */
export function privateGit(gitDir: string, root: string, env: Env): Git {
  const identity = { NAME: 'loopseal', EMAIL: 'loopseal@localhost', DATE: '@1000000000 +0000' };
  const signatures = ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(identity).map(([key, value]) => [`GIT_${role}_${key}`, value] as const),
  );
  return new Git(root, {
    ...gitEnvironment(env),
    ...Object.fromEntries(signatures),
    GIT_DIR: gitDir,
    GIT_WORK_TREE: root,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_LITERAL_PATHSPECS: '1',
  });
}

/** An empty git directory, written by hand because `git init` costs a process and copies hooks. */
export function writeGitDir(gitDir: string, objectFormat: string, config: string[] = []): void {
  for (const folder of ['objects/info', 'objects/pack', 'refs', 'info']) {
    mkdirSync(join(gitDir, folder), { recursive: true });
  }
  const format = [
    '[core]',
    'repositoryformatversion = 1',
    '[extensions]',
    `objectformat = ${objectFormat}`,
  ];
  writeFileSync(join(gitDir, 'config'), lines([...format, ...config]));
  writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
}

/** Makes a git directory that borrows the repository's objects, and freezes its settings. */
export async function createPrivateGitDir(
  gitDir: string,
  repository: Repository | undefined,
  env: Env,
): Promise<void> {
  const settings = repository ? await inheritedSettings(repository) : new Map<string, string>();
  const home = env.HOME ?? '';
  const userExcludes =
    settings.get('core.excludesfile')?.replace(/^~/, home) ??
    join(env.XDG_CONFIG_HOME ?? join(home, '.config'), 'git/ignore');
  for (const key of ['core.excludesfile', 'core.attributesfile', 'core.hookspath']) {
    settings.set(key, '/dev/null');
  }
  settings.set('core.quotepath', 'false').set('core.safecrlf', 'false');
  if (repository) settings.set('lfs.storage', join(repository.commonDir, 'lfs'));
  writeGitDir(gitDir, repository?.objectFormat ?? 'sha1', [...settings].flatMap(configLines));

  const own = (path: string): string =>
    repository ? readIfPresent(resolve(repository.commonDir, path)) : '';
  const excludes = [
    ...ALWAYS_IGNORED,
    readIfPresent(resolve(repository?.root ?? '', userExcludes)),
    own('info/exclude'),
  ];
  writeFileSync(join(gitDir, 'info/exclude'), lines(excludes));
  writeFileSync(join(gitDir, 'info/attributes'), lines([own('info/attributes'), ATTRIBUTES]));
  if (!repository) return;
  writeFileSync(
    join(gitDir, 'objects/info/alternates'),
    lines([join(repository.commonDir, 'objects')]),
  );
  copyIndex(repository.gitDir, gitDir);
}

/** The copy is a warm stat cache. It keeps its date, by which git tells which entries to distrust. */
function copyIndex(from: string, to: string): void {
  for (const name of readdirSync(from).filter((file) => /^(index|sharedindex\.\w+)$/.test(file))) {
    const { atime, mtimeMs } = statSync(join(from, name));
    copyFileSync(join(from, name), join(to, name));
    utimesSync(join(to, name), atime, Math.floor(mtimeMs / 1000));
  }
}

async function inheritedSettings(repository: Repository): Promise<Map<string, string>> {
  const listing = await repository.git.text(['config', '-z', '--get-regexp', INHERITED], {
    allow: [1],
  });
  const entries = listing
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.split('\n'));
  return new Map(entries.map(([key = '', value = 'true']) => [key, value]));
}

function configLines([key, value]: [string, string]): string[] {
  const [section = '', ...rest] = key.split('.');
  const name = rest.pop() ?? '';
  const subsection = rest.length > 0 ? ` ${JSON.stringify(rest.join('.'))}` : '';
  return [`[${section}${subsection}]`, `${name} = ${JSON.stringify(value)}`];
}

const lines = (items: string[]): string => `${items.join('\n')}\n`;
const readIfPresent = (file: string): string =>
  existsSync(file) ? readFileSync(file, 'utf8') : '';
