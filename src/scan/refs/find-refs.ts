import { plural } from '../../text/format.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import { groupBy } from '../collections.js';
import { isDocument, isTest } from '../paths.js';
import type { Omission } from '../result.js';
import { FileTree } from '../tree/file-tree.js';
import { visitFiles } from '../tree/unreadable.js';

export interface RefsQuery {
  text: string;
  /** Match inside longer names too. */
  substring: boolean;
  /** Lines on each side of a match. */
  context: number;
  /** Matches to show for each kind of file. */
  limit: number;
}

interface Match {
  line: number;
  text: string;
  before: string[];
  after: string[];
}

export interface RefGroup {
  path: string;
  /** The definition around the matches, or '' for none. */
  symbol: string;
  matches: Match[];
}

interface RefSection {
  total: number;
  shown: number;
  omitted: number;
  groups: RefGroup[];
}

export const KINDS = ['source', 'tests', 'documents'] as const;
type Kind = (typeof KINDS)[number];

export interface Refs extends Record<Kind, RefSection> {
  text: string;
  /** Matching lines, over all kinds. */
  total: number;
  shown: number;
  omitted: number;
  searched: string;
  incomplete: Omission[];
}

const MAX_LINE_LENGTH = 200;

const kindOf = (path: string): Kind =>
  isDocument(path) ? 'documents' : isTest(path) ? 'tests' : 'source';

function toPattern({ text, substring }: RefsQuery): RegExp {
  const word = '[\\p{L}\\p{N}_]';
  const edge = (pattern: string): boolean => !substring && new RegExp(pattern, 'u').test(text);
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(
    `${edge(`^${word}`) ? `(?<!${word})` : ''}${literal}${edge(`${word}$`) ? `(?!${word})` : ''}`,
    'u',
  );
}

/** The part of a long line that starts a little before `at`. */
function clip(line: string, at = 0): string {
  const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 4) : 0;
  const end = start + MAX_LINE_LENGTH;
  return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}

function matchesIn(text: string, pattern: RegExp, context: number): Match[] {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const around = (from: number, to: number): string[] =>
    lines.slice(Math.max(0, from), to).map((line) => clip(line));
  return lines.flatMap((line, row) => {
    const at = line.search(pattern);
    if (at < 0) return [];
    return {
      line: row + 1,
      text: clip(line, at),
      before: around(row - context, row),
      after: around(row + 1, row + 1 + context),
    };
  });
}

export async function findRefs(workspace: WorkTree, query: RefsQuery): Promise<Refs> {
  const tree = await FileTree.open(workspace.git, await workspace.snapshot());
  const pattern = toPattern(query);
  const incomplete: Omission[] = [];
  const candidates = await tree.search([query.text], { wholeWords: false });
  const hits = await visitFiles(candidates, incomplete, async (path) =>
    matchesIn(await tree.text(path), pattern, query.context).map((match) => ({ path, match })),
  );

  async function section(kind: Kind): Promise<RefSection> {
    const all = hits.filter(({ path }) => kindOf(path) === kind);
    const shown = await Promise.all(
      all
        .slice(0, query.limit)
        .map(async (hit) => ({ ...hit, symbol: await tree.symbolAt(hit.path, hit.match.line) })),
    );
    const groups = [...groupBy(shown, ({ path, symbol }) => `${path}\0${symbol}`)].map(
      ([key, group]) => {
        const [path = '', symbol = ''] = key.split('\0');
        return { path, symbol, matches: group.map(({ match }) => match) };
      },
    );
    return { total: all.length, shown: shown.length, omitted: all.length - shown.length, groups };
  }

  const [source, tests, documents] = await Promise.all([
    section('source'),
    section('tests'),
    section('documents'),
  ]);
  const shown = source.shown + tests.shown + documents.shown;
  const how = query.substring ? 'anywhere in a line' : 'as a whole word';
  const searched = `Searched ${plural(tree.paths.length, 'file')} for this exact text, ${how}. Binary files, submodules and what git ignores were not searched.`;
  return {
    text: query.text,
    total: hits.length,
    shown,
    omitted: hits.length - shown,
    source,
    tests,
    documents,
    searched,
    incomplete,
  };
}
