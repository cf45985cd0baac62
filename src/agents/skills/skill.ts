import { parseDocument } from 'yaml';
import { oneLine } from '../../text/truncate.js';

export interface Skill {
  /** The name of its folder. */
  name: string;
  description: string;
  body: string;
  folder: string;
}

export const SKILL_FILE = 'SKILL.md';
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)^---[ \t]*$/ms;
const MAX_DESCRIPTION = 1024;

/** The summary and the instructions in a SKILL.md. With no summary, the first line stands in. */
export function parseSkill(source: string): Pick<Skill, 'description' | 'body'> {
  const text = source.replace(/\r\n?/g, '\n').trimStart();
  const [header = '', front = ''] = (text.startsWith('---') ? FRONT_MATTER.exec(text) : null) ?? [];
  const body = text.slice(header.length).trim();
  const summary = describedIn(front) ?? body.split('\n', 1).join().replace(/^#+/, '');
  return { description: oneLine(summary, MAX_DESCRIPTION), body };
}

function describedIn(front: string): string | undefined {
  const document = parseDocument(front);
  // Authors write `description: Use when: ...`, which is not YAML but is clear enough.
  if (document.errors.length > 0) return /^description:(.+)$/m.exec(front)?.[1];
  const description: unknown = document.get('description');
  return typeof description === 'string' ? description : undefined;
}
