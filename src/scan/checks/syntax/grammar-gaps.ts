import type { Family } from '../../../syntax/outline/outline.js';
import { joinLogicalLines } from './python-lines.js';

/** JavaScript has Babel for a second opinion. */
export type GrammarOnlyFamily = Exclude<Family, 'javascript'>;

/** Valid syntax that a grammar lacks, and something that it accepts in the same place. */
const GAPS: Record<GrammarOnlyFamily, [lacked: RegExp, accepted: string][]> = {
  python: [
    // class Box[T = int]:
    [/\b((?:def|class|type) \w+)\[[^(\n]{0,200}?=[^(\n]{0,200}?\](?= *[(:=])/g, '$1'],
    [/^lazy (?=import |from )/gm, ''],
  ],
  go: [
    // new(1 + 2), which takes a value and not a type
    [/\bnew\((?!\[|<-|(?:map|struct|chan|func|interface)\b)/g, 'call('],
  ],
  java: [
    [/^import module /gm, 'import '],
    // super(a), after another statement
    [/\b(?:super|this)\(/g, 'call('],
    // case Shape.Box(var a)
    [/(?<![\w.])(?:\w+\.)+(?=[A-Z]\w*\()/g, ''],
    // Object @Nullable ... values
    [/@\w+ *(?=\.\.\.)/g, ''],
  ],
  rust: [
    // unsafe extern "C" { safe fn a(); }
    [/\bunsafe (?=extern\b|static\b)|\bsafe (?=fn\b|static\b)/g, ''],
    // A `~` or a lone `$` among a macro's tokens
    [/~|\$(?![\w(])/g, '@'],
    // A macro named after a type, as in str![""], and `raw` as an ordinary name
    [/\b(?:str|bool|char|[fiu]\d+)(?=!)|\braw\b(?! const| mut)/g, 'name'],
    // An attribute on an argument or in a pattern
    [/#\[cfg\([^\]\n]*\)\]/g, ''],
  ],
};

/** The same program as far as its syntax goes, in terms that the grammar knows. No line moves. */
export function bridgeGrammarGaps(family: GrammarOnlyFamily, source: string): string {
  const text = family === 'python' ? joinLogicalLines(source) : source;
  return GAPS[family].reduce((sofar, [lacked, accepted]) => sofar.replace(lacked, accepted), text);
}
