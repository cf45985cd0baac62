import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { fingerprint } from '../../text/digest.js';
import { tryParseJson } from '../../values/records.js';
import { readInside } from '../checkout.js';
import { SKILL_FOLDERS, skillsIn } from './installed.js';
import { isSkillName, type Skill } from './skill.js';
import type { Source } from './source.js';

/** Where a skill came from, and exactly what it was. */
export interface Pin {
  source: string;
  commit?: string;
  sha256: string;
}

const PIN_FILE = '.pin.json';
const MAX_FILES = 500;
const MAX_MEGABYTES = 10;

/** Skills that await review. It lies outside the checkout, where no agent or CLI looks for them. */
export class Quarantine {
  private readonly folder: string;

  constructor(
    stateDir: string,
    private readonly root: string,
  ) {
    this.folder = join(stateDir, 'quarantine', fingerprint(root));
  }

  list(): Skill[] {
    return skillsIn(this.folder);
  }

  add(skill: Skill, { source, commit }: Source): Skill {
    if (!isSkillName(skill.name)) {
      throw new Refusal(
        'skill-name',
        `"${skill.name}" cannot name a skill. Give its SKILL.md a name of letters, digits and hyphens.`,
      );
    }
    const files = filesOf(skill.folder);
    const folder = join(this.folder, skill.name);
    if (folder === skill.folder) return skill;
    rmSync(folder, { recursive: true, force: true });
    for (const file of files) cpSync(join(skill.folder, file), join(folder, file));
    const pin: Pin = { source, commit, sha256: digestOf(folder) };
    writeFileSync(join(folder, PIN_FILE), `${JSON.stringify(pin, undefined, 2)}\n`);
    return { ...skill, folder };
  }

  /** Moves a skill into the project, if it is still what was pinned. */
  promote(name: string, replace: boolean): Skill {
    const skill = this.list().find((one) => one.name === name);
    if (!skill) {
      throw new Refusal(
        'unknown-skill',
        `There is no skill "${name}" in quarantine. See \`loopseal skills list\`, or bring it in with \`loopseal skills add\`.`,
      );
    }
    if (pinOf(skill)?.sha256 !== digestOf(skill.folder)) {
      throw new Refusal(
        'skill-changed',
        `The files in ${skill.folder} have changed since they were pinned. Add the skill again; you can edit it once it is promoted.`,
      );
    }
    const folder = join(this.root, SKILL_FOLDERS[0], name);
    if (existsSync(folder) && !replace) {
      throw new Refusal('skill-exists', `${folder} exists already. Pass --force to replace it.`);
    }
    rmSync(folder, { recursive: true, force: true });
    cpSync(skill.folder, folder, { recursive: true });
    rmSync(skill.folder, { recursive: true });
    return { ...skill, folder };
  }
}

export function pinOf({ folder }: Skill): Pin | undefined {
  return tryParseJson(readInside(folder, join(folder, PIN_FILE)) ?? '') as Pin | undefined;
}

function digestOf(folder: string): string {
  const hash = createHash('sha256');
  for (const file of filesOf(folder)) {
    const content = readFileSync(join(folder, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** A link is refused, since it could bring in any file on this machine. */
function filesOf(folder: string): string[] {
  const files: string[] = [];
  let bytes = 0;
  const visit = (path: string): void => {
    if (basename(path) === '.git') return;
    const stats = lstatSync(join(folder, path));
    if (stats.isDirectory()) {
      for (const name of readdirSync(join(folder, path)).sort()) visit(join(path, name));
    } else if (!stats.isFile()) {
      throw new Refusal(
        'skill-link',
        `The skill's ${path} is a link or a special file. Replace it with a plain file.`,
      );
    } else if (path !== PIN_FILE) {
      bytes += stats.size;
      files.push(path);
      if (files.length <= MAX_FILES && bytes <= MAX_MEGABYTES * 2 ** 20) return;
      throw new Refusal(
        'skill-too-large',
        `A skill may have ${MAX_FILES} files and ${MAX_MEGABYTES} MB, and this one has more. Give the folder of the skill alone.`,
      );
    }
  };
  for (const name of readdirSync(folder).sort()) visit(name);
  return files;
}
