export const id = 1922;
export const ids = [1922,8601];
export const modules = {

/***/ 10684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ CHECK_NAMES)
/* harmony export */ });
const CHECK_NAMES = [
    'syntax',
    'secrets',
    'imports',
    'deletions',
    'errors',
    'complexity',
    'cycles',
    'duplicates',
    'naming',
    'patterns',
];


/***/ }),

/***/ 24791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ scanText),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mK: () => (/* binding */ incompleteLines),
/* harmony export */   vk: () => (/* binding */ notCoveredLines)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90396);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99646);




const STATUS_WORDS = { pass: 'passed', fail: 'failed', incomplete: 'is incomplete' };
const MAX_LINE_LENGTH = 1000;
function headline({ status, files, findings, accepted }) {
    const advisory = findings.filter((finding) => finding.advisory).length;
    const counts = [
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(findings.length - advisory, 'finding'),
        `${advisory} advisory`,
        `${accepted.baselined} in the baseline`,
        `${accepted.suppressed} suppressed`,
        `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(accepted.excluded, 'file')} excluded`,
    ].filter((count) => !count.startsWith('0'));
    if (files.length === 0 && counts.length === 0)
        return 'There are no changed files to scan.';
    const details = counts.length > 0 ? `: ${counts.join(', ')}` : '';
    return `The scan of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(files.length, 'file')} ${STATUS_WORDS[status]}${details}.`;
}
const atMost = (limit, lines) => lines.length > limit ? [...lines.slice(0, limit), `… and ${lines.length - limit} more`] : lines;
function findingLine({ path, line, check, advisory, symbol, message }) {
    const tags = advisory ? `${check}, advisory` : check;
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${path}:${line} [${tags}] ${message}${symbol && ` (in ${symbol})`}`, MAX_LINE_LENGTH);
}
const findingLines = (findings, limit) => atMost(limit, findings.map(findingLine));
/** Each sentence once, followed by the checks of which it is true. */
function acrossChecks(checks, sentences) {
    const said = checks.flatMap((check) => sentences(check).map((text) => ({ text, name: check.name })));
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(said, ({ text }) => text)].map(([text, group]) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${text} (${group.map(({ name }) => name).join(', ')})`, MAX_LINE_LENGTH));
}
function incompleteLines({ checks }, limit) {
    const sentences = ({ incomplete }) => incomplete.map(({ path = '', reason }) => `Incomplete: ${path} ${reason}`);
    return atMost(limit, acrossChecks(checks, sentences));
}
const notCoveredLines = ({ checks }) => acrossChecks(checks, ({ notCovered }) => notCovered.length > 0 ? [`Not covered: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(notCovered, 5)}`] : []);
function checkLine({ name, status, covered, notes }, findings) {
    const count = findings.filter(({ check }) => check === name).length;
    const kind = status === 'fail' ? 'finding' : 'advisory finding';
    const scope = covered.length > 0 ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(covered.length, 'file') : 'no files';
    const summary = count > 0 ? `${scope}, ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, kind)}.` : `${scope}.`;
    return [`${status.padEnd(10)}  ${name.padEnd(10)}  ${summary}`, ...atMost(3, notes)].join(' ');
}
function scanText(result, limit) {
    if (result.files.length === 0)
        return headline(result);
    const incomplete = incompleteLines(result, limit);
    const advice = `Fix what cannot be read, or list it under \`exclude\` in ${_settings_files_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_FILE */ .tP}.`;
    return [
        findingLines(result.findings, limit),
        result.checks.map((check) => checkLine(check, result.findings)),
        [...incomplete, ...(incomplete.length > 0 ? [advice] : []), ...notCoveredLines(result)],
        [headline(result)],
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}


/***/ }),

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

/***/ 99646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e4: () => (/* binding */ SUPPRESSIONS_FILE),
/* harmony export */   oZ: () => (/* binding */ SCAN_FILES),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE),
/* harmony export */   tu: () => (/* binding */ BASELINE_FILE)
/* harmony export */ });
const SETTINGS_FILE = '.loopseal/scan.yml';
const BASELINE_FILE = '.loopseal/scan-baseline.json';
const SUPPRESSIONS_FILE = '.loopseal/suppressions.yml';
/** Each can silence a finding, so no agent may change them. Relative to the repository's root. */
const SCAN_FILES = [SETTINGS_FILE, BASELINE_FILE, SUPPRESSIONS_FILE];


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


/***/ }),

/***/ 62512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55037);




let runtime;
const parsers = new Map();
async function loadRuntime() {
    // Loaded as a file of its own, since ncc builds it into a bundle that crashes.
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.mjs')).href;
    const loaded = (await import(/* webpackIgnore: true */ url));
    await loaded.Parser.init({ wasmBinary: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.wasm')) });
    return loaded;
}
async function loadParser(language) {
    const loaded = await (runtime ??= loadRuntime());
    const grammar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(`tree-sitter-${language}.wasm.gz`)));
    return new loaded.Parser().setLanguage(await loaded.Language.load(grammar));
}
/**
 * Parses `text` and returns what `read` makes of it. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data, never a node.
 */
async function withTree(language, text, read) {
    const parser = parsers.get(language) ?? loadParser(language);
    parsers.set(language, parser);
    const tree = (await parser).parse(text);
    if (!tree)
        throw new Error(`The ${language} parser returned no tree`);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 84947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ judgeScan),
/* harmony export */   runScanTester: () => (/* binding */ runScanTester)
/* harmony export */ });
/* harmony import */ var _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);
/* harmony import */ var _scan_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89840);



const MAX_FED_BACK = 30;
const MAX_GAPS = 10;
const MAX_FINDINGS = 200;
/** Scans the change from one tree to another, by the settings and the baseline of the first. */
async function runScanTester({ scan: named, ...trees }) {
    const checks = named === 'auto' ? undefined : _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECK_NAMES */ .c.filter((name) => named.includes(name));
    return judgeScan(await (0,_scan_scan_js__WEBPACK_IMPORTED_MODULE_1__.scan)({ ...trees, checks }));
}
function judgeScan(result) {
    const failing = result.findings.filter(({ advisory }) => !advisory);
    const advisory = result.findings.filter((finding) => finding.advisory);
    const evidence = [
        (0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(result),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(failing, MAX_FED_BACK),
        ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .incompleteLines */ .mK)(result, MAX_FED_BACK),
    ];
    return {
        // An incomplete scan is fed back like a failure, since an agent can mend or remove the file.
        status: result.status === 'pass' ? 'pass' : 'fail',
        evidence: evidence.join('\n'),
        gaps: [...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(advisory, MAX_GAPS), ...(0,_scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__/* .notCoveredLines */ .vk)(result)],
        findings: result.findings.slice(0, MAX_FINDINGS).map(toFinding),
    };
}
function toFinding({ advisory, message, path, line, check }) {
    return { severity: advisory ? 'low' : 'high', message, path, line, title: check };
}


/***/ })

};
