import { shortList } from '../../text/format.js';
import { pathName, quoted, suggestion, type Flaw, type Path } from '../document/problem.js';
import type { OneOrMore } from '../written.js';

/** Finding the nearest name costs a pass over all of them, so only the first mistakes get one. */
const MAX_SUGGESTIONS = 100;
const MAX_CYCLE_SHOWN = 12;

/** The names of one kind of thing, such as nodes, that a loopfile may refer to. */
export class KnownNames {
  private readonly known: Set<string>;
  private suggestions = 0;

  constructor(
    private readonly kind: 'a node' | 'an agent' | 'an input',
    private readonly section: string,
    known: Iterable<string>,
  ) {
    this.known = new Set(known);
  }

  /** A flaw for each name at `path` that is not known. */
  check(path: Path, names: OneOrMore | undefined): Flaw[] {
    if (Array.isArray(names)) {
      return names.flatMap((name, index) => this.check([...path, index], name));
    }
    if (names === undefined || this.known.has(names)) return [];
    const message = `${pathName(path)} names ${quoted(names)}, which is not ${this.kind}.`;
    const suggest = this.known.size > 0 && this.suggestions++ < MAX_SUGGESTIONS;
    const fix = suggest ? suggestion(names, [...this.known]) : `Define it under ${this.section}.`;
    return [{ path, message, fix }];
  }
}

/** `a → b → a`, or the first names of a long one. */
export function cycleName(cycle: string[]): string {
  return cycle.length <= MAX_CYCLE_SHOWN ? cycle.join(' → ') : shortList(cycle.slice(1));
}
