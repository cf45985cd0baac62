export const id = 8601;
export const ids = [8601];
export const modules = {

/***/ 48601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   I0: () => (/* binding */ valuesAt),
/* harmony export */   P$: () => (/* binding */ strings),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14839);


const table = (value) => typeof value === 'object' && value !== null ? value : {};
/** Every string in a value, however deep. */
const strings = (value) => typeof value === 'string' ? [value] : Object.values(table(value)).flatMap(strings);
/** The values of the keys that match, however deep. */
function valuesAt(value, key) {
    return Object.entries(table(value)).flatMap(([name, inner]) => key.test(name) ? [inner] : valuesAt(inner, key));
}
function readJson(path, text) {
    const errors = [];
    const value = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text, errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
    });
    if (errors.length > 0)
        throw new _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'is not valid JSON');
    return table(value);
}
async function readToml(path, text) {
    const { parse } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        return parse(text);
    }
    catch {
        throw new _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_1__/* .Unreadable */ .IO(path, 'is not valid TOML');
    }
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
