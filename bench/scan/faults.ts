// Plants faults with regular expressions alone, so that the scan's own parser has no say in them.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { sha256 } from '../../src/text/digest.js';

export interface Fault {
  check: string;
  /** Where the finding belongs. */
  path: string;
  /** The file that is damaged. */
  damaged: string;
  plant: () => void;
}

interface Source {
  dir: string;
  path: string;
  text: string;
  isPython: boolean;
}

function edit(source: Source, check: string, text: string): Fault | undefined {
  const { dir, path } = source;
  const plant = (): void => writeFileSync(join(dir, path), text);
  return text === source.text ? undefined : { check, path, damaged: path, plant };
}

/** The first import of a name from another file of the package, at the top of a file. */
function firstImport({ dir, path, text, isPython }: Source) {
  const pattern = isPython
    ? /^from (?<specifier>\.\w+|\w+(?:\.\w+)+) import (?<name>\w+)/m
    : /^(?:import \{\s*(?<name>\w+)[^}]*\} from |import \w+ from |(?:const|var) (?:\{\s*(?<taken>\w+)[^}]*\}|\w+) = require\()['"](?<specifier>\.[^'"]+)/m;
  const match = pattern.exec(text);
  if (!match?.groups) return undefined;
  const { specifier, name, taken } = match.groups;
  const base = isPython
    ? specifier.replaceAll('.', '/').replace(/^\//, `${posix.dirname(path)}/`)
    : posix.join(posix.dirname(path), specifier).replace(/\.js$/, '');
  const target = base + (isPython ? '.py' : posix.extname(path));
  return target !== path && existsSync(join(dir, target))
    ? { statement: match[0], target, name: name ?? taken }
    : undefined;
}

export const FAULTS: Record<string, (source: Source) => Fault | undefined> = {
  'broken syntax': (source) =>
    edit(source, 'syntax', source.text.replace(source.isPython ? /(?<=^def .*\)):$/m : /^\}/m, '')),

  'leaked token': (source) => {
    const token = `ghp_${sha256(source.path).slice(0, 36)}`;
    return edit(source, 'secrets', `${source.text}\ntoken = "${token}"\n`);
  },

  'invented package': (source) => {
    const statement = source.isPython ? 'import quickretry' : "require('quick-retry');";
    return edit(source, 'imports', `${source.text}\n${statement}\n`);
  },

  'misspelt import': (source) => {
    const statement = firstImport(source)?.statement;
    const misspelt = statement?.replace(source.isPython ? /(?= import)/ : /(?=\.js$)|$/, 'q');
    if (!statement || !misspelt) return undefined;
    return edit(
      source,
      'imports',
      source.text.replace(statement, () => misspelt),
    );
  },

  'deleted file': (source) => {
    const damaged = firstImport(source)?.target;
    if (!damaged) return undefined;
    // With its compiled and declared forms, any of which would still satisfy the import.
    const forms = ['.js', '.ts', '.d.ts', '.py'].map((to) => damaged.replace(/\.\w+$/, to));
    const plant = (): void =>
      forms.forEach((form) => rmSync(join(source.dir, form), { force: true }));
    return { check: 'deletions', path: source.path, damaged, plant };
  },

  'renamed symbol': (source) => {
    const { target, name } = firstImport(source) ?? {};
    if (!target || !name) return undefined;
    const text = readFileSync(join(source.dir, target), 'utf8');
    const renamed = text.replace(new RegExp(`\\b${name}\\b`, 'g'), `${name}2`);
    const fault = edit({ ...source, path: target, text }, 'deletions', renamed);
    return fault && { ...fault, path: source.path };
  },
};

/** Up to `count` faults of one kind that share no file, in an order that the paths' hashes fix. */
export function chooseFaults(dir: string, paths: string[], kind: string, count: number): Fault[] {
  const chosen: Fault[] = [];
  const order = paths.map((path) => `${sha256(kind + path)} ${path}`).sort();
  for (const path of order.map((entry) => entry.slice(entry.indexOf(' ') + 1))) {
    const text = readFileSync(join(dir, path), 'utf8');
    const fault = FAULTS[kind]({ dir, path, text, isPython: path.endsWith('.py') });
    const used = chosen.flatMap((other) => [other.path, other.damaged]);
    if (fault && !used.includes(fault.path) && !used.includes(fault.damaged)) chosen.push(fault);
    if (chosen.length === count) break;
  }
  return chosen;
}
