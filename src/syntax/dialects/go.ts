import { field, lineOf } from '../nodes.js';
import { namesInScope, type Dialect } from './dialect.js';

export const go: Dialect = {
  imports: (root) =>
    root.descendantsOfType('import_spec').map((spec) => {
      const specifier = field(spec, 'path')?.text.slice(1, -1) ?? '';
      const local =
        field(spec, 'name')?.text ??
        specifier
          .replace(/\/v\d+$/, '')
          .split('/')
          .pop();
      return { specifier, line: lineOf(spec), ...(local === '.' ? { name: '*' } : { local }) };
    }),
  exports: (_root, definitions) => ({ names: namesInScope(definitions, []), open: false }),
};
