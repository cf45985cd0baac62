import type { SyntaxNode } from '../../../syntax/parse.js';
import { ancestors, field, isComment, leaves, replacing } from '../nodes.js';
import type { Edit, Reach } from '../suite.js';
import { otherScalar } from './claims.js';
import type { Dialect } from './dialect.js';

function attributesOf(item: SyntaxNode): string[] {
  const found: string[] = [];
  let before = item.previousNamedSibling;
  for (
    ;
    before && (before.type === 'attribute_item' || isComment(before));
    before = before.previousNamedSibling
  ) {
    if (!isComment(before)) found.push(before.text.replace(/\s+/g, ''));
  }
  return found;
}

function reachOf(attributes: readonly string[]): Reach {
  if (attributes.some((attribute) => attribute.startsWith('#[ignore'))) return 'never';
  return attributes.some((attribute) => /^#\[(cfg(?!\(test\))|should_panic)/.test(attribute))
    ? 'maybe'
    : 'always';
}

function macroArguments(macro: SyntaxNode): SyntaxNode[][] {
  const args: SyntaxNode[][] = [[]];
  for (const token of macro.lastChild?.children.slice(1, -1) ?? []) {
    if (token.type === ',') args.push([]);
    else if (!isComment(token)) args.at(-1)?.push(token);
  }
  return args;
}

/** Changes a literal in a value that only constructors build, such as `Some(vec![1])`. */
function otherValue(value: readonly SyntaxNode[]): Edit | undefined {
  const tokens = value.flatMap(leaves);
  const isComputed = tokens.some(
    ({ text }, at) =>
      /^([*%/]|(?!new$|from$|to_string$|into$|vec$)[a-z_]\w*)$/.test(text) &&
      tokens[at + 1]?.text !== ':',
  );
  return isComputed ? undefined : tokens.map(otherScalar).find(Boolean);
}

export const rust: Dialect = {
  declarations: (root) =>
    root.descendantsOfType('function_item').flatMap((node) => {
      if (!attributesOf(node).some((attribute) => /^#\[(\w+::)*(rs)?test\b/.test(attribute))) {
        return [];
      }
      const runs = reachOf([node, ...ancestors(node)].flatMap(attributesOf));
      return [{ node, body: node, name: field(node, 'name')?.text ?? '', runs }];
    }),
  claimTypes: ['macro_invocation'],
  claim(node) {
    const macro = field(node, 'macro');
    if (!macro?.text.startsWith('assert')) return undefined;
    const [subject = [], expected = []] = macroArguments(node);
    if (macro.text === 'assert_eq') {
      const falsify = otherValue(expected) ?? otherValue(subject) ?? replacing(macro, 'assert_ne');
      return { strength: 'exact', equates: true, subject, expected, falsify };
    }
    if (macro.text === 'assert_ne') {
      return { strength: 'vague', subject, expected, falsify: replacing(macro, 'assert_eq') };
    }
    const [start = 0, end = 0] = [subject[0]?.startIndex, subject.at(-1)?.endIndex];
    const text = `!(${node.text.slice(start - node.startIndex, end - node.startIndex)})`;
    const strength = subject.some((token) => token.text === '==') ? 'exact' : 'vague';
    return {
      strength,
      subject,
      falsify: macro.text === 'assert' && end > 0 ? { start, end, text } : undefined,
    };
  },
};
