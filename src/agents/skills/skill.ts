import { parseDocument } from 'yaml';
import { plainText } from '../../text/plain.js';
import { oneLine } from '../../text/truncate.js';

export interface Skill {
  name: string;
  description: string;
  body: string;
  folder: string;
}

export const SKILL_FILE = 'SKILL.md';
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const MAX_DESCRIPTION = 1024;

/** A name becomes a folder, so it cannot be a path. */
export const isSkillName = (name: string): boolean => /^\w[\w.-]{0,63}$/.test(name);

/** Reads a SKILL.md. Where it gives none, `folderName` is the name and its first line the summary. */
export function parseSkill(source: string, folderName: string): Omit<Skill, 'folder'> {
  const text = source.replace(/\r\n?/g, '\n').trimStart();
  const [header = '', front = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(header.length).trim();
  const name = field(front, 'name')?.trim() ?? '';
  const [firstLine = ''] = body.split('\n', 1);
  const summary = field(front, 'description') ?? firstLine.replace(/^#+/, '');
  return {
    name: isSkillName(name) ? name : folderName,
    description: oneLine(plainText(summary), MAX_DESCRIPTION),
    body,
  };
}

function field(front: string, key: string): string | undefined {
  const document = parseDocument(front);
  // Authors write `description: Use when: ...`, which is not YAML but is clear enough.
  if (document.errors.length > 0) return new RegExp(`^${key}:(.+)$`, 'm').exec(front)?.[1];
  const value: unknown = document.get(key);
  return typeof value === 'string' ? value : undefined;
}
