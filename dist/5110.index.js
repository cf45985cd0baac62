export const id = 5110;
export const ids = [5110];
export const modules = {

/***/ 79676:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ exclusions),
/* harmony export */   MW: () => (/* binding */ inclusions),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   y6: () => (/* binding */ matchingAny)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97099);



/** Matches paths from the root against globs from the working directory. A folder covers its files. */
function matchingAny(globs, prefix) {
    if (globs.length === 0)
        return () => false;
    const names = globs.map((glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob.normalize()).replace(/^\/|\/$/g, ''));
    const patterns = names.flatMap((name) => name === '.' || name === '' ? '**' : [name, `${name}/**`]);
    // Without `s`, a newline in a file's name would take it out of every glob.
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2___default()(patterns, { dot: true, flags: 's' });
    // A folder such as `app/(shop)` is typed as it is named, though a glob gives its brackets a meaning.
    const folders = names.map((name) => name.replace(/(\/\*\*)?$/, '/'));
    return (pathFromRoot) => {
        const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCwd */ .B)(pathFromRoot, prefix).normalize();
        return matches(path) || folders.some((folder) => path.startsWith(folder));
    };
}
const inclusions = (globs) => globs.filter((glob) => !glob.startsWith('!'));
const exclusions = (globs) => globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
/** Like `matchingAny`, less the `!exclusions`. With only those, everything else matches. */
function matching(globs, prefix) {
    const onlyExclusions = globs.length > 0 && inclusions(globs).length === 0;
    const included = onlyExclusions ? () => true : matchingAny(inclusions(globs), prefix);
    const excluded = matchingAny(exclusions(globs), prefix);
    return (path) => included(path) && !excluded(path);
}


/***/ }),

/***/ 10684:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ scanText),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   mK: () => (/* binding */ incompleteLines),
/* harmony export */   vk: () => (/* binding */ notCoveredLines)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _values_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40244);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99646);




const STATUS_WORDS = { pass: 'passed', fail: 'failed', incomplete: 'is incomplete' };
const MAX_LINE_LENGTH = 1000;
const MAX_NOTES = 3;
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
    const where = symbol ? ` (in ${symbol})` : '';
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${path}:${line} [${tags}] ${message}${where}`, MAX_LINE_LENGTH);
}
const findingLines = (findings, limit) => atMost(limit, findings.map(findingLine));
/** Each sentence once, followed by the checks of which it is true. */
function acrossChecks(checks, sentences) {
    const statements = checks.flatMap((check) => sentences(check).map((text) => ({ text, name: check.name })));
    return [...(0,_values_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(statements, ({ text }) => text)].map(([text, group]) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${text} (${group.map(({ name }) => name).join(', ')})`, MAX_LINE_LENGTH));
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
    return [`${status.padEnd(10)}  ${name.padEnd(10)}  ${summary}`, ...atMost(MAX_NOTES, notes)].join(' ');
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

/***/ 99646:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 56026:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   T1: () => (/* binding */ ancestors),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   rT: () => (/* binding */ parts)
/* harmony export */ });
const lineOf = (node) => node.startPosition.row + 1;
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
const TRIVIA = /comment$|^line_continuation$/;
/** The named children, without comments and backslashes that continue a line. */
function parts(node) {
    return node?.namedChildren.filter((child) => !TRIVIA.test(child.type)) ?? [];
}
/** From the parent up to the root. */
function ancestors(node) {
    const found = [];
    for (let above = node.parent; above; above = above.parent)
        found.push(above);
    return found;
}
const contains = (outer, inner) => outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
/** The node types of all grammars for code that runs when it is called. */
const FUNCTIONS = [
    'arrow_function',
    'closure_expression',
    'constructor_declaration',
    'func_literal',
    'function_declaration',
    'function_definition',
    'function_expression',
    'function_item',
    'generator_function',
    'generator_function_declaration',
    'lambda_expression',
    'method_declaration',
    'method_definition',
];
const isFunction = (node) => node !== undefined && FUNCTIONS.includes(node.type);


/***/ }),

/***/ 62512:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _values_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2474);





const loadRuntime = (0,_values_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .lazy */ .R)(async () => {
    // Loaded as a file of its own, since ncc builds it into a bundle that crashes.
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.mjs')).href;
    const runtime = (await import(/* webpackIgnore: true */ url));
    await runtime.Parser.init({ wasmBinary: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.wasm')) });
    return runtime;
});
const parserFor = (0,_values_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .p)(async (language) => {
    const runtime = await loadRuntime();
    const grammar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(`tree-sitter-${language}.wasm.gz`)));
    return new runtime.Parser().setLanguage(await runtime.Language.load(grammar));
});
/**
 * Parses `text` and returns what `read` makes of it. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data, never a node.
 */
async function withTree(language, text, read) {
    const tree = (await parserFor(language)).parse(text);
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ judgeScan),
/* harmony export */   runScanTester: () => (/* binding */ runScanTester)
/* harmony export */ });
/* harmony import */ var _scan_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10684);
/* harmony import */ var _scan_render_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);
/* harmony import */ var _scan_scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92607);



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


/***/ }),

/***/ 2474:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ lazy),
/* harmony export */   p: () => (/* binding */ memo)
/* harmony export */ });
/** Computes once for each key. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
/** Computes on the first call. */
function lazy(compute) {
    const once = memo(compute);
    return () => once(undefined);
}


/***/ })

};
