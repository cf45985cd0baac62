export const id = 6452;
export const ids = [6452];
export const modules = {

/***/ 76452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KINDS),
/* harmony export */   findRefs: () => (/* binding */ findRefs)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90396);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84341);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36216);
/* harmony import */ var _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14839);





const KINDS = ['source', 'tests', 'documents'];
const MAX_LINE_LENGTH = 200;
const kindOf = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path) ? 'documents' : (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path) ? 'tests' : 'source';
function toPattern({ text, substring }) {
    const word = '[\\p{L}\\p{N}_]';
    const edge = (pattern) => !substring && new RegExp(pattern, 'u').test(text);
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(`${edge(`^${word}`) ? `(?<!${word})` : ''}${literal}${edge(`${word}$`) ? `(?!${word})` : ''}`, 'u');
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
async function findRefs(workspace, query) {
    const tree = await _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .FileTree */ .h.open(workspace.git, await workspace.snapshot());
    const pattern = toPattern(query);
    const incomplete = [];
    const candidates = await tree.search([query.text], { wholeWords: false });
    const hits = await (0,_tree_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .visitFiles */ .Hy)(candidates, incomplete, async (path) => matchesIn(await tree.text(path), pattern, query.context).map((match) => ({ path, match })));
    async function section(kind) {
        const all = hits.filter(({ path }) => kindOf(path) === kind);
        const shown = await Promise.all(all
            .slice(0, query.limit)
            .map(async (hit) => ({ ...hit, symbol: await tree.symbolAt(hit.path, hit.match.line) })));
        const groups = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(shown, ({ path, symbol }) => `${path}\0${symbol}`)].map(([key, group]) => {
            const [path = '', symbol = ''] = key.split('\0');
            return { path, symbol, matches: group.map(({ match }) => match) };
        });
        return { total: all.length, shown: shown.length, omitted: all.length - shown.length, groups };
    }
    const [source, tests, documents] = await Promise.all([
        section('source'),
        section('tests'),
        section('documents'),
    ]);
    const shown = source.shown + tests.shown + documents.shown;
    const how = query.substring ? 'anywhere in a line' : 'as a whole word';
    const searched = `Searched ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(tree.paths.length, 'file')} for this exact text, ${how}. Binary files, submodules and what git ignores were not searched.`;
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


/***/ }),

/***/ 14839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ visitReadable),
/* harmony export */   Hy: () => (/* binding */ visitFiles),
/* harmony export */   IO: () => (/* binding */ Unreadable)
/* harmony export */ });
/** A file that is needed cannot be read. Whatever needed it is incomplete. */
class Unreadable extends Error {
    path;
    reason;
    constructor(path, reason) {
        super(`${path} ${reason}`);
        this.path = path;
        this.reason = reason;
    }
}
/** Bounds how much text is held at once. */
const BATCH_SIZE = 256;
/** What `visit` finds in each file. One that cannot be read goes to `omissions` and stops nothing. */
async function visitFiles(paths, omissions, visit) {
    const found = [];
    const note = (error) => {
        if (!(error instanceof Unreadable))
            throw error;
        const { path, reason } = error;
        if (!omissions.some((known) => known.path === path))
            omissions.push({ path, reason });
        return [];
    };
    for (let at = 0; at < paths.length; at += BATCH_SIZE) {
        const batch = paths.slice(at, at + BATCH_SIZE);
        found.push(...(await Promise.all(batch.map((path) => visit(path).catch(note)))));
    }
    return found.flat();
}
/** For files that only add context: one that cannot be read is passed over. */
const visitReadable = (paths, visit) => visitFiles(paths, [], visit);


/***/ })

};
