import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { errorMessage } from '../../errors/system.js';
import type { Env } from '../../process/environment.js';
import { shortList } from '../../text/format.js';
import { Git } from '../../workspace/git.js';
import { foldersUpwards, readInside, type Checkout } from '../checkout.js';
import { readSkill } from './installed.js';
import { SKILL_FILE, type Skill } from './skill.js';

/** The skills in a folder or a git repository. They can be read only during `withSource`. */
export interface Source {
  /** The path or URL, without a password. */
  source: string;
  commit?: string;
  skills: Skill[];
}

const SOURCES_FILE = '.loopseal/skill-sources.txt';
const GIT_URL = /^(\w+:\/\/|[\w.-]+@[\w.-]+:)|\.git$/;
const URL_CREDENTIALS = /(?<=^https?:\/\/)[^/]*@/;
const MAX_DEPTH = 5;

/** One git URL a line. A line that starts with `#` is a comment. */
export function configuredSources(checkout: Checkout): string[] {
  return foldersUpwards(checkout)
    .flatMap(
      (folder) => readInside(checkout.root, join(folder, SOURCES_FILE))?.split(/[\r\n]+/) ?? [],
    )
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
}

/** @param address A path, or a git URL that may end in `#<branch, tag or commit>`. */
export async function withSource<T>(
  address: string,
  cwd: string,
  env: Env,
  use: (source: Source) => T,
): Promise<T> {
  const [url = '', ref = 'HEAD'] = address.split('#');
  if (!GIT_URL.test(url)) return use(localSource(resolve(cwd, address)));

  const source = address.replace(URL_CREDENTIALS, '');
  const temporary = mkdtempSync(join(tmpdir(), 'loopseal-skill-'));
  try {
    const folder = join(temporary, basename(url, '.git'));
    const commit = await fetchInto(folder, url, ref, new Git(cwd, env)).catch((error: unknown) => {
      const said = errorMessage(error)
        .replaceAll(url, source)
        .replace(/\.* Fix that .*$/, '');
      throw new Refusal(
        'skill-source',
        `Could not fetch ${source}: ${said}. Check the URL, and that you may read it.`,
      );
    });
    return use({ source, commit, skills: skillsBelow(folder, folder) });
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

function localSource(path: string): Source {
  if (!existsSync(path)) {
    throw new Refusal(
      'skill-source',
      `There is nothing at ${path}. Give a skill's folder, or a git URL.`,
    );
  }
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  return { source: folder, skills: skillsBelow(folder, folder) };
}

async function fetchInto(folder: string, url: string, ref: string, base: Git): Promise<string> {
  mkdirSync(folder, { recursive: true });
  const git = base.with({
    GIT_DIR: join(folder, '.git'),
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: undefined,
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file',
  });
  await git.run(['init', '-q', '--template=']);
  await git.run(['fetch', '-q', '--depth=1', '--', url, ref]);
  await git.run(['read-tree', '-u', '--reset', 'FETCH_HEAD']);
  return git.text(['rev-parse', 'FETCH_HEAD^{commit}']);
}

function skillsBelow(folder: string, root: string, depth = 0): Skill[] {
  const own = readSkill(folder, root);
  if (own) return [own];
  if (depth === MAX_DEPTH) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
    .flatMap(({ name }) => skillsBelow(join(folder, name), root, depth + 1));
}

/** The one skill that is meant. */
export function chooseSkill({ source, skills }: Source, name: string | undefined): Skill {
  const [skill, another] = skills.filter((one) => name === undefined || one.name === name);
  if (skill && (!another || name)) return skill;
  const names = skills.map((one) => one.name);
  throw new Refusal(
    'skill-source',
    names.length === 0
      ? `There is no ${SKILL_FILE} in ${source}. Give a folder or a repository that has one.`
      : `${source} has these skills: ${shortList(names, 30)}. Choose one with --skill <name>.`,
  );
}
