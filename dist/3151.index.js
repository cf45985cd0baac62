export const id = 3151;
export const ids = [3151];
export const modules = {

/***/ 72449:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ fromCwd),
/* harmony export */   Gu: () => (/* binding */ exclusions),
/* harmony export */   MW: () => (/* binding */ inclusions),
/* harmony export */   tc: () => (/* binding */ fromRoot),
/* harmony export */   wC: () => (/* binding */ matching),
/* harmony export */   y6: () => (/* binding */ matchingAny)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/** A path from the root, as seen from the working directory. */
const fromCwd = (path, prefix) => path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${path}`);
/** A path from the working directory, as seen from the root. */
const fromRoot = (path, prefix) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path);
/** Matches paths from the root against globs from the working directory. A folder covers its files. */
function matchingAny(globs, prefix) {
    const patterns = globs
        .map((glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(glob).replace(/^\/|\/$/g, ''))
        .flatMap((glob) => (glob === '.' || glob === '' ? '**' : [glob, `${glob}/**`]));
    if (patterns.length === 0)
        return () => false;
    // Without `s`, a newline in a file's name would take it out of every glob.
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(patterns, { dot: true, flags: 's' });
    return (path) => matches(fromCwd(path, prefix));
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

/***/ 80631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ guardsTests),
/* harmony export */   _L: () => (/* binding */ objecting),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var _engine_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6559);

const MAX_LISTED = 20;
/** A failure that lists each objection, then says what to do. */
function objecting(headline, objections, remedy) {
    const listed = objections.slice(0, MAX_LISTED);
    const lines = listed.map(({ message, path, line }) => path === undefined ? `- ${message}` : `- ${path}${line ? `:${line}` : ''}: ${message}`);
    if (objections.length > listed.length)
        lines.push(`- and ${objections.length - listed.length} more`);
    const findings = listed.map((objection) => ({ severity: 'high', ...objection }));
    return (0,_engine_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)([headline, ...lines, remedy].join('\n'), findings);
}
/** A file's text in a tree. Empty when it is not there. */
async function textIn(workspace, tree, path) {
    return new TextDecoder().decode(await workspace.read(tree, path));
}
/** The census and the canary come on with either guard that is about tests. */
const guardsTests = ({ protect, noWeakerTests }) => noWeakerTests || protect.includes('tests');


/***/ }),

/***/ 93723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S_: () => (/* binding */ shadowsRunner),
/* harmony export */   d5: () => (/* binding */ belongsToTests),
/* harmony export */   iD: () => (/* binding */ isNamedAsTest),
/* harmony export */   zv: () => (/* binding */ configuresTests)
/* harmony export */ });
/* harmony import */ var _syntax_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83077);

const anyOf = (...patterns) => new RegExp(`(?:^|/)(?:${patterns.map(({ source }) => source).join('|')})`, 's');
const TEST_FILE = anyOf(/[^/]*[._-](test|spec|test-d|cy|e2e)\.[cm]?[jt]sx?$/, /(tests?|test[-_][^/]*)\.([cm]?[jt]sx?|py|rb|sh)$/, /[^/]*_(tests?\.(go|py|rb|rs|sh)|spec\.rb)$/, /[^/]*(Tests?|IT|TestCase)\.(java|kt)$|Test[A-Z][^/]*\.java$/, /tests\.rs$|[^/]*\.bats$/);
const TEST_SUPPORT = anyOf(/(tests?|__tests?__|e2e|cypress|(unit|integration|functional|acceptance)[-_]?[tT]ests?)\//, /(__(snapshots|fixtures|mocks)__|test[-_]?(data|[fF]ixtures|[uU]tils?|[hH]elpers?|[sS]upport))\//, /(test[-_.]?([uU]tils?|[hH]elpers?|[sS]etup)|setup[-_.]?[tT]ests?|(spec|rails)_helper)\.\w+$/, /spec\/(.*\.rb$|fixtures\/|support\/|helpers\/)/, /features\/(.*\.feature$|step_definitions\/|support\/)/, /[^/]*\.(snap|golden|ambr|snapshot)$/);
/** Products have folders with these names too, so code there counts only at the top. */
const TEST_DATA = anyOf(/(fixtures?|goldens?|expected|snapshots|cassettes)\//);
const TOP_LEVEL_SUPPORT = /^(specs?|fixtures)\//;
/**
 * Whether a file is a test, or a fixture, snapshot or helper of one.
 * @param prefix The working directory, whose own name says nothing about the files in it.
 */
function belongsToTests(pathFromRoot, prefix) {
    const path = pathFromRoot.startsWith(prefix) ? pathFromRoot.slice(prefix.length) : pathFromRoot;
    if (/(^|\/)src\/main\//.test(path) && !/(^|\/)tests?\/.*src\/main\/|\.(test|spec)\./.test(path))
        return false;
    if (TEST_FILE.test(path) || TEST_SUPPORT.test(path))
        return true;
    return ((0,_syntax_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) ? TOP_LEVEL_SUPPORT : TEST_DATA).test(path);
}
const isNamedAsTest = (path) => TEST_FILE.test(path);
const RUNNER_CONFIG = anyOf(/(jest|vitest|ava|playwright|cypress|karma|wdio|node)(\.[\w-]+)?\.(config|conf|setup|workspace|projects)(\.[\w-]+)?\.\w+$/, /(\.(mocharc|taprc|nycrc|c8rc)(\.\w+)?|mocha\.opts|jasmine\.\w*json|\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml)$/, /(\.?pytest\.(ini|toml)|tox\.toml|\.coveragerc|(conftest|noxfile)\.py|[^/]+\.pth)$/, /(site|user)customize(\.py$|\/)|[^/]+\.(dist|egg)-info\/entry_points\.txt$/, /(\.rspec|Rakefile|\.cargo\/config(\.toml)?|\.config\/nextest\.toml)$/, /(junit-platform\.properties|testng\.xml|\.mvn\/\w+\.config)$/);
/** Whether the whole of a file is about how tests run. Runners load these without being asked. */
const configuresTests = (path) => RUNNER_CONFIG.test(path);
/** Python finds a module in these folders before the installed one of the same name. */
const shadowsRunner = (pathFromCwd) => /^((src|tests?)\/)?(_?pytest|unittest|pluggy|doctest)(\.pyc?$|\/__(init|main)__\.py$)/.test(pathFromCwd);


/***/ }),

/***/ 57117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ms: () => (/* binding */ inspectionOf),
/* harmony export */   PI: () => (/* binding */ behindGates),
/* harmony export */   Qv: () => (/* binding */ rewrittenTests),
/* harmony export */   ae: () => (/* binding */ takesCensus),
/* harmony export */   "in": () => (/* binding */ focused),
/* harmony export */   j3: () => (/* binding */ testerContext),
/* harmony export */   pw: () => (/* binding */ guardedTesters),
/* harmony export */   xe: () => (/* binding */ testerNotFound),
/* harmony export */   yb: () => (/* binding */ needsBaselineRun)
/* harmony export */ });
/* harmony import */ var shell_quote__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26591);
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40246);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61599);
/* harmony import */ var _guards_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72449);
/* harmony import */ var _guards_guard_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80631);
/* harmony import */ var _guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93723);
/* harmony import */ var _loopfile_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65728);
/* harmony import */ var _testers_runners_table_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5626);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23377);









