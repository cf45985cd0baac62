import { posix } from 'node:path';
import type { NamedFiles } from './build/loop.js';
import { pathName, quoted, type Path, type Problem } from './document/problem.js';
import type { Source } from './document/source.js';
import { cleanText, unreadable } from './document/text.js';
import { entriesOf, namesOf, type WrittenLoop } from './written.js';

/** The text of a file, by its path from the working directory, or undefined if there is none. */
export type ReadFile = (path: string) => Promise<string | undefined>;

const TEXT_FILE = /\.(md|markdown|txt|rst|ya?ml|json)$/i;

/** Reads the agent files and rubrics that a loopfile names. */
export async function readNamedFiles(
  path: string,
  source: Source,
  read: ReadFile,
): Promise<{ files: NamedFiles; problems: Problem[] }> {
  const written = source.data as WrittenLoop;
  const files: NamedFiles = { paths: [path], agents: new Map(), rubrics: new Map() };
  let problems: Problem[] = [];

  const find = async (name: string): Promise<{ file: string; text: string } | undefined> => {
    for (const file of placesOf(name, path)) {
      const text = await read(file);
      if (text === undefined) continue;
      if (!files.paths.includes(file)) files.paths.push(file);
      return { file, text };
    }
    return undefined;
  };
  const missing = (at: Path, name: string): void => {
    const message = `${pathName(at)} names the file ${quoted(name)}, which does not exist.`;
    const fix = `Create ${placesOf(name, path).join(' or ')}, or correct the path.`;
    problems.push(source.locate({ path: at, message, fix }));
  };

  for (const [name, { file }] of entriesOf(written.agents)) {
    if (file === undefined) continue;
    const found = await find(file);
    if (!found) {
      missing(['agents', name, 'file'], file);
      continue;
    }
    const { parseAgentFile } = await import('./agent-file.js');
    const parsed = parseAgentFile(found.file, found.text, namesOf(written.agents));
    files.agents.set(name, parsed.agent);
    problems = problems.concat(parsed.problems);
  }

  for (const [id, { role, rubric = '' }] of entriesOf(written.graph)) {
    const name = rubric.trim();
    if (role !== 'judge' || !mayBePath(name)) continue;
    const found = await find(name);
    const refused = found && unreadable(found.file, found.text);
    if (refused) problems.push(refused);
    else if (found) files.rubrics.set(id, cleanText(found.text));
    else if (mustBePath(name)) missing(['graph', id, 'rubric'], name);
  }
  return { files, problems };
}

/** Beside the loopfile, or else in the working directory. */
function placesOf(name: string, loopfile: string): string[] {
  const given = posix.normalize(name.replaceAll('\\', '/'));
  if (posix.isAbsolute(given)) return [given];
  return [...new Set([posix.join(posix.dirname(loopfile), given), given])];
}

function mayBePath(rubric: string): boolean {
  const short = /^[^\n\0{]{1,255}$/.test(rubric);
  return short && (TEXT_FILE.test(rubric) || !rubric.includes(' '));
}

/** "Follow STYLE.md" may be a sentence; "STYLE.md" and "docs/house style.md" are not. */
function mustBePath(rubric: string): boolean {
  return /^\.\.?\//.test(rubric) || (TEXT_FILE.test(rubric) && /^(\S*\/|\S+$)/.test(rubric));
}
