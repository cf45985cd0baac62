import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import type { AgentSpec } from '../../loopfile/agent.js';
import { nearest } from '../../text/nearest.js';
import { foldersUpwards, readInside, type Checkout } from '../checkout.js';
import { parseSkill, SKILL_FILE, type Skill } from './skill.js';

/** Of two skills with one name, the one in the earlier folder is used. */
export const SKILL_FOLDERS = ['.loopseal/skills', '.agents/skills', '.claude/skills'] as const;

/** The skill in a folder, if it has a SKILL.md that lies within `root`. */
export function readSkill(folder: string, root: string): Skill | undefined {
  const text = readInside(root, join(folder, SKILL_FILE));
  return text === undefined ? undefined : { folder, ...parseSkill(text, basename(folder)) };
}

export function skillsIn(parent: string, root = parent): Skill[] {
  if (!existsSync(parent) || !statSync(parent).isDirectory()) return [];
  return readdirSync(parent)
    .sort()
    .flatMap((name) => readSkill(join(parent, name), root) ?? []);
}

export function installedSkills(checkout: Checkout): Skill[] {
  const found = foldersUpwards(checkout).flatMap((folder) =>
    SKILL_FOLDERS.flatMap((name) => skillsIn(join(folder, name), checkout.root)),
  );
  return found.filter((skill) => found.find(({ name }) => name === skill.name) === skill);
}

/** The skills that an agent names. */
export function skillsOf(agent: AgentSpec, checkout: Checkout): Skill[] {
  const installed = installedSkills(checkout);
  return agent.skills.map((name) => {
    const skill = installed.find((one) => one.name === name || basename(one.folder) === name);
    if (skill) return skill;
    const meant = nearest(
      name,
      installed.map((other) => other.name),
    );
    const fix = meant
      ? `Did you mean "${meant}"?`
      : `Put its ${SKILL_FILE} in ${SKILL_FOLDERS[0]}/${name}/ or, if it is in quarantine, run \`loopseal skills promote ${name}\`.`;
    throw new Refusal(
      'unknown-skill',
      `Agent "${agent.name}" names the skill "${name}", which is not installed. ${fix}`,
    );
  });
}
