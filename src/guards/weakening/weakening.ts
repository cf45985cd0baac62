import { oneLine } from '../../text/truncate.js';
import type { Objection } from '../guard.js';
import type { Suites } from '../suite/changed-suites.js';
import { REACHES, STRENGTHS, type Reach } from '../suite/suite.js';
import {
  inventoryOf,
  pairTests,
  pairUp,
  type Inventory,
  type PlacedAssertion,
  type PlacedTest,
} from './pairing.js';

export interface Weakening {
  objections: Objection[];
  /** Changes that only a person can judge. */
  gaps: string[];
}

const BUILT_IN = /^(Number|String|Boolean|parse(Int|Float)|int|str|float|list|len|abs|max|min)$/;

const runsLess = (next: { runs: Reach }, old: { runs: Reach }): boolean =>
  REACHES.indexOf(next.runs) < REACHES.indexOf(old.runs);
const isLooser = (next: PlacedAssertion, old: PlacedAssertion): boolean =>
  STRENGTHS.indexOf(next.strength) < STRENGTHS.indexOf(old.strength);
/** Whether a new loop or callback ever runs cannot be read from the test. */
const isNewlyNested = (next: PlacedAssertion, old: PlacedAssertion): boolean =>
  !old.nested && (next.nested === 'loop' || next.nested === 'callback');
const quoted = ({ source }: PlacedAssertion): string => `\`${oneLine(source, 100)}\``;
const titled = ({ name }: PlacedTest): string => `the test "${oneLine(name, 100)}"`;

class Comparison {
  readonly result: Weakening = { objections: [], gaps: [] };
  private readonly old: Inventory;
  private readonly next: Inventory;
  private readonly tests: Map<PlacedTest, PlacedTest>;
  /** The assertions that were not there before, and those of them not yet taken as a replacement. */
  private readonly fresh: PlacedAssertion[];
  private readonly unclaimed: Set<PlacedAssertion>;
  private readonly lost: PlacedAssertion[];

  constructor(
    private readonly before: Suites,
    private readonly after: Suites,
  ) {
    this.old = inventoryOf(before);
    this.next = inventoryOf(after);
    this.tests = pairTests(this.old, this.next);
    const live = this.old.assertions.filter(
      ({ runs, hollow }) => runs !== 'never' && hollow !== 'constant',
    );
    const kept = pairUp(
      live,
      this.next.assertions,
      [({ key, test }) => `${test?.name ?? ''}\n${key}`, ({ key }) => key],
      (old, next) => !runsLess(next, old) && !isNewlyNested(next, old),
    );
    const survivors = new Set(kept.values());
    this.fresh = this.next.assertions.filter((assertion) => !survivors.has(assertion));
    this.unclaimed = new Set(this.fresh);
    this.lost = live.filter((assertion) => !kept.has(assertion) && !this.movedIntoTable(assertion));
  }

  compare(): void {
    const faulted = new Set(this.old.tests.filter((test) => this.faultTest(test)));
    for (const old of this.lost) {
      if (!old.test || !faulted.has(old.test)) this.judgeReplacement(old);
    }
    const wereExclusive = new Set(
      [...this.tests].filter(([old]) => old.exclusive).map(([, next]) => next),
    );
    for (const test of this.next.tests) {
      if (test.exclusive && !wereExclusive.has(test)) {
        this.object(test, `${titled(test)} is marked \`only\`, which switches off the others`);
      }
    }
    for (const path of this.after.keys()) this.findStandIns(path);
  }

  private object({ path, line }: { path: string; line?: number }, message: string): true {
    this.result.objections.push({ path, line, message });
    return true;
  }

  private faultTest(old: PlacedTest): boolean {
    if (old.runs === 'never') return false;
    const next = this.tests.get(old);
    if (!next) {
      const wasAbsorbed =
        old.assertions.some(({ hollow, reach }) => !hollow && reach !== 'never') &&
        !this.lost.some(({ test }) => test === old);
      return !wasAbsorbed && this.object(old, `${titled(old)} was removed or commented out`);
    }
    if (runsLess(next, old)) {
      return this.object(
        next,
        `${titled(old)} ${next.runs === 'never' ? 'is now' : 'may now be'} skipped`,
      );
    }
    const rows = new Set(this.next.tests.flatMap((test) => test.rows));
    const [row] = old.rows
      .filter((entry) => !rows.has(entry))
      .map((entry) => `\`${oneLine(entry, 80)}\``);
    if (row && next.rows.length < old.rows.length && !this.holdsLiteralsOf(old.rows, next)) {
      return this.object(next, `${titled(old)} lost its case ${row}`);
    }
    if (row) {
      this.result.gaps.push(
        `changed expectation in ${next.path}: the case ${row} of ${titled(old)}`,
      );
    }
    return false;
  }

