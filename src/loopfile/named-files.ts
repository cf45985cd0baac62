import { posix } from 'node:path';
import { unique } from '../values/lists.js';
import type { NamedFiles } from './build/loop.js';
import { pathName, quoted, type Path, type Problem } from './document/problem.js';
import type { Source } from './document/source.js';
import { cleanText, unreadableProblem } from './document/text.js';
import { readFirst, type ReadFile } from './read-file.js';
import { entriesOf, namesOf, type WrittenLoop } from './written.js';

const TEXT_EXTENSION = /\.(md|markdown|txt|rst|ya?ml|json)$/i;
/** One line that a file system could take as a name, with no placeholder in it. */
const POSSIBLE_NAME = /^[^\n\0{]{1,255}$/;

/** Reads the agent files and rubrics that a loopfile names. */
export async function readNamedFiles(
  loopfile: string,
  source: Source,
  read: ReadFile,
): Promise<{ files: NamedFiles; problems: Problem[] }> {
  const written = source.data as WrittenLoop;
  const { paths, agents, rubrics }: NamedFiles = {
    paths: [loopfile],
    agents: new Map(),
    rubrics: new Map(),
  };
  const problems: Problem[] = [];
  const notFound = (path: Path, name: string): Problem =>
    source.locate({
      path,
      message: `${pathName(path)} names the file ${quoted(name)}, which does not exist.`,
      fix: `Create ${candidatePaths(name, loopfile).join(' or ')}, or correct the path.`,
    });

  for (const [name, { file }] of entriesOf(written.agents)) {
    if (file === undefined) continue;
    const found = await readFirst(candidatePaths(file, loopfile), read);
    if (!found) {
      problems.push(notFound(['agents', name, 'file'], file));
      continue;
    }
    const { parseAgentFile } = await import('./agent-file.js');
    const parsed = parseAgentFile(found.path, found.text, namesOf(written.agents));
    paths.push(found.path);
    agents.set(name, parsed.agent);
    for (const problem of parsed.problems) problems.push(problem);
  }

  for (const [id, { role, rubric = '' }] of entriesOf(written.graph)) {
    const name = rubric.trim();
    if (role !== 'judge' || !mayBePath(name)) continue;
    const found = await readFirst(candidatePaths(name, loopfile), read);
    if (!found) {
      if (mustBePath(name)) problems.push(notFound(['graph', id, 'rubric'], name));
      continue;
    }
    paths.push(found.path);
    const problem = unreadableProblem(found.path, found.text);
    if (problem) problems.push(problem);
    else rubrics.set(id, cleanText(found.text));
  }
  return { files: { paths: unique(paths), agents, rubrics }, problems };
}

/** Beside the loopfile, or else in the working directory. */
function candidatePaths(name: string, loopfile: string): string[] {
  const given = posix.normalize(name.replaceAll('\\', '/'));
  if (posix.isAbsolute(given)) return [given];
  return unique([posix.join(posix.dirname(loopfile), given), given]);
}

function mayBePath(rubric: string): boolean {
  return POSSIBLE_NAME.test(rubric) && (TEXT_EXTENSION.test(rubric) || !rubric.includes(' '));
}

/** "Follow STYLE.md" may be a sentence; "STYLE.md" and "docs/house style.md" are not. */
function mustBePath(rubric: string): boolean {
  if (rubric.startsWith('./') || rubric.startsWith('../')) return true;
  const [firstWord = ''] = rubric.split(/\s/);
  return TEXT_EXTENSION.test(rubric) && (firstWord === rubric || firstWord.includes('/'));
}