const takesCensus = (loop) => !(0,_engine_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isReview */ .zN)(loop) && ((0,_guards_guard_js__WEBPACK_IMPORTED_MODULE_8__/* .guardsTests */ .E7)(loop.guards) || loop.guards.canary === true);
const needsBaselineRun = (loop) => takesCensus(loop) || (!(0,_engine_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isReview */ .zN)(loop) && loop.guards.require === 'new_test');
/** The testers whose success on the finished work is what the guards look into. */
function guardedTesters({ nodes }) {
    return nodes
        .filter((node) => node.role === 'tester')
        .filter(({ id, run, expect }) => run !== undefined && !expect.exit && (0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .graphOf */ .cQ)(nodes).get(id)?.final);
}
function testerContext(run, node, files = run.workspace) {
    const env = run.commandEnv(node.env);
    return {
        cwd: files.cwd,
        root: files.root,
        env: needsBaselineRun(run.state.loop) ? (0,_testers_runners_table_js__WEBPACK_IMPORTED_MODULE_6__/* .forCensus */ .D)(env) : env,
        signal: run.signal,
        runProcess: run.runProcess,
        redact: run.redact,
        onLine: run.host.onActivity && ((text) => run.showActivity(node.id, { kind: 'output', text })),
        inTree: async (file) => (await files.read(run.state.tree, files.prefix + file)) !== undefined,
    };
}
/** The work so far, measured from where the guards start. */
async function inspectionOf({ workspace, state }, baseTree = state.guardTree) {
    const { loop, tree } = state;
    return { loop, workspace, baseTree, tree, changes: await workspace.changes(baseTree, tree) };
}
/** A command that is missing before any agent has changed a file is a mistake in the setup. */
function testerNotFound({ state }, node, { commandMissing, output }) {
    if (!commandMissing || state.tree !== state.start.baseTree)
        return undefined;
    return _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__/* .endings */ .V.error('tester-not-found', `The command of the tester ${node.id} was not found (${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(output)}). Install it, or correct the tester's \`run\`.`);
}
/** The tester's `focus` command, given test files by their paths from the root. */
function focused(node, files, prefix) {
    if (node.focus === undefined || files.length === 0)
        return undefined;
    const args = files.map((path) => (0,_guards_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .fromCwd */ .Be)(path, prefix).replace(/^-/, './-'));
    return { ...node, run: `${node.focus.trimEnd()} ${(0,shell_quote__WEBPACK_IMPORTED_MODULE_0__.quote)(args)}`, expect: {} };
}
/** The gates, and the nodes that wait behind one with no executor in between. */
function behindGates({ nodes }) {
    const gated = new Set();
    for (const { id, role, after } of nodes) {
        const waits = role !== 'executor' && after.some((earlier) => gated.has(earlier));
        if (role === 'gate' || waits)
            gated.add(id);
    }
    return gated;
}
/** The test files that a command has just edited or removed, although the run's tree holds them. */
async function rewrittenTests({ workspace, state }) {
    const litter = await workspace.changes(state.tree, await workspace.snapshot());
    return litter
        .filter(({ path, kind }) => kind !== 'added' && (0,_guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedAsTest */ .iD)(path))
        .map(({ path }) => path);
}


/***/ }),

/***/ 50042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ redactProse)
/* harmony export */ });
/** The fields that hold prose. Names and hashes stay as they are, whatever a secret looks like. */
const PROSE = new Set([
    'evidence',
    'gaps',
    'message',
    'text',
    'title',
    'reason',
    'conflict',
    'feedback',
]);
/** A copy of an event or a verdict, as it would be read back from the ledger. */
function redactProse(record, redact) {
    const clean = (value) => (typeof value === 'string' ? redact(value) : value);
    const json = JSON.stringify(record, (key, value) => {
        if (!PROSE.has(key))
            return value;
        return Array.isArray(value) ? value.map(clean) : clean(value);
    });
    return JSON.parse(json);
}


/***/ }),

/***/ 83077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 99181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ Alarms),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   mp: () => (/* binding */ feedback)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _report_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62022);



