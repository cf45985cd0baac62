import { relative } from 'node:path';
import { checkoutAround } from '../../agents/checkout.js';
import { installedSkills } from '../../agents/skills/installed.js';
import { pinOf, Quarantine, type Pin } from '../../agents/skills/quarantine.js';
import type { Skill } from '../../agents/skills/skill.js';
import { isInside } from '../../files/inside.js';
import { aligned } from '../../text/columns.js';
import { oneLine } from '../../text/truncate.js';
import type { Invocation } from '../command.js';

const DESCRIPTION_WIDTH = 60;

/** A skill as the `skills` command shows it. */
export interface SkillEntry {
  name: string;
  status: 'installed' | 'quarantined' | 'available';
  description: string;
  /** Its folder or, if it is only available, what to give to `skills add`. */
  location: string;
  pin?: Pin;
}

export const quarantineOf = ({ stateDir, cwd }: Invocation): Quarantine =>
  new Quarantine(stateDir, checkoutAround(cwd).root);

export function entryOf(skill: Skill, status: SkillEntry['status'], cwd: string): SkillEntry {
  const { name, description, folder } = skill;
  const location = isInside(cwd, folder) ? relative(cwd, folder) : folder;
  return { name, status, description, location, pin: pinOf(skill) };
}

export function localEntries(invocation: Invocation): SkillEntry[] {
  const { cwd } = invocation;
  const quarantined = quarantineOf(invocation).list();
  return [
    ...installedSkills(checkoutAround(cwd)).map((skill) => entryOf(skill, 'installed', cwd)),
    ...quarantined.map((skill) => entryOf(skill, 'quarantined', cwd)),
  ];
}

export function entryTable(entries: SkillEntry[]): string {
  const rows = entries.map(({ name, status, description, location }) => [
    name,
    status,
    oneLine(description, DESCRIPTION_WIDTH),
    location,
  ]);
  return aligned(rows).join('\n');
}
