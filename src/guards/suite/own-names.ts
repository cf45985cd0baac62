import { field, parts } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parse.js';
import { callOf, CALLS, firstField, isFunction, unwrapped } from './nodes.js';
import type { Suite } from './suite.js';
import { isString, tokensOf, unquoted } from './tokens.js';

const DEFINITIONS = [
  'function_declaration',
  'function_definition',
  'function_item',
  'class_declaration',
  'class_definition',
];
const ASSIGNMENTS = [
  'variable_declarator',
  'assignment',
  'assignment_expression',
  'short_var_declaration',
];
const MOCKING =
  /(^|\.)(mock|doMock|spyOn|stub|patch|setattr|patch\.object|mock\.method|mock\.module)$/;
const MAKES_MOCK = /^(jest|vi|mock)\.fn\(|^(\w+\.)*(Magic)?Mock\(/;
const FOREIGN_MEMBER = /^(?!(exports|module|self|this|global|globalThis)\.).*\./;

const lastName = (dotted: string): string => dotted.slice(dotted.lastIndexOf('.') + 1);

function namesMockedBy(node: SyntaxNode): string[] {
  const call = callOf(node);
  if (!call || !MOCKING.test(call.callee)) return [];
  const targets = call.args.slice(0, 2).filter(isString).map(unquoted);
  const factory = call.args.slice(1).filter(isFunction).flatMap(tokensOf);
  return [
    ...targets.map(lastName),
    ...factory.filter(({ type }) => type === 'property_identifier').map(({ text }) => text),
  ];
}

/** What an assignment gives a function or a mock to, as written. */
function targetsOf(assignment: SyntaxNode): string[] {
  const target = firstField(assignment, 'name', 'left');
  const value = firstField(assignment, 'value', 'right');
  if (!target || !value) return [];
  if (target.type === 'object_pattern' && value.type === 'object') {
    return parts(target).map(({ text }) => text);
  }
  return isFunction(unwrapped(value)) || MAKES_MOCK.test(value.text) ? [target.text] : [];
}

/** The names to which a file gives a behaviour of its own. */
export function ownNamesIn(root: SyntaxNode): Pick<Suite, 'ownNames' | 'patchedNames'> {
  const defined = root
    .descendantsOfType(DEFINITIONS)
    .flatMap((node) => field(node, 'name')?.text ?? []);
  const assigned = root.descendantsOfType(ASSIGNMENTS).flatMap(targetsOf);
  const mocked = root.descendantsOfType(CALLS).flatMap(namesMockedBy);
  const overwritten = assigned.filter((target) => FOREIGN_MEMBER.test(target));
  return {
    ownNames: [...defined, ...assigned.map(lastName), ...mocked],
    patchedNames: [...overwritten.map(lastName), ...mocked],
  };
}
