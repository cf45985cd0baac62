import { languageOf, type Language } from '../../syntax/language.js';
import { withTree, type SyntaxNode } from '../../syntax/parse.js';
import { describeClaim } from './assertions.js';
import { Bindings } from './bindings.js';
import type { Claim, Declaration, Dialect } from './dialects/dialect.js';
import { go } from './dialects/go.js';
import { java } from './dialects/java.js';
import { javascript, typescript } from './dialects/javascript.js';
import { python } from './dialects/python.js';
import { ruby } from './dialects/ruby.js';
import { rust } from './dialects/rust.js';
import {
  ancestors,
  callOf,
  CALLS,
  field,
  isFunction,
  leaves,
  linesOf,
  literalsAmong,
  parts,
  spelled,
} from './nodes.js';
import { iterableOf, Reachability } from './reach.js';
import { standInsOf } from './stand-ins.js';
import { leastReach, type Assertion, type Suite, type TestDefinition } from './suite.js';

const DIALECTS: Record<Language, Dialect> = {
  javascript,
  typescript,
  tsx: typescript,
  python,
  go,
  rust,
  java,
  ruby,
};
const LOOPS = ['for_statement', 'for_in_statement', 'for_expression', 'enhanced_for_statement'];
const TABLE =
  /^(array|list|tuple|object|dictionary|literal_value|array_expression|element_value_array_initializer)$/;
const HELPER_NAME = /^_?(assert|check|verify|expect)[A-Z_]/;

/** The most that is parsed of one file. */
export const MAX_SOURCE_LENGTH = 2 * 1024 * 1024;

const nameOf = (fn: SyntaxNode): string | undefined =>
  (field(fn, 'name') ?? field(fn.parent ?? fn, 'name', 'left'))?.text;

class SuiteReader {
  private readonly bindings: Bindings;
  private readonly reachability = new Reachability();
  private readonly tests = new Map<number, { body: SyntaxNode; test: TestDefinition }>();
  private readonly loose: Assertion[] = [];
  /** The functions outside tests that hold assertions. */
  private readonly helpers = new Set<string>();
  private readonly tokens: SyntaxNode[];

  constructor(
    private readonly root: SyntaxNode,
    private readonly dialect: Dialect,
  ) {
    this.bindings = new Bindings(root);
    this.tokens = leaves(root);
  }

  read(): Suite {
    for (const declared of this.dialect.declarations(this.root)) {
      this.tests.set(declared.body.id, { body: declared.body, test: this.define(declared) });
    }
    const standIns = standInsOf(this.root);
    const claimed = new Set<number>();
    for (const node of this.root.descendantsOfType(this.dialect.claimTypes)) {
      const claim = this.dialect.claim(node);
      if (claim) this.add(node, claim);
      if (claim) claimed.add(node.id);
    }
    for (const node of this.root.descendantsOfType(CALLS)) {
      const method = callOf(node)?.method ?? '';
      const isImportedHelper =
        HELPER_NAME.test(method) &&
        !standIns.includes(method) &&
        node.parent?.type === 'expression_statement';
      if (claimed.has(node.id) || !(this.helpers.has(method) || isImportedHelper)) continue;
      this.add(node, { strength: 'exact', subject: [node] });
    }
    return {
      tests: [...this.tests.values()].map(({ test }) => test),
      loose: this.loose,
      literals: literalsAmong(this.tokens),
      standIns,
    };
  }

  private define({
    node,
    body,
    name,
    runs,
    generated = false,
    exclusive = false,
    tables = [],
  }: Declaration): TestDefinition {
    const outer = ancestors(node);
    const iterated = [...outer, ...body.descendantsOfType([...LOOPS, 'call_expression'])].flatMap(
      (loop) => {
        const owner =
          callOf(loop)?.method === 'forEach'
            ? field(field(loop, 'function') ?? loop, 'object')
            : undefined;
        return owner ?? iterableOf(loop) ?? [];
      },
    );
    return {
      ...linesOf(node),
      name,
      generated,
      exclusive,
      runs: leastReach(runs, this.reachability.of(node).reach, this.reachability.skips(body)),
      assertions: [],
      rows: [...tables, ...iterated].flatMap((table) => this.rowsOf(table)),
      key: spelled(leaves(field(body, 'body') ?? body)),
    };
  }

  private rowsOf(source: SyntaxNode): string[] {
    const value = this.bindings.resolved(source);
    const table = value.type === 'composite_literal' ? (field(value, 'body') ?? value) : value;
    if (!TABLE.test(table.type)) return [];
    return parts(table)
      .filter(({ text }) => !/\bmark\.(skip|xfail)\b/.test(text))
      .map((row) => spelled(leaves(row)));
  }

  private add(node: SyntaxNode, claim: Claim): void {
    const outer = ancestors(node);
    const owner = outer.map(({ id }) => this.tests.get(id)).find(Boolean);
    const helper = owner
      ? undefined
      : outer.findLast((fn) => isFunction(fn) && nameOf(fn) !== undefined);
    const name = helper && nameOf(helper);
    const place = this.reachability.of(node, owner?.body ?? helper);
    const assertion = { ...describeClaim(node, claim, this.bindings), ...place };
    if (name !== undefined) {
      this.helpers.add(name);
      assertion.nested = 'helper';
      if (this.isUnused(name)) assertion.reach = 'maybe';
    }
    (owner?.test.assertions ?? this.loose).push(assertion);
  }

  private isUnused(name: string): boolean {
    return this.tests.size > 0 && this.root.text.indexOf(name) === this.root.text.lastIndexOf(name);
  }
}

/** The tests and assertions in a file. Nothing, if its language is unknown or it is too large. */
export async function readSuite(path: string, text: string): Promise<Suite | undefined> {
  const language = languageOf(path);
  if (!language || text.length > MAX_SOURCE_LENGTH) return undefined;
  return withTree(language, text, (root) => new SuiteReader(root, DIALECTS[language]).read());
}
