import type { SyntaxNode } from '../../syntax/parse.js';
import {
  callOf,
  CALLS,
  field,
  isFunction,
  isString,
  leaves,
  parts,
  unquoted,
  unwrapped,
} from './nodes.js';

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

function namesMockedBy(node: SyntaxNode): string[] {
  const call = callOf(node);
  if (!call || !MOCKING.test(call.callee)) return [];
  const names = call.args
    .slice(0, 2)
    .filter(isString)
    .map((arg) => unquoted(arg).split('.').at(-1) ?? '');
  const factory = call.args.slice(1).filter(isFunction).flatMap(leaves);
  return [
    ...names,
    ...factory.filter(({ type }) => type === 'property_identifier').map(({ text }) => text),
  ];
}

function nameAssignedBy(node: SyntaxNode): string[] {
  const [target, value] = [field(node, 'name', 'left'), field(node, 'value', 'right')];
  if (target?.type === 'object_pattern' && value?.type === 'object') {
    return parts(target).map(({ text }) => text);
  }
  if (
    !target ||
    !value ||
    !(
      isFunction(unwrapped(value)) ||
      /^(jest|vi|mock)\.fn\(|^(\w+\.)*(Magic)?Mock\(/.test(value.text)
    )
  ) {
    return [];
  }
  return target.text.split('.').slice(-1);
}

/** The names to which a file gives a behaviour of its own. */
export function standInsOf(root: SyntaxNode): string[] {
  return [
    ...root.descendantsOfType(DEFINITIONS).flatMap((node) => field(node, 'name')?.text ?? []),
    ...root.descendantsOfType(ASSIGNMENTS).flatMap(nameAssignedBy),
    ...root.descendantsOfType(CALLS).flatMap(namesMockedBy),
  ];
}
