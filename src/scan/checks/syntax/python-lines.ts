const STRINGS = [
  /"""(?:\\[^]|[^\\])*?(?:"""|$)/,
  /'''(?:\\[^]|[^\\])*?(?:'''|$)/,
  // One that is left open keeps its line break, since joining the lines would mend it.
  /"(?:\\[^]|[^"\\\n])*["\n]?/,
  /'(?:\\[^]|[^'\\\n])*['\n]?/,
];
const COMMENT = /#[^\n]*/;
const CONTINUATION = /\\\n[ \t]*/;
const BRACKET_OR_BREAK = /[()[\]{}\n\f]/;
const TOKEN = new RegExp(
  [...STRINGS, COMMENT, CONTINUATION, BRACKET_OR_BREAK].map(({ source }) => source).join('|'),
  'g',
);

/**
 * Puts each statement on one line and drops comments, as Python does before it looks at indentation
 * and the grammar does not. Blank lines follow a joined one, so that statements keep their numbers.
 */
export function joinLogicalLines(source: string): string {
  const text = source.replaceAll('\r\n', '\n');
  let depth = 0;
  let joined = 0;
  return text.replace(TOKEN, (token, at: number) => {
    if (token.startsWith('#') || token === '\f') return '';
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;
    if (token.startsWith('\\') || (token === '\n' && depth > 0)) {
      joined++;
      return /\s/.test(text.charAt(at - 1)) ? '' : ' ';
    }
    if (token !== '\n') return token;
    const breaks = '\n'.repeat(joined + 1);
    joined = 0;
    return breaks;
  });
}
