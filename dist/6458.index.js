export const id = 6458;
export const ids = [6458];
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

/***/ 97099:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fromCwd),
/* harmony export */   t: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Trees name a file from the repository's root, and loopfiles from the working directory. `prefix` is
// that directory below the root: empty, or ending in a slash.

/** A path from the root, as seen from the working directory. */
const fromCwd = (path, prefix) => path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${path}`);
/** A path from the working directory, as seen from the root. */
const fromRoot = (path, prefix) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path);


/***/ }),

/***/ 80689:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ treesAroundPatch),
/* harmony export */   q: () => (/* binding */ startOfChange)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57327);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);





/** As in `--- a/src/cart.ts`. A plain `diff -u` writes no such prefix. */
const PREFIXED_PATHS = /^(---|\+\+\+) "?[ab]\/|^diff --git \w\//m;
/** Where HEAD left `base`, or else HEAD. Without a commit, everything is new. */
async function startOfChange(workspace, base) {
    const { repository } = workspace;
    if (base !== undefined)
        return (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .forkPointTree */ .to)(repository, base);
    return (repository && (await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g7)(repository, 'HEAD'))) ?? workspace.emptyTree();
}
/** The trees before and after a patch, which `current` may hold already or not yet. No file is touched. */
async function treesAroundPatch(trees, current, patch) {
    const text = new TextDecoder().decode(patch);
    if (text.trim() === '')
        return { from: current, to: current };
    const git = trees.git.with({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(trees.gitDir, 'index-patch') });
    await git.run(['read-tree', current]);
    const strip = PREFIXED_PATHS.test(text) ? '-p1' : '-p0';
    const args = ['apply', '--cached', '--unidiff-zero', '--recount', '--ignore-whitespace', strip];
    let problem = '';
    // Adding lines can fit where they already stand, so the direction that removes more goes first.
    const mostlyAdds = (await netLinesAdded(git, args, patch)) >= 0;
    for (const isApplied of [mostlyAdds, !mostlyAdds]) {
        const { code, stderr } = await git.run([...args, ...(isApplied ? ['-R'] : [])], {
            input: patch,
            allow: [1, 128],
        });
        problem = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(stderr.replace(/^error: /gm, ''));
        if (code !== 0)
            continue;
        const other = await git.text(['write-tree']);
        return isApplied ? { from: other, to: current } : { from: current, to: other };
    }
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('bad-diff', `The diff fits the files neither as applied nor as still to apply (${problem}). Give a unified diff, as \`git diff\` writes it, and check out the commit that it is for.`);
}
async function netLinesAdded(git, apply, patch) {
    const counts = await git.text([...apply, '--numstat'], { input: patch, allow: [1, 128] });
    const rows = [...counts.matchAll(/^(\d+)\t(\d+)\t/gm)];
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(rows, ([, added, removed]) => Number(added) - Number(removed));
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

/***/ 96762:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanJson: () => (/* binding */ scanJson)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24791);

function capped(all, limit) {
    const items = all.slice(0, limit);
    return { total: all.length, shown: items.length, omitted: all.length - items.length, items };
}
/** At the top, `total`, `shown` and `omitted` count the findings. */
function scanJson(result, limit) {
    const { items: findings, ...counts } = capped(result.findings, limit);
    return {
        status: result.status,
        summary: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(result),
        files: capped(result.files, limit),
        checks: result.checks.map((check) => ({
            ...check,
            covered: check.covered.length,
            notCovered: capped(check.notCovered, limit),
            incomplete: capped(check.incomplete, limit),
        })),
        findings,
        ...counts,
        accepted: result.accepted,
    };
}


/***/ }),

/***/ 35955:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ scanSarif)
/* harmony export */ });
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55037);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20011);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98488);
/* harmony import */ var _checks_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84743);
/* harmony import */ var _rules_accepted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39280);
/* harmony import */ var _settings_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99646);






const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
/** Code scanning rejects a run with more. */
const MAX_RESULTS = 25_000;
const levelOf = (advisory) => (advisory ? 'warning' : 'error');
const artifactAt = (path) => ({
    artifactLocation: {
        uri: path.split('/').map(encodeURIComponent).join('/'),
        uriBaseId: '%SRCROOT%',
    },
});
function toResult(finding) {
    const { check, advisory, message, path, line, endLine, symbol } = finding;
    return {
        ruleId: check,
        level: levelOf(advisory),
        message: { text: message },
        locations: [
            {
                physicalLocation: { ...artifactAt(path), region: { startLine: line, endLine } },
                ...(symbol && { logicalLocations: [{ fullyQualifiedName: symbol }] }),
            },
        ],
        partialFingerprints: { 'loopseal/v1': (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .R)((0,_rules_accepted_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(finding)) },
    };
}
function toNotifications({ name, incomplete }) {
    return incomplete.map(({ path, reason }) => ({
        level: 'error',
        associatedRule: { id: name },
        message: { text: path ? `${path} ${reason}` : reason },
        ...(path && { locations: [{ physicalLocation: artifactAt(path) }] }),
    }));
}
function toRule({ name, advisory, status, covered, notCovered }) {
    const summary = `Finds ${_checks_table_js__WEBPACK_IMPORTED_MODULE_2__/* .CHECKS */ .u[name].finds}`;
    const effect = advisory ? 'Its findings are advisory.' : 'Its findings fail the scan.';
    return {
        id: name,
        shortDescription: { text: summary },
        fullDescription: { text: `${summary}. ${effect}` },
        help: { text: `Fix the finding, or give the reason to accept it in ${_settings_files_js__WEBPACK_IMPORTED_MODULE_4__/* .SUPPRESSIONS_FILE */ .e4}.` },
        defaultConfiguration: { level: levelOf(advisory) },
        properties: { status, covered: covered.length, notCovered },
    };
}
function overflowNotifications(findings) {
    if (findings.length <= MAX_RESULTS)
        return [];
    const text = `Left out ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(findings.length - MAX_RESULTS, 'more finding')}.`;
    return [{ level: 'warning', message: { text } }];
}
/** SARIF 2.1.0, with what GitHub's code scanning requires of it. */
function scanSarif({ checks, findings }) {
    const failures = checks.flatMap(toNotifications);
    const invocation = {
        executionSuccessful: failures.length === 0,
        toolExecutionNotifications: [...failures, ...overflowNotifications(findings)],
    };
    const run = {
        tool: { driver: { name: 'loopseal', version: _generated_package_js__WEBPACK_IMPORTED_MODULE_0__/* .VERSION */ .xv, rules: checks.map(toRule) } },
        invocations: [invocation],
        results: findings.slice(0, MAX_RESULTS).map(toResult),
    };
    return { $schema: SCHEMA, version: '2.1.0', runs: [run] };
}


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

/***/ 83077:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* unused harmony export LANGUAGES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const EXTENSIONS = {
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    python: ['.py', '.pyi'],
    go: ['.go'],
    java: ['.java'],
    rust: ['.rs'],
    ruby: ['.rb'],
};
const LANGUAGES = Object.keys(EXTENSIONS);
function languageOf(path) {
    const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path);
    return LANGUAGES.find((language) => EXTENSIONS[language].includes(extension));
}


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


/***/ }),

/***/ 50426:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10489);




/** Opens a workspace for one command that keeps no snapshots. */
async function withWorkspace(options, use) {
    const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'loopseal-'));
    try {
        return await use(await _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a.open({ ...options, gitDir }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(gitDir, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