const FEEDBACK_BYTES = 4000;
const FAILURES_BYTES = 2600;
const MAX_NAMED = 20;
const MAX_FINDINGS = 50;
const ALARMING = /\b(\w*error|fail(ed|ure)?|panic(ked)?|exception|assert\w*|not ok)\b/i;
const PASSING = /^\s*(PASSED |--- PASS: |=== (RUN|PAUSE|CONT) |ok \d+ |[✔✓] |# Subtest: |duration_ms: |(---|\.\.\.)$)/;
/** Where in the test's own file it failed, or else the first place that the failure mentions. */
function placeOf({ file, trace = [] }) {
    const own = trace.filter(({ path }) => path === (file ?? trace[0]?.path));
    return own.at(-1) ?? (file ? { path: file } : {});
}
function heading(test) {
    const { path, line } = placeOf(test);
    const place = path && path !== test.name ? ` (${path}${line ? `:${line}` : ''})` : '';
    return `- ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(test.name, 120)}${place}`;
}
/** Names come first: what room they leave goes to the first few messages. */
function listFailures(failures) {
    const named = failures.slice(0, MAX_NAMED);
    let room = FAILURES_BYTES - Buffer.byteLength(named.map(heading).join('\n'));
    const entries = named.map((test) => {
        if (!test.message || room < 200)
            return heading(test);
        const message = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(test.message.replace(/^/gm, '    '), Math.min(room, 800), 0.7);
        room -= Buffer.byteLength(message);
        return `${heading(test)}\n${message}`;
    });
    const rest = failures.length - named.length;
    if (rest > 0)
        entries.push(`- and ${rest} more`);
    return (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(`${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(failures.length, 'failing test')}:\n${entries.join('\n')}`, FAILURES_BYTES + 200, 1);
}
/** The first lines of any output that sound like a failure, however early they come. */
class Alarms {
    lines = [];
    push(line) {
        if (this.lines.length >= 12 || line.length < 5 || !ALARMING.test(line))
            return;
        if (!PASSING.test(line))
            this.lines.push(Buffer.from((0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line)).toString());
    }
}
/** What the executor is told: the failing tests, their messages and the end of the output. */
function feedback({ headline, failures, alarms, output }) {
    const lines = output.slice(-50_000).trimEnd().split('\n');
    const ending = lines.filter((line) => !PASSING.test(line) && !(0,_report_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .isForeignFrame */ .s)(line)).join('\n');
    const recent = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(ending.slice(-1200), Infinity);
    const early = ending.length > 3000 ? alarms.filter((line) => !recent.includes(line)) : [];
    const parts = [(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(headline, 600)];
    if (failures.length > 0)
        parts.push(listFailures(failures));
    else if (early.length > 0)
        parts.push(`Earlier in the output:\n${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(early.join('\n'), 1500, 1)}`);
    const room = FEEDBACK_BYTES - Buffer.byteLength(parts.join('\n\n')) - 30;
    if (ending !== '')
        parts.push(`The output ends:\n${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(ending, room, 0)}`);
    return parts.join('\n\n');
}
function findingsOf(failures) {
    return failures.slice(0, MAX_FINDINGS).map((test) => ({
        severity: 'high',
        title: test.name,
        message: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(test.message || `${test.name} failed`, 600, 1),
        ...placeOf(test),
    }));
}


/***/ }),

/***/ 80545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Tally),
/* harmony export */   f: () => (/* binding */ MAX_CASES)
/* harmony export */ });
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15433);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62022);


/** Past this many, tests are only counted. Failures have some room of their own. */
const MAX_CASES = 20_000;
const MAX_EXPLAINED = 500;
const MAX_MESSAGE_LINES = 14;
const MAX_TRACE = 12;
const MAX_TEXT = 300;
/** A slice would keep the whole chunk of output that it came from in memory. */
const own = (text) => Buffer.from(text.slice(0, MAX_TEXT)).toString();
/** Collects what one runner reports, in bounded memory. */
class Tally {
    terse = false;
    cases = [];
    explanations = new Map();
    counted = (0,_report_js__WEBPACK_IMPORTED_MODULE_0__/* .countCases */ .zp)([]);
    stated;
    current;
    concluded = false;
    add(name, status, about = {}) {
        const { file, suite, whole, group } = about;
        if (!whole && !group)
            this.counted[status]++;
        if (this.cases.length >= MAX_CASES + (status === 'failed' ? MAX_EXPLAINED : 0))
            return undefined;
        const test = { name: own(name), status };
        if (file)
            test.file = own(file);
        if (suite)
            test.suite = own(suite);
        if (whole)
            test.whole = true;
        if (group)
            test.group = true;
        this.cases.push(test);
        return test;
    }
    /** The lines noted from now on say why the test called `name` failed. */
    explain(name) {
        this.current = name === undefined ? undefined : this.explanations.get(name);
        if (name === undefined || this.current || this.explanations.size >= MAX_EXPLAINED)
            return;
        this.current = { lines: [], trace: [] };
        this.explanations.set(own(name), this.current);
    }
    forget(name) {
        this.explanations.delete(name);
        this.current = undefined;
    }
    /** @param shown Whether the line belongs in the message, besides being searched for a place. */
    note(line, shown = true) {
        if (!this.current)
            return;
        const { lines, trace } = this.current;
        const location = trace.length < MAX_TRACE && (0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .locationIn */ .z)(line);
        if (location)
            trace.push({ ...location, path: own(location.path) });
        if (!shown || lines.length >= MAX_MESSAGE_LINES)
            return;
        if (line.trim() !== '' && !(0,_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .isForeignFrame */ .s)(line))
            lines.push(own(line.trim()));
    }
    /** The runner reached its summary. Without `totals`, the cases are counted. */
    conclude(totals) {
        this.concluded = true;
        this.current = undefined;
        if (!totals)
            return;
        const stated = (this.stated ??= (0,_report_js__WEBPACK_IMPORTED_MODULE_0__/* .countCases */ .zp)([]));
        for (const status of ['passed', 'failed', 'skipped']) {
            stated[status] += totals[status] ?? 0;
        }
    }
    /** Nothing, unless the runner reached a summary. */
    report(runner) {
        if (!this.concluded)
            return undefined;
        const cases = this.cases.map((test) => {
            const why = test.status === 'failed' && this.explanations.get(test.name);
            return why ? { ...test, message: why.lines.join('\n'), trace: why.trace } : test;
        });
        return {
            runner,
            cases,
            totals: this.stated ?? this.counted,
            ...(this.terse && { terse: true }),
        };
    }
}


/***/ }),

/***/ 62022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ isForeignFrame),
/* harmony export */   z: () => (/* binding */ locationIn)
/* harmony export */ });
const PYTHON_FRAME = /File "([^"]+)", line (\d+)/;
const FRAME = /(?:^|[\s('"])(?:file:\/\/)?((?:\/[^:('"]*|[^\s:('"]*)\.[a-z]{1,4}):(\d+)/;
const FOREIGN = /node_modules\/|node:[a-z_]+|-packages\/|\/lib\/python\d|\/rustc\/|\/src\/(testing|runtime)\/|org\.junit\.|java\.base\//;
/** A line of a stack trace that lies in a runtime or an installed package. */
function isForeignFrame(line) {
    return FOREIGN.test(line) && /:\d+|, line \d+/.test(line);
}
/** The place in the project that a line of output points to. */
function locationIn(line) {
    const start = line.slice(0, 500);
    const [, path, number] = PYTHON_FRAME.exec(start) ?? FRAME.exec(start) ?? [];
    return path && !FOREIGN.test(path) ? { path, line: Number(number) } : undefined;
}


/***/ }),

/***/ 57648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ runTester)
});

// EXTERNAL MODULE: ./src/engine/verdict.ts
var verdict = __webpack_require__(6559);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/process/run-process.ts
var run_process = __webpack_require__(25820);
// EXTERNAL MODULE: ./src/text/plain.ts
var plain = __webpack_require__(60287);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
;// CONCATENATED MODULE: ./src/testers/stamp.ts

