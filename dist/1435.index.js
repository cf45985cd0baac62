export const id = 1435;
export const ids = [1435];
export const modules = {

/***/ 61435:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ KINDS),
  findRefs: () => (/* binding */ findRefs)
});

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/scan/file-kinds.ts
var file_kinds = __webpack_require__(19213);
// EXTERNAL MODULE: ./src/scan/tree/file-tree.ts + 6 modules
var file_tree = __webpack_require__(90346);
// EXTERNAL MODULE: ./src/scan/tree/unreadable.ts
var unreadable = __webpack_require__(14839);
;// CONCATENATED MODULE: ./src/scan/refs/matches.ts
const MAX_LINE_LENGTH = 200;
const WORD_CHARACTER = '[\\p{L}\\p{N}_]';
/** Matches `text` literally. As a whole word, an end that is a letter may not touch another. */
function literalPattern(text, { wholeWord }) {
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (!wholeWord)
        return new RegExp(literal, 'u');
    const start = new RegExp(`^${WORD_CHARACTER}`, 'u').test(text) ? `(?<!${WORD_CHARACTER})` : '';
    const end = new RegExp(`${WORD_CHARACTER}$`, 'u').test(text) ? `(?!${WORD_CHARACTER})` : '';
    return new RegExp(start + literal + end, 'u');
}
/** The part of a long line that starts a little before `at`. */
function clip(line, at = 0) {
    const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 4) : 0;
    const end = start + MAX_LINE_LENGTH;
    return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}
function matchesIn(text, pattern, context) {
    const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
    const around = (from, to) => lines.slice(Math.max(0, from), to).map((line) => clip(line));
    return lines.flatMap((line, row) => {
        const at = line.search(pattern);
        if (at < 0)
            return [];
        return {
            line: row + 1,
            text: clip(line, at),
            before: around(row - context, row),
            after: around(row + 1, row + 1 + context),
        };
    });
}

;// CONCATENATED MODULE: ./src/scan/refs/find-refs.ts






const KINDS = ['source', 'tests', 'documents'];
async function findRefs(workspace, query) {
    const tree = await file_tree/* FileTree */.h.open(workspace.git, await workspace.snapshot());
    const pattern = literalPattern(query.text, { wholeWord: !query.substring });
    const incomplete = [];
    const candidates = await tree.search([query.text], { wholeWords: false });
    const hits = await (0,unreadable/* visitFiles */.Hy)(candidates, incomplete, async (path) => matchesIn(await tree.text(path), pattern, query.context).map((match) => ({ path, match })));
    const byKind = (0,groups/* groupBy */.$)(hits, ({ path }) => kindOf(path));
    const section = (kind) => sectionOf(tree, byKind.get(kind) ?? [], query.limit);
    const [source, tests, documents] = await Promise.all([
        section('source'),
        section('tests'),
        section('documents'),
    ]);
    const shown = source.shown + tests.shown + documents.shown;
    const how = query.substring ? 'anywhere in a line' : 'as a whole word';
    const searched = `Searched ${(0,format/* plural */.LS)(tree.paths.length, 'file')} for this exact text, ${how}. Binary files, submodules and what git ignores were not searched.`;
    return {
        text: query.text,
        total: hits.length,
        shown,
        omitted: hits.length - shown,
        source,
        tests,
        documents,
        searched,
        incomplete,
    };
}
function kindOf(path) {
    if ((0,file_kinds/* isDocument */.wz)(path))
        return 'documents';
    return (0,file_kinds/* isTest */.Nu)(path) ? 'tests' : 'source';
}
async function sectionOf(tree, hits, limit) {
    const shown = await Promise.all(hits
        .slice(0, limit)
        .map(async (hit) => ({ ...hit, symbol: await tree.symbolAt(hit.path, hit.match.line) })));
    const groups = new Map();
    for (const { path, symbol, match } of shown) {
        const key = JSON.stringify([path, symbol]);
        const group = groups.get(key) ?? { path, symbol, matches: [] };
        group.matches.push(match);
        groups.set(key, group);
    }
    const counts = { total: hits.length, shown: shown.length, omitted: hits.length - shown.length };
    return { ...counts, groups: [...groups.values()] };
}


/***/ })

};
