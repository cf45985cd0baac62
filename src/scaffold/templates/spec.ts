import { quote } from 'shell-quote';
import { editYaml, replaceCommand } from './choices.js';

const GLOB_CHARACTERS = /[*?[\]{}()!]/g;

/** Points the `implement-spec` template at another file than SPEC.md. */
export function withSpec(text: string, path: string): string {
  return editYaml(text, (document) => {
    document.set('goal', `Implement every requirement in ${path}.`);
    document.setIn(['protect', 0], path.replace(GLOB_CHARACTERS, '\\$&'));
    replaceCommand(document, 'test -s SPEC.md', `test -s ${quote([path])}`);
  });
}