/** Changes whenever the file is written: a program cannot set a change time back. */
function stampOf(file) {
    try {
        const { ino, size, ctimeNs } = (0,external_node_fs_.statSync)(file, { bigint: true });
        return [ino, size, ctimeNs].join(':');
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/testers/expectation.ts





/** A key is tried whole before it is split at a dot, since keys such as `p99.9` hold dots. */
function valueAt(data, key) {
    if (typeof data !== 'object' || data === null)
        return undefined;
    const entries = Object.entries(data);
    const [, exact] = entries.find(([name]) => name === key) ?? [];
    const [name, inner] = entries.find(([name]) => key.startsWith(`${name}.`)) ?? [];
    return exact ?? (name === undefined ? undefined : valueAt(inner, key.slice(name.length + 1)));
}
function metricProblem({ file, key, min, max }, cwd) {
    let value;
    try {
        value = valueAt(JSON.parse(new TextDecoder().decode((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(cwd, file)))), key);
    }
    catch (error) {
        return `${file} is not readable JSON: ${(0,truncate/* oneLine */.TN)((0,system/* errorMessage */.gJ)(error))}`;
    }
    if (value === undefined)
        return `${file} has no key ${key}`;
    if (typeof value !== 'number') {
        return `${key} in ${file} is ${(0,truncate/* oneLine */.TN)(JSON.stringify(value), 60)}, not a number`;
    }
    if (min !== undefined && value < min)
        return `${key} in ${file} is ${value}, below the minimum of ${min}`;
    if (max !== undefined && value > max)
        return `${key} in ${file} is ${value}, above the maximum of ${max}`;
    return undefined;
}
/** Holds one run of a command to its `expect`. Create it before the command starts. */
class ExpectationCheck {
    expect;
    cwd;
    pattern;
    stamps = new Map();
    matched = false;
    constructor(expect, cwd) {
        this.expect = expect;
        this.cwd = cwd;
        if (expect.output !== undefined)
            this.pattern = new RegExp(expect.output, 'm');
        for (const file of [expect.file, expect.metric?.file]) {
            if (file !== undefined)
                this.stamps.set(file, stampOf((0,external_node_path_.resolve)(cwd, file)));
        }
    }
    push(line) {
        if (this.pattern && !this.matched)
            this.matched = this.pattern.test(line);
    }
    /**
     * @param output What was kept of it, for a pattern that spans lines.
     * @param fileIsWork `expect.file` is in the judged tree, so the command need not write it.
     */
    unmet(code, output, fileIsWork) {
        const { exit = 0, file, metric } = this.expect;
        const problems = [
            code !== exit && `it exited with ${code}${exit === 0 ? '' : `, not ${exit}`}`,
            this.pattern &&
                !this.matched &&
                !this.pattern.test(output) &&
                `its output does not match /${this.pattern.source}/`,
            file !== undefined && this.fileProblem(file, fileIsWork),
            metric && (this.fileProblem(metric.file, false) ?? metricProblem(metric, this.cwd)),
        ];
        return problems.filter((problem) => typeof problem === 'string');
    }
    fileProblem(file, mayBeOlder) {
        const stamp = stampOf((0,external_node_path_.resolve)(this.cwd, file));
        if (stamp === undefined)
            return `${file} does not exist`;
        if (mayBeOlder || stamp !== this.stamps.get(file))
            return undefined;
        return `it did not write ${file}, and one that was there before proves nothing`;
    }
}

// EXTERNAL MODULE: ./src/testers/feedback.ts
var feedback = __webpack_require__(99181);
// EXTERNAL MODULE: ./src/testers/report/trace.ts
var trace = __webpack_require__(62022);
;// CONCATENATED MODULE: ./src/testers/locate.ts



/** A printed path, relative to the root. Go prints bare file names, so the package's path is tried too. */
function locate(printed, { cwd, root }, suite = '') {
    const parts = suite.split('/');
    const found = [...parts.map((_, start) => parts.slice(start).join('/')), '', root]
        .map((folder) => (0,external_node_path_.resolve)(cwd, folder, printed))
        .find((file) => (0,external_node_fs_.existsSync)(file));
    const path = found && (0,external_node_path_.relative)(root, found);
    return path && !path.startsWith('../') ? path : undefined;
}
function locateCase(test, folders) {
    if (test.status !== 'failed' && !test.whole)
        return test;
    const file = test.file && locate(test.file, folders);
    const trace = test.trace?.flatMap(({ path, line }) => {
        const found = locate(path, folders, test.suite);
        return found ? { path: found, line } : [];
    });
    const name = test.whole && file && (0,external_node_path_.isAbsolute)(test.name) ? (0,external_node_path_.relative)(folders.cwd, test.name) : test.name;
    return { ...test, name, file, trace };
}
/** Makes the paths of failures relative to the root, and drops those outside the project. */
function locateFailures(reports, folders) {
    return reports.map((report) => ({
        ...report,
        cases: report.cases.map((test) => locateCase(test, folders)),
    }));
}
/** The places in the project that the last lines of some output point to. */
function placesIn(output, folders) {
    const printed = output
        .slice(-20_000)
        .split('\n')
        .flatMap((line) => (0,trace/* locationIn */.z)(line) ?? []);
    return printed.slice(0, 50).flatMap(({ path, line }) => {
        const found = locate(path, folders);
        return found ? { path: found, line } : [];
    });
}

// EXTERNAL MODULE: ./src/testers/runners/table.ts + 10 modules
var table = __webpack_require__(5626);
// EXTERNAL MODULE: ./src/testers/report/tally.ts
var report_tally = __webpack_require__(80545);
;// CONCATENATED MODULE: ./src/testers/report/output-reader.ts


/** No runner prints a result on a longer line, and patterns stay quick on lines this short. */
const MAX_LINE = 1000;
const anyOf = (runners) => new RegExp(`^(?:${runners.map(({ wakesOn }) => wakesOn.source.slice(1)).join('|') || '(?!)'})`);
/** Reads the results of every known runner from a command's output, a line at a time. */
class OutputReader {
    asleep = table/* RUNNERS */.I;
    alarm = anyOf(table/* RUNNERS */.I);
    awake = [];
    /** @param line Without terminal escapes. */
    push(line) {
        const start = line.length > MAX_LINE ? line.slice(0, MAX_LINE) : line;
        if (this.alarm.test(start))
            this.wake(start);
        for (const { read } of this.awake)
            read(start);
    }
    reports() {
        return this.awake.flatMap(({ runner, tally }) => tally.report(runner.name) ?? []);
    }
    wake(line) {
        const woken = this.asleep.filter(({ wakesOn }) => wakesOn.test(line));
        for (const runner of woken) {
            const tally = new report_tally/* Tally */.F();
            this.awake.push({ runner, tally, read: runner.reader(tally) });
        }
        this.asleep = this.asleep.filter((runner) => !woken.includes(runner));
        this.alarm = anyOf(this.asleep);
    }
}
function readOutput(text) {
    const reader = new OutputReader();
    for (const line of text.split(/\r?\n/))
        reader.push(line);
    return reader.reports();
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/testers/report/report-files.ts





const MAX_REPORT_BYTES = 64 * 1024 * 1024;
function filesUnder(folder) {
    if (!(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
        if (entry.name === 'node_modules' || entry.name === '.git')
            return [];
        const path = (0,external_node_path_.join)(folder, entry.name);
        return entry.isDirectory() ? filesUnder(path) : path;
    });
}
function matching(glob, cwd) {
    const { base, glob: rest, isGlob } = picomatch_default().scan(glob);
    if (!isGlob)
        return [(0,external_node_path_.resolve)(cwd, glob)];
    const folder = (0,external_node_path_.resolve)(cwd, base);
    const matches = picomatch_default()(rest, { dot: true });
    return filesUnder(folder).filter((file) => matches((0,external_node_path_.relative)(folder, file)));
}
async function readReport(file, redact) {
    const stats = (0,external_node_fs_.statSync)(file);
    if (!stats.isFile() || stats.size > MAX_REPORT_BYTES)
        return [];
    const text = redact(new TextDecoder().decode((0,external_node_fs_.readFileSync)(file)));
    if (!text.trimStart().startsWith('<'))
        return readOutput(text);
    const report = (await Promise.all(/* import() */[__webpack_require__.e(1143), __webpack_require__.e(3343)]).then(__webpack_require__.bind(__webpack_require__, 93343))).readJUnit(text);
    return report ? [report] : [];
}
/** Call before the command. The result reads the files that match and have been written since. */
function watchReports(glob, cwd, redact) {
    const before = new Map(matching(glob, cwd).map((file) => [file, stampOf(file)]));
    return async () => {
        const fresh = matching(glob, cwd).filter((file) => {
            const stamp = stampOf(file);
            return stamp !== undefined && stamp !== before.get(file);
        });
        return (await Promise.all(fresh.map((file) => readReport(file, redact)))).flat();
    };
}

;// CONCATENATED MODULE: ./src/testers/attempt.ts









function interruption(ending, timeoutMs) {
    if (ending.kind === 'timed-out')
        return `it timed out after ${(0,format/* duration */.p0)(timeoutMs)}`;
    if (ending.kind === 'killed')
        return `it was killed by ${ending.signal}`;
    return ending.kind === 'not-started'
        ? `it could not start: ${ending.message}`
        : 'it was cancelled';
}
async function attempt(command, node, context) {
    const { cwd, env, signal, redact = (text) => text } = context;
    const { expect, timeoutMs } = node;
    const check = new ExpectationCheck(expect, cwd);
    const reader = new OutputReader();
    const alarms = new feedback/* Alarms */.FJ();
    const reportFiles = node.report === undefined ? undefined : watchReports(node.report, cwd, redact);
    const onLine = (raw) => {
        const line = raw.includes('\x1b') ? (0,external_node_util_.stripVTControlCharacters)(raw) : raw;
        check.push(line);
        const safe = redact(line);
        reader.push(safe);
        alarms.push(safe);
        context.onLine?.(raw);
    };
    const result = await context.runProcess({
        ...(0,run_process/* inShell */.wp)(command),
        cwd,
        env,
        signal,
        timeoutMs,
        onLine,
    });
    const { ending } = result;
    const output = (0,plain/* plainText */.w)(result.output);
    const fileIsWork = expect.file !== undefined && (await context.inTree?.(expect.file)) === true;
    const unmet = ending.kind === 'exited'
        ? check.unmet(ending.code, output, fileIsWork)
        : [interruption(ending, timeoutMs)];
    const written = (await reportFiles?.()) ?? [];
    const reports = locateFailures(written.length > 0 ? written : reader.reports(), context);
    return { command, ending, unmet, reports, alarms: alarms.lines, output: redact(output) };
}

// EXTERNAL MODULE: ./src/testers/report/report.ts
var report = __webpack_require__(15433);
;// CONCATENATED MODULE: ./src/testers/run-tester.ts







const COMMAND_NOT_FOUND = 127;
function judgeAttempt({ command, ending, unmet, reports, alarms, output }) {
    const shown = `\`${(0,truncate/* oneLine */.TN)(command, 120)}\``;
    if (unmet.length === 0) {
        const totals = (0,report/* totalsOf */.vA)(reports);
        const skipped = totals.skipped > 0 ? `, ${totals.skipped} skipped` : '';
        return (0,verdict/* passed */.bF)(`${shown} passed${reports.length > 0 ? ` (${totals.passed} passed${skipped})` : ''}.`);
    }
    const headline = `${shown} failed: ${unmet.join('; ')}.`;
    if (ending.kind === 'aborted' || ending.kind === 'not-started')
        return (0,verdict/* errored */.sb)(headline);
    const failures = (0,report/* failuresIn */.xM)(reports);
    return (0,verdict/* failed */.gz)((0,feedback/* feedback */.mp)({ headline, failures, alarms, output }), (0,feedback/* findingsOf */.WX)(failures));
}
function flakyGap(earlier) {
    const names = new Set(earlier.flatMap(({ reports }) => (0,report/* failuresIn */.xM)(reports).map(({ name }) => name)));
    const culprits = names.size > 0 ? `, after failures of ${(0,format/* shortList */.pg)([...names], 5)}` : '';
    return `flaky: it passed only on attempt ${earlier.length + 1}${culprits}`;
}
/** Runs a tester's `run` command until it meets `expect` or is out of retries. */
async function runTester(node, context) {
    if (node.run === undefined)
        throw new Error(`The tester ${node.id} has no command`);
    const earlier = [];
    for (;;) {
        const last = await attempt(node.run, node, context);
        const { ending, output, reports } = last;
        const judgement = judgeAttempt(last);
        const commandMissing = judgement.status === 'fail' && ending.kind === 'exited' && ending.code === COMMAND_NOT_FOUND;
        if (judgement.status === 'fail' && !commandMissing && earlier.length < node.retries) {
            earlier.push(last);
            continue;
        }
        if (judgement.status === 'pass' && earlier.length > 0) {
            judgement.gaps.push(flakyGap(earlier));
            judgement.flaky = true;
        }
        const mentioned = judgement.status === 'fail' ? placesIn(output, context) : [];
        return {
            judgement,
            output,
            commandMissing,
            aborted: ending.kind === 'aborted',
            reports,
            mentioned,
        };
    }
}


/***/ }),

/***/ 5626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS),
  D: () => (/* binding */ forCensus)
});

