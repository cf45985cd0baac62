import type { Language } from '../../syntax/language.js';
import { ancestors, field, parts } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parse.js';
import { describeClaim } from './assertions.js';
import { Bindings } from './bindings.js';
import type { Claim } from './claims/claim.js';
import type { Declaration, Dialect } from './dialects/dialect.js';
import { go } from './dialects/go.js';
import { java } from './dialects/java.js';
import { javascript, typescript } from './dialects/javascript.js';
import { python } from './dialects/python.js';
import { ruby } from './dialects/ruby.js';
import { rust } from './dialects/rust.js';
import { callOf, CALLS, firstField, isFunction, linesOf } from './nodes.js';
import { ownNamesIn } from './own-names.js';
import { parseSource } from './parse-source.js';
import { iterableOf, Reachability } from './reach.js';
import { leastReach, type Assertion, type Suite, type TestDefinition } from './suite.js';
import { literalsAmong, normalized, tokensOf } from './tokens.js';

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

const nameOf = (fn: SyntaxNode): string | undefined =>
  (field(fn, 'name') ?? firstField(fn.parent ?? fn, 'name', 'left'))?.text;

function iteratedBy(loop: SyntaxNode): SyntaxNode | undefined {
  const isForEach = callOf(loop)?.method === 'forEach';
  return isForEach ? field(field(loop, 'function'), 'object') : iterableOf(loop);
}

class SuiteReader {
  private readonly bindings: Bindings;
  private readonly reachability = new Reachability();
  private readonly tests = new Map<number, { body: SyntaxNode; test: TestDefinition }>();
  private readonly outsideTests: Assertion[] = [];
  /** The functions outside tests that hold assertions. */
  private readonly helpers = new Set<string>();

  constructor(
    private readonly root: SyntaxNode,
    private readonly dialect: Dialect,
  ) {
    this.bindings = new Bindings(root);
  }

  read(): Suite {
    for (const declared of this.dialect.declarations(this.root)) {
      this.tests.set(declared.body.id, { body: declared.body, test: this.define(declared) });
    }
    const names = ownNamesIn(this.root);
    const claimed = this.addClaims();
    for (const node of this.root.descendantsOfType(CALLS)) {
      if (!claimed.has(node.id) && this.callsHelper(node, names.ownNames)) {
        this.add(node, { strength: 'exact', subject: [node] });
      }
    }
    return {
      tests: [...this.tests.values()].map(({ test }) => test),
      outsideTests: this.outsideTests,
      literals: literalsAmong(tokensOf(this.root)),
      ...names,
    };
  }

  /** Returns the ids of the nodes that make a claim. */
  private addClaims(): Set<number> {
    const claimed = new Set<number>();
    for (const node of this.root.descendantsOfType(this.dialect.claimTypes)) {
      const claim = this.dialect.claim(node);
      if (!claim) continue;
      this.add(node, claim);
      claimed.add(node.id);
    }
    return claimed;
  }

  /** A call of a function that asserts is an assertion too. An imported one is known by its name. */
  private callsHelper(call: SyntaxNode, ownNames: readonly string[]): boolean {
    const method = callOf(call)?.method ?? '';
    const isImportedHelper =
      HELPER_NAME.test(method) &&
      !ownNames.includes(method) &&
      call.parent?.type === 'expression_statement';
    return this.helpers.has(method) || isImportedHelper;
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
    const loops = [...ancestors(node), ...body.descendantsOfType([...LOOPS, 'call_expression'])];
    const iterated = loops.flatMap((loop) => iteratedBy(loop) ?? []);
    return {
      ...linesOf(node),
      name,
      generated,
      exclusive,
      runs: leastReach(
        runs,
        this.reachability.of(node).reach,
        this.reachability.despiteSkips(body),
      ),
      assertions: [],
      rows: [...tables, ...iterated].flatMap((table) => this.rowsOf(table)),
      key: normalized(tokensOf(field(body, 'body') ?? body)),
    };
  }

  private rowsOf(source: SyntaxNode): string[] {
    const value = this.bindings.resolved(source);
    const table = value.type === 'composite_literal' ? (field(value, 'body') ?? value) : value;
    if (!TABLE.test(table.type)) return [];
    return parts(table)
      .filter(({ text }) => !/\bmark\.(skip|xfail)\b/.test(text))
      .map((row) => normalized(tokensOf(row)));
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
    (owner?.test.assertions ?? this.outsideTests).push(assertion);
  }

  private isUnused(name: string): boolean {
    return this.tests.size > 0 && this.root.text.indexOf(name) === this.root.text.lastIndexOf(name);
  }
}

/** The tests and assertions in a file, if it can be parsed. */
export const readSuite = (path: string, text: string): Promise<Suite | undefined> =>
  parseSource(path, text, (root, language) => new SuiteReader(root, DIALECTS[language]).read());