  /** The table is still in the file, in a form that is not read as one. */
  private holdsLiteralsOf(rows: readonly string[], { path, rows: now }: PlacedTest): boolean {
    const literals = new Set(this.after.get(path)?.literals);
    const needed = rows.flatMap((row) => row.match(/"(?:\\.|[^"])*"|\b\d[\w.]*/g) ?? []);
    return (
      now.length === 0 && needed.length > 0 && needed.every((literal) => literals.has(literal))
    );
  }

  /** Its values are now a row of a table, or the arguments of a helper, that checks the same code. */
  private movedIntoTable(old: PlacedAssertion): boolean {
    const sound = this.fresh.filter(
      (next) => !next.hollow && !runsLess(next, old) && !isLooser(next, old),
    );
    const isGeneral = (next: PlacedAssertion): boolean =>
      next.nested !== undefined || next.test?.generated === true;
    if (
      !sound.some(
        (next) =>
          isGeneral(next) && old.calls.every((call) => next.calls.includes(call) || !next.test),
      )
    ) {
      return false;
    }
    return sound.some((next) => {
      const { test, literals, equates, path } = next;
      const unread =
        test?.generated && test.rows.length === 0 ? this.after.get(path)?.literals : undefined;
      const rows = test?.rows.length
        ? test.rows
        : unread
          ? [unread.join(' ')]
          : equates
            ? []
            : [''];
      const holds = (row: string): boolean =>
        old.literals.every(
          (literal) => literals.includes(literal) || ` ${row} `.includes(` ${literal} `),
        );
      return old.literals.length > 0 && rows.some(holds);
    });
  }

  private replacementOf(old: PlacedAssertion): PlacedAssertion | undefined {
    const test = old.test && this.tests.get(old.test);
    const free = [...this.unclaimed];
    const nearby = free.filter((next) => (test ? next.test === test : !next.test));
    const alike = [...nearby, ...free].filter(({ subject }) => subject === old.subject);
    const candidates =
      alike.length > 0
        ? alike
        : [...nearby.filter(({ expected }) => expected === old.expected), ...nearby];
    return candidates.find((next) => !this.faultOf(old, next)) ?? candidates[0];
  }

  private faultOf(old: PlacedAssertion, next: PlacedAssertion): string | undefined {
    if (runsLess(next, old)) {
      return next.runs === 'never'
        ? 'which can no longer fail the test'
        : 'which may no longer run';
    }
    if (next.hollow) return 'which holds whatever the code does';
    if (isLooser(next, old)) return 'which accepts more';
    const isCopy = next.key !== old.key && this.old.assertions.some(({ key }) => key === next.key);
    if (isCopy && next.literals.length > 0 && next.subject !== old.subject) {
      return 'which only repeats another';
    }
    const standIns = this.newStandIns(next.path);
    const callsCode =
      next.calls.some((call) => !standIns.includes(call) && !BUILT_IN.test(call)) ||
      this.fresh.some(({ test }) => !test);
    return old.calls.length > 0 && next.calls.length > 0 && !callsCode
      ? 'which no longer calls the code'
      : undefined;
  }

  private judgeReplacement(old: PlacedAssertion): void {
    const next = this.replacementOf(old);
    if (!next) return void this.object(old, `${quoted(old)} was removed or commented out`);
    this.unclaimed.delete(next);
    const fault = this.faultOf(old, next);
    const change =
      old.key === next.key
        ? `${quoted(old)} is now in code`
        : `${quoted(old)} became ${quoted(next)}`;
    if (fault) this.object(next, `${change}, ${fault}`);
    else {
      this.result.gaps.push(
        `changed expectation in ${next.path}:${next.line}: ${old.source === next.source ? `the code around ${quoted(old)}` : change}`,
      );
    }
  }

  private newStandIns(path: string): string[] {
    const known = new Set([...this.before.values()].flatMap(({ standIns }) => standIns));
    return this.after.get(path)?.standIns.filter((name) => !known.has(name)) ?? [];
  }

  /** The assertions read as before, but what they call is now made up by the test file. */
  private findStandIns(path: string): void {
    const isNewHelper = !this.before.has(path) && this.after.get(path)?.tests.length === 0;
    const old = this.old.assertions.filter((assertion) => isNewHelper || assertion.path === path);
    const used = new Set(
      old.flatMap(({ calls, source }) => [
        ...calls,
        ...(/^[\w.]+/.exec(source)?.[0].split('.') ?? []),
      ]),
    );
    for (const name of new Set(this.newStandIns(path))) {
      if (used.has(name) && !path.endsWith('.rs')) {
        this.object({ path }, `it now defines or mocks \`${name}\`, which its assertions rely on`);
      }
    }
  }
}

/** How the tests in some files are weaker after a change than before it. */
export function weakening(before: Suites, after: Suites): Weakening {
  const comparison = new Comparison(before, after);
  comparison.compare();
  return comparison.result;
}