;// CONCATENATED MODULE: ./src/testers/runners/runner.ts
/** The sum of the numbers that stand before any of `words`, in a line such as `2 failed, 1 passed`. */
function countOf(summary, ...words) {
    return [...summary.matchAll(/\b(\d+) ([a-z]+)/g)]
        .filter(([, , word = '']) => words.includes(word))
        .reduce((sum, [, count]) => sum + Number(count), 0);
}
const lastPart = (name, separator) => name.split(separator).at(-1) ?? name;
const isScriptPath = (name) => /^(\/.*|\S+)\.[cm]?[jt]sx?$/.test(name);

;// CONCATENATED MODULE: ./src/testers/runners/cargo.ts

const RESULT = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/;
/** A documentation test is named by its file, its item and a line that moves with any edit. */
const titleOf = (path) => path.includes(' - ') ? path.replace(/ \(line \d+\)/, '') : lastPart(path, '::');
const cargo = {
    name: 'cargo test',
    wakesOn: /^running \d+ tests?$/,
    reader(tally) {
        return (line) => {
            const [, path, outcome] = RESULT.exec(line) ?? [];
            const [, explained] = /^---- (.+) stdout ----$/.exec(line) ?? [];
            if (path) {
                const status = outcome === 'ok' ? 'passed' : outcome === 'FAILED' ? 'failed' : 'skipped';
                tally.add(titleOf(path), status);
            }
            else if (explained) {
                tally.explain(titleOf(explained));
            }
            else if (line === 'failures:') {
                tally.explain(undefined);
            }
            else if (/^test result: (ok|FAILED)\. /.test(line)) {
                tally.conclude({
                    passed: countOf(line, 'passed'),
                    failed: countOf(line, 'failed'),
                    skipped: countOf(line, 'ignored'),
                });
            }
            else {
                tally.note(line, !line.startsWith('note: run with'));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/go.ts
const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const go_RESULT = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE = /^(ok {2}|FAIL)\t(\S+)/;
/** The text inside a line of `go test -json`. */
function unwrap(line) {
    if (!/^\{"(Time|ImportPath|Action)":/.test(line))
        return line;
    try {
        const { Output } = JSON.parse(line);
        return typeof Output === 'string' ? Output.trimEnd() : '';
    }
    catch {
        return line;
    }
}
/** `go test` names passing tests only with `-v` or `-json`. */
const go = {
    name: 'go test',
    wakesOn: /^(?:=== RUN |--- FAIL: |(?:ok {2}|FAIL)\t|# \S+( \[\S+\])?$|\{"(?:Time|ImportPath)":)/,
    reader(tally) {
        /** A package is named after its tests. */
        let unplaced = [];
        let isVerbose = false;
        return (raw) => {
            const line = unwrap(raw);
            const [, outcome = '', name = ''] = go_RESULT.exec(line) ?? [];
            const [, verdict, suite] = PACKAGE.exec(line) ?? [];
            const [, subject] = /^(?:=== (?:RUN|CONT|NAME) +|# )(\S+)/.exec(line) ?? [];
            const status = OUTCOMES[outcome];
            isVerbose ||= line.startsWith('=== RUN');
            if (status) {
                tally.terse = !isVerbose;
                const test = tally.add(name, status);
                if (test)
                    unplaced.push(test);
                if (status === 'failed')
                    tally.explain(name);
                else
                    tally.forget(name);
            }
            else if (suite) {
                const unexplained = verdict === 'FAIL' && !unplaced.some((test) => test.status === 'failed');
                if (unexplained)
                    tally.add(suite, 'failed', { suite, whole: true });
                for (const test of unplaced)
                    test.suite = suite;
                unplaced = [];
                tally.conclude();
            }
            else if (subject) {
                tally.explain(subject);
            }
            else {
                tally.note(line, !/^(FAIL|PASS|=== PAUSE .*|exit status \d+)$/.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/jest.ts

const FILE = /^ ?(?:PASS|FAIL) +(?:.* )?(\S+\.\w+)(?: \(.*\))?$/;
const jest_RESULT = /^ +(✓|○ skipped|✎ todo) (.*?)(?: \([\d.]+ m?s\))?$/;
const NOT_A_TEST = /^(Console$|Validation |Deprecation |process\.exit called|Cannot log after)/;
/** Jest names passing tests only with `--verbose` or for a single file. */
const jest = {
    name: 'jest',
    wakesOn: /^(?: ?(?:PASS|FAIL) +\S|Test Suites: )/,
    reader(tally) {
        let file;
        let recap = false;
        const failures = new Set();
        return (line) => {
            const [, nextFile] = FILE.exec(line) ?? [];
            const [, mark, name = ''] = jest_RESULT.exec(line) ?? [];
            const [, heading] = /^ {2}● (.*)$/.exec(line) ?? [];
            if (nextFile) {
                file = nextFile;
                failures.clear();
                tally.explain(undefined);
            }
            else if (mark) {
                tally.add(name, mark === '✓' ? 'passed' : 'skipped', { file });
            }
            else if (heading) {
                const whole = heading === 'Test suite failed to run';
                const title = whole ? (file ?? heading) : lastPart(heading, ' › ');
                const isNew = !recap && !NOT_A_TEST.test(heading) && !failures.has(heading);
                if (isNew)
                    tally.add(title, 'failed', { file, whole });
                if (isNew)
                    failures.add(heading);
                tally.explain(isNew ? title : undefined);
            }
            else if (line === 'Summary of all failing tests') {
                recap = true;
            }
            else if (/^Tests: +(\d+ \w+, )*\d+ total$/.test(line)) {
                recap = false;
                tally.conclude({
                    passed: countOf(line, 'passed'),
                    failed: countOf(line, 'failed'),
                    skipped: countOf(line, 'skipped', 'todo'),
                });
            }
            else {
                tally.note(line, !/^( +\d* \||Test Suites: )/.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/mocha.ts

const mocha_RESULT = /^ {2,}([✔✓-]) (.*?)(?: \(\d+ms\))?$/;
const mocha = {
    name: 'mocha',
    wakesOn: /^ {2,}(?:[✔✓-] |\d+\) |\d+ passing \()/,
    reader(tally) {
        let failuresLeft = 0;
        /** A failure's heading runs over several lines, one for each group, and ends in a colon. */
        let inHeading = false;
        return (line) => {
            const [, mark, name = ''] = mocha_RESULT.exec(line) ?? [];
            if (failuresLeft > 0 && /^ {2}\d+\) /.test(line)) {
                failuresLeft--;
                inHeading = true;
            }
            if (inHeading) {
                if (!line.endsWith(':'))
                    return;
                const title = line
                    .replace(/^ {2}\d+\) /, '')
                    .trim()
                    .slice(0, -1);
                tally.add(title, 'failed', {
                    whole: /^"(before|after) \w+" hook|^Uncaught error/.test(title),
                });
                tally.explain(title);
                inHeading = false;
            }
            else if (/^ {2}\d+ (passing \(\w+\)|pending|failing)$/.test(line)) {
                failuresLeft = countOf(line, 'failing');
                const skipped = countOf(line, 'pending');
                tally.conclude({ passed: countOf(line, 'passing'), failed: failuresLeft, skipped });
            }
            else if (mark) {
                tally.add(name, mark === '-' ? 'skipped' : 'passed');
            }
            else {
                tally.note(line);
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/node-spec.ts

const node_spec_RESULT = /^( *)([✔✖﹣⚠]) (.*) \([\d.]+ms\)( # .*)?$/;
/** The `spec` reporter of node:test, its default from Node 23 on. */
const nodeSpec = {
    name: 'node:test',
    wakesOn: /^ *(?:[✔✖﹣▶⚠] |ℹ tests \d)/,
    reader(tally) {
        const groups = [];
        let recap = false;
        return (line) => {
            const result = node_spec_RESULT.exec(line);
            if (result) {
                const [, indent = '', mark, name = '', directive] = result;
                const status = directive ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
                // After the summary, failures are listed again. Anything else starts another run.
                recap &&= mark === '✖' || mark === '⚠';
                const group = groups.at(-1) === indent + name;
                if (group)
                    groups.pop();
                if (!recap)
                    tally.add(name, status, isScriptPath(name) ? { whole: true, file: name } : { group });
                tally.explain(status === 'failed' ? name : undefined);
            }
            else if (/^ *▶ /.test(line)) {
                const group = line.replace('▶ ', '').replace(/ \([\d.]+ms\)$/, '');
                if (groups.at(-1) === group)
                    groups.pop();
                else if (groups.length < 100)
                    groups.push(group);
            }
            else if (/^ℹ tests \d+$/.test(line)) {
                tally.conclude();
            }
            else if (line === '✖ failing tests:') {
                recap = true;
            }
            else {
                tally.note(line.startsWith('test at ') ? '' : line);
            }
        };
    },
};

// EXTERNAL MODULE: ./src/testers/report/tally.ts
var report_tally = __webpack_require__(80545);
;// CONCATENATED MODULE: ./src/testers/runners/pytest.ts


const pytest_OUTCOMES = {
    PASSED: 'passed',
    XPASS: 'passed',
    FAILED: 'failed',
    SUBFAILED: 'failed',
    ERROR: 'failed',
    SKIPPED: 'skipped',
    XFAIL: 'skipped',
};
const SHORT = /^([A-Z]+)(?:[[(].*?[\])])? ([^\s:[]+\.\w+)(?:::([^\s[]+)(\[.*?\])?)?(?: - (.*))?$/;
const VERBOSE = /^([^\s:[]+\.\w+)::([^\s[]+)(\[.*\])? ([A-Z]+)\b/;
const HEADING = /^_+ (?:ERROR (?:collecting|at \w+ of) )?(.*[^_ ].*) _+$/;
const SUMMARY = /^(=+ )?(no tests ran|\d+ [a-z]+( [a-z]+)?(, \d+ [a-z]+( [a-z]+)?)*) in [\d.]+s/;
const pytest = {
    name: 'pytest',
    wakesOn: /^(?:=+ [a-zA-Z\d]|(?:\d+ [a-z]+,? )+in [\d.]+s|no tests ran in)/,
    reader(tally) {
        /** A test is named twice with `-v`, and when it passes but its teardown or a subtest fails. */
        const seen = new Map();
        let passedInName = 0;
        const add = (outcome = '', file = '', path, parameters = '') => {
            const status = pytest_OUTCOMES[outcome];
            const id = `${file}::${path ?? ''}${parameters}`;
            if (status === 'passed' && seen.get(id) === 'failed')
                passedInName++;
            if (!status || seen.has(id))
                return undefined;
            if (seen.size < report_tally/* MAX_CASES */.f)
                seen.set(id, status);
            const parts = path?.split('::') ?? [file];
            const name = `${parts.pop() ?? ''}${parameters}`;
            return tally.add(name, status, { file, suite: parts.join('.'), whole: !path })?.name;
        };
        return (line) => {
            const short = SHORT.exec(line);
            const verbose = VERBOSE.exec(line);
            const [, heading] = HEADING.exec(line) ?? [];
            if (short) {
                const name = add(short[1], short[2], short[3], short[4]);
                tally.explain(short[5] === undefined ? undefined : name);
                tally.note(short[5] ?? '');
                tally.explain(undefined);
            }
            else if (verbose) {
                add(verbose[4], verbose[1], verbose[2], verbose[3]);
            }
            else if (heading) {
                tally.explain(heading.endsWith('.py') ? heading : heading.replace(/^(\w+\.)+|(?<=^[\w.]+) [[(].*/g, ''));
            }
            else if (SUMMARY.test(line)) {
                seen.clear();
                const uncollected = !/passed|failed/.test(line);
                const counts = line.replace(/\d+ subtests \w+/g, '');
                tally.conclude({
                    passed: countOf(counts, 'passed', 'xpassed') - passedInName,
                    failed: countOf(counts, 'failed', ...(uncollected ? [] : ['error', 'errors'])),
                    skipped: countOf(counts, 'skipped', 'xfailed'),
                });
                passedInName = 0;
            }
            else if (/^=+ short test summary info/.test(line)) {
                // With `-qq` there is no later summary.
                tally.conclude();
            }
            else {
                tally.note(line, /^[E>] /.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/tap.ts

const POINT = /^( *)(not )?ok(?: \d+)?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^| )# (skip|todo|time=)/i;
const NOISE = /^ *(---|\.\.\.|(duration_ms|type|failureType|code|name|signal|stack):.*)$/;
/** The Test Anything Protocol, which node:test prints to a pipe before Node 23. */
const tap = {
    name: 'TAP',
    wakesOn: /^(?:TAP version \d|1\.\.\d+$|(?:not )?ok \d)/,
    reader(tally) {
        let previousDepth = 0;
        let planned;
        let points = 0;
        /** node:test prints why a file crashed as comments, before the file's own result. */
        let comments = [];
        return (line) => {
            const point = POINT.exec(line);
            if (point) {
                const [, indent = '', not, text = ''] = point;
                const directive = DIRECTIVE.exec(text);
                const name = text.slice(0, directive?.index).replace(/\\([#\\])/g, '$1');
                const skipped = directive && directive[1] !== 'time=';
                const status = skipped ? 'skipped' : not ? 'failed' : 'passed';
                const group = indent.length < previousDepth;
                const whole = isScriptPath(name);
                tally.add(name, status, whole ? { whole, group, file: name } : { group });
                tally.explain(status === 'failed' ? name : undefined);
                if (whole)
                    comments.forEach((comment) => tally.note(comment));
                comments = [];
                previousDepth = indent.length;
                if (indent === '' && ++points === planned)
                    tally.conclude();
            }
            else if (/^1\.\.\d+( #.*)?$/.test(line)) {
                planned = parseInt(line.slice(3));
                if (points > 0 || planned === 0)
                    tally.conclude();
            }
            else if (/^ *# Subtest/.test(line)) {
                tally.explain(undefined);
            }
            else if (line.startsWith('# ')) {
                if (comments.length < 20)
                    comments.push(line.slice(2));
            }
            else {
                tally.note(line, !NOISE.test(line) && !/^ *location:/.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/unittest.ts

const FAILURE = /^(?:FAIL|ERROR): (\S+) \(([\w.]+)\)/;
const unittest_VERBOSE = /^(\w+) \(([\w.]+)\)(?: \.\.\. |$)/;
const OUTCOME = /(?:^| \.\.\. )(ok|skipped .*|expected failure)$/;
const unittest_NOT_A_TEST = /_FailedTest|^(setUp|tearDown)(Class|Module) /;
/** Python's unittest names passing tests only with `-v`. */
const unittest = {
    name: 'unittest',
    wakesOn: /^(?:={70}$|Ran \d+ tests? in |\w+ \([\w.]+\)(?: \.\.\. |$))/,
    reader(tally) {
        let started;
        let ran;
        /** Each failing subtest is reported, but its test ran once. */
        const failures = new Set();
        const suiteOf = (name, id) => id.endsWith(`.${name}`) ? id.slice(0, -name.length - 1) : id;
        return (line) => {
            const [failure, failedName = '', failedId = ''] = FAILURE.exec(line) ?? [];
            const [, name, id = ''] = unittest_VERBOSE.exec(line) ?? [];
            if (name)
                started = { name, suite: suiteOf(name, id) };
            const [, outcome] = (started && OUTCOME.exec(line)) ?? [];
            if (started && outcome) {
                tally.add(started.name, outcome === 'ok' ? 'passed' : 'skipped', { suite: started.suite });
                started = undefined;
            }
            else if (failure) {
                const key = `${failedName} ${failedId}`;
                const about = { suite: suiteOf(failedName, failedId), whole: unittest_NOT_A_TEST.test(key) };
                if (!failures.has(key))
                    tally.add(failedName, 'failed', about);
                if (failures.size < report_tally/* MAX_CASES */.f)
                    failures.add(key);
                tally.explain(failedName);
            }
            else if (/^Ran \d+ tests? in [\d.]+s$/.test(line)) {
                ran = parseInt(line.slice(4));
                tally.explain(undefined);
            }
            else if (ran !== undefined && /^(OK|FAILED|NO TESTS RAN)( \(.*\))?$/.test(line)) {
                const counts = [...line.matchAll(/(?:skipped|expected failures)=(\d+)/g)];
                const skipped = counts.reduce((sum, [, count]) => sum + Number(count), 0);
                const unloaded = [...failures].filter((key) => key.includes('_FailedTest')).length;
                const failed = [...failures].filter((key) => !unittest_NOT_A_TEST.test(key)).length;
                tally.conclude({ passed: Math.max(0, ran - unloaded - failed - skipped), failed, skipped });
                failures.clear();
                ran = undefined;
            }
            else {
                tally.note(line, !/^([-=]{70}|Traceback .*| +[~^]+)$/.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/vitest.ts

const vitest_FAILURE = /^ FAIL +(?:\|.*?\| |\S+ {2})?(\S+)(?: > (.*)| \[ .* \])$/;
const vitest_VERBOSE = /^ ([✓↓]) (?:\|.*?\| )?(\S+) > (.*?)(?: \d+ms)?$/;
/** Vitest names passing tests only with its verbose reporter. */
const vitest = {
    name: 'vitest',
    wakesOn: /^ (?:RUN +v\d|Test Files )/,
    reader(tally) {
        /** A test with several errors is headed several times. */
        let previous = '';
        return (line) => {
            const [, failedFile, path] = vitest_FAILURE.exec(line) ?? [];
            const [, mark, file, title = ''] = vitest_VERBOSE.exec(line) ?? [];
            if (failedFile) {
                const name = path === undefined ? failedFile : lastPart(path, ' > ');
                if (line !== previous)
                    tally.add(name, 'failed', { file: failedFile, whole: path === undefined });
                previous = line;
                tally.explain(name);
            }
            else if (mark) {
                tally.add(lastPart(title, ' > '), mark === '✓' ? 'passed' : 'skipped', { file });
            }
            else if (line.startsWith('⎯')) {
                tally.explain(undefined);
            }
            else if (/^ +Tests {2}(no tests|\d.*\(\d+\))$/.test(line)) {
                tally.conclude({
                    passed: countOf(line, 'passed', 'expected'),
                    failed: countOf(line, 'failed'),
                    skipped: countOf(line, 'skipped', 'todo'),
                });
            }
            else {
                tally.note(line, !/^ +\d*\|/.test(line));
            }
        };
    },
};

;// CONCATENATED MODULE: ./src/testers/runners/table.ts









const RUNNERS = [
    tap,
    nodeSpec,
    jest,
    vitest,
    mocha,
    pytest,
    unittest,
    go,
    cargo,
];
/** The environment of a test run that will be compared with another. */
function forCensus(env) {
    return {
        ...env,
        // Python would take bytecode from the first run for an edit of the same size in the same second.
        PYTHONDONTWRITEBYTECODE: '1',
        // These runners name their passing tests only when asked to.
        PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} -rfEpxX`.trim(),
        GOFLAGS: `${env.GOFLAGS ?? ''} -v`.trim(),
    };
}


/***/ })

};
