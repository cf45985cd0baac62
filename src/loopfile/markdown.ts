import { nearest } from '../text/nearest.js';
import { parseFrontMatter } from './document/front-matter.js';
import type { Path, Problem } from './document/problem.js';
import { isRecord } from './document/scalars.js';
import { parseYaml, type Parsed } from './document/yaml.js';
import { namesOf } from './written.js';

/** The goal, which has no `id`, or a node's prompt. Lines count from 0, in the body. */
export interface Section {
  id?: string;
  line: number;
  text: string;
}

const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;

export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);

/** The extension picks the grammar. */
export function parseLoopfileText(path: string, text: string): Parsed {
  return isMarkdown(path) ? parseMarkdown(path, text) : parseYaml(path, text);
}

/** The `## ` headings outside code fences. */
function headingsOf(lines: string[]): { title: string; line: number }[] {
  let fence: string | undefined;
  return lines.flatMap((text, line) => {
    const [, marks, rest = ''] = FENCE.exec(text) ?? [];
    if (fence === undefined) fence = marks;
    else if (marks?.startsWith(fence) && rest.trim() === '') fence = undefined;
    if (fence !== undefined || !/^##[ \t]/.test(text)) return [];
    const title = text.slice(2).trim();
    return { title: title.replace(/^`(.+)`$/, '$1'), line };
  });
}

/** Cuts a body at each heading that is a node's id. Other headings are part of the text. */
export function sectionsOf(body: string, ids: ReadonlySet<string>): Section[] {
  const lines = body.split('\n');
  const starts = [
    { title: undefined, line: -1 },
    ...headingsOf(lines).filter(({ title }) => ids.has(title)),
  ];
  return starts.map(({ title, line }, index) => {
    const own = lines.slice(line + 1, starts[index + 1]?.line);
    const firstText = own.findIndex((text) => text.trim() !== '');
    return { id: title, line: title === undefined ? firstText : line, text: own.join('\n').trim() };
  });
}

function parseMarkdown(file: string, text: string): Parsed {
  const { source, body, bodyLine, problems, warnings } = parseFrontMatter(file, text);
  if (!source || !isRecord(source.data)) return { source, problems, warnings };
  const at = (line: number): Omit<Problem, 'message' | 'fix'> => ({
    file,
    line: bodyLine + line,
    column: 1,
  });
  if (bodyLine === 1) {
    const message = 'A Markdown loopfile starts with front matter, and this has none.';
    const fix = 'Put name, agents, graph and rails between two --- lines at the top.';
    return { problems: [{ ...at(0), message, fix }], warnings };
  }

  const { data } = source;
  const graph = isRecord(data.graph) ? data.graph : {};
  const ids = new Set(namesOf(graph));
  for (const { id, line, text: prose } of sectionsOf(body, ids)) {
    if (prose === '') continue;
    const path: Path = id === undefined ? ['goal'] : ['graph', id, 'prompt'];
    const node = id === undefined ? undefined : graph[id];
    if ((isRecord(node) ? node.prompt : id === undefined ? data.goal : undefined) !== undefined) {
      const message = `${id === undefined ? 'The goal' : `The prompt of "${id}"`} is given twice.`;
      problems.push({ ...at(line), message, fix: 'Keep this text or the one above, not both.' });
    }
    // A copy, as an alias may share the node with another.
    if (id === undefined) data.goal = prose;
    else if (isRecord(node)) graph[id] = { ...node, prompt: prose };
    source.graft(path, at(line));
  }

  const unprompted = [...ids].filter((id) => isRecord(graph[id]) && !('prompt' in graph[id]));
  for (const { title, line } of headingsOf(body.split('\n')).slice(0, 100)) {
    const meant = ids.has(title) ? undefined : nearest(title.toLowerCase(), unprompted);
    if (meant === undefined) continue;
    const message = `"${title}" is not a node, so this section is part of the text above it.`;
    warnings.push({ ...at(line), message, fix: `If it is a prompt, write "## ${meant}".` });
  }
  return { source, problems, warnings };
}
