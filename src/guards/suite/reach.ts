import type { SyntaxNode } from '../../syntax/parse.js';
import {
  ancestors,
  callOf,
  CALLS,
  contains,
  field,
  isFunction,
  parts,
  unwrapped,
} from './nodes.js';
import { leastReach, type Nesting, type Reach } from './suite.js';

const BRANCH =
  /^(if|unless|elif|else|while|conditional|ternary|switch|match|select|catch|except|rescue|case|when|(expression|type)_switch)(_(statement|expression|clause|modifier))?$/;
const LOOP = /^(for|for_in|enhanced_for|loop)(_(statement|expression))?$/;
const BLOCK = /^(program|module|statement_block|block|statement_list|body_statement)$/;
const EXITS = [
  'return_statement',
  'return_expression',
  'return',
  'continue_statement',
  'break_statement',
];
const STOPPING_CALL =
  /^((t|b|this|ctx|context|self|pytest)\.([sS]kip(f|Now|Test)?|todo|xfail)|(process|sys|os)\._?[eE]xit|skip|pending)$/;
const CONDITIONAL_STOP = /(^|\.)(importorskip|assume(True|False|That))$/;
const RUNS_LATER =
  /^(setTimeout|setInterval|setImmediate|nextTick|catch|on|once|addEventListener)$/;
const EXPECTS_FAILURE = /^(expect|throws|rejects|assertRaises|assertThrows)$/;
const ITERATES = /^(forEach|map|each|Run)$/;
const PASSES_ON = /\b(throw|raise)\b|\b(assert\w*|expect|fail|reject|done)[.(]|^\s*assert /m;

/** Whether a statement ends the test or skips it. */
function stops(statement: SyntaxNode): Reach {
  const exits = statement
    .descendantsOfType([...EXITS, ...CALLS, 'raise_statement'])
    .flatMap((node): Reach[] => {
      const callee = callOf(node)?.callee ?? '';
      const skips = STOPPING_CALL.test(callee) || /^raise \S*Skip/.test(node.text);
      if (!node.isNamed || !(EXITS.includes(node.type) || skips || CONDITIONAL_STOP.test(callee))) {
        return [];
      }
      const path = ancestors(node).filter((outer) => contains(statement, outer));
      if (
        path.some(isFunction) ||
        (/^(continue|break)/.test(node.type) && path.some(({ type }) => LOOP.test(type)))
      ) {
        return [];
      }
      // Leaving after a failure has been reported hides nothing.
      if (
        /\b(t\.(Error|Fatal|Fail)|fail\(|done\(\w)/.test(node.parent?.text ?? '') &&
        path.length > 0
      ) {
        return [];
      }
      const isCertain =
        !CONDITIONAL_STOP.test(callee) &&
        path.every(({ type }) => !BRANCH.test(type) && !LOOP.test(type));
      return [isCertain ? 'never' : 'maybe'];
    });
  const isBareSkip = statement.type === 'identifier' && STOPPING_CALL.test(statement.text);
  return isBareSkip ? 'never' : leastReach(...exits);
}

function swallows(outer: SyntaxNode, inner: SyntaxNode): boolean {
  if (outer.type === 'with_statement') {
    return inner.type === 'block' && /suppress\(|[rR]aises\(/.test(parts(outer)[0]?.text ?? '');
  }
  if (outer.type !== 'try_statement' || field(outer, 'body')?.id !== inner.id) return false;
  return parts(outer).some(({ type, text }) => {
    const catchesAll =
      type === 'catch_clause' || /^except\s*(:|.*\b(AssertionError|(Base)?Exception)\b)/.test(text);
    return catchesAll && !PASSES_ON.test(text);
  });
}

/** The call that a function is handed to. */
function receiverOf(callback: SyntaxNode): string | undefined {
  const call = [callback.parent, callback.parent?.parent].find(
    (node) => node && CALLS.includes(node.type),
  );
  return call ? callOf(call)?.method : undefined;
}

export const iterableOf = (loop: SyntaxNode): SyntaxNode | undefined =>
  LOOP.test(loop.type)
    ? field(parts(loop).find(({ type }) => type === 'range_clause') ?? loop, 'right', 'value')
    : undefined;

/** Works out whether code runs, from what encloses it and what comes before it. */
export class Reachability {
  /** For each block, the statements that may end it. A long file would otherwise be read many times. */
  private readonly stoppers = new Map<number, { end: number; reach: Reach }[]>();

  /** @param within Where to stop looking outwards. */
  of(node: SyntaxNode, within?: SyntaxNode): { reach: Reach; nested?: Nesting } {
    const reaches: Reach[] = [];
    let nested: Nesting | undefined;
    let inner = node;
    for (const outer of ancestors(node)) {
      if (within && !contains(within, outer)) break;
      if (isFunction(outer) && outer.id !== within?.id) {
        const receiver = receiverOf(outer);
        const call = outer.parent?.parent;
        const isCaught = receiver === 'then' && call?.nextNamedSibling?.text === 'catch';
        if (receiver === undefined || RUNS_LATER.test(receiver) || isCaught) reaches.push('maybe');
        if (EXPECTS_FAILURE.test(receiver ?? '') || call?.text.startsWith('[].')) {
          reaches.push('never');
        }
        nested = ITERATES.test(receiver ?? '') ? (nested ?? 'loop') : 'callback';
      }
      if (LOOP.test(outer.type)) nested ??= 'loop';
      reaches.push(this.step(outer, inner));
      inner = outer;
    }
    return { reach: leastReach(...reaches), nested };
  }

  /** Whether a test's body may skip it, wherever that is said. */
  skips(body: SyntaxNode): Reach {
    const calls = body
      .descendantsOfType(CALLS)
      .filter((node) =>
        /skip|todo|xfail|pending/i.test(STOPPING_CALL.exec(callOf(node)?.callee ?? '')?.[0] ?? ''),
      );
    const own = calls.map((call) => this.of(call, body)).filter(({ nested }) => !nested);
    return leastReach(...own.map(({ reach }) => (reach === 'always' ? 'never' : 'maybe')));
  }

  private step(outer: SyntaxNode, inner: SyntaxNode): Reach {
    if (swallows(outer, inner)) return 'never';
    if (BLOCK.test(outer.type)) {
      return leastReach(
        ...this.stoppersIn(outer)
          .filter(({ end }) => end <= inner.startIndex)
          .map(({ reach }) => reach),
      );
    }
    if (/^(\[\s*\]|\(\)|range\(0\))$/.test(iterableOf(outer)?.text ?? '')) return 'never';
    const isShortCircuit = /^(&&|\|\||\?\?|and|or)$/.test(field(outer, 'operator')?.text ?? '');
    if (isShortCircuit) return field(outer, 'right')?.id === inner.id ? 'maybe' : 'always';
    const condition = field(outer, 'condition');
    if (!BRANCH.test(outer.type) || condition?.id === inner.id) return 'always';
    const isFalse = condition && /^(false|False|0)$/.test(unwrapped(condition).text);
    return isFalse && field(outer, 'alternative')?.id !== inner.id ? 'never' : 'maybe';
  }

  private stoppersIn(block: SyntaxNode): { end: number; reach: Reach }[] {
    const found =
      this.stoppers.get(block.id) ??
      parts(block)
        .filter(
          (statement) =>
            !isFunction(statement) &&
            /return|continue|break|skip|todo|xfail|exit|pending|assume/i.test(statement.text),
        )
        .map((statement) => ({ end: statement.endIndex, reach: stops(statement) }));
    this.stoppers.set(block.id, found);
    return found;
  }
}
