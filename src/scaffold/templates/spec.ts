import { quote } from 'shell-quote';
import { edited, replaceCommand } from './choices.js';

/** Points the `implement-spec` template at another file than SPEC.md. */
export function withSpec(text: string, path: string): string {
  return edited(text, (document) => {
    document.set('goal', `Implement every requirement in ${path}.`);
    document.setIn(['protect', 0], path.replace(/[*?[\]{}()!]/g, '\\$&'));
    replaceCommand(document, 'test -s SPEC.md', `test -s ${quote([path])}`);
  });
}
