export const id = 540;
export const ids = [540];
export const modules = {

/***/ 41251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 2584:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord),
/* harmony export */   r: () => (/* binding */ writeRecord)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71091);




const fileIn = (dir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'job.json');
const readRecord = (dir) => (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .C)(fileIn(dir));
function writeRecord(dir, record) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(dir, { recursive: true });
    (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(fileIn(dir), JSON.stringify(record));
}


/***/ }),

/***/ 67457:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ Session)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_api_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99789);
/* harmony import */ var _github_publish_reporter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22379);
/* harmony import */ var _github_checkpoint_checkpoints_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86833);
/* harmony import */ var _github_evidence_evidence_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54048);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58592);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69297);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2584);








/** What a step, or the post step, needs to keep and report one loop. */
class Session {
    context;
    settings;
    dir;
    record;
    reporter;
    checkpoints;
    evidence;
    /** @param dir The loop's own folder on this runner, which the post step removes. */
    constructor(context, settings, dir, record) {
        this.context = context;
        this.settings = settings;
        this.dir = dir;
        this.record = record;
        const { name, label, check, notes, testersOnly } = record;
        const surfaces = (0,_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .surfacesFor */ .U)(settings, testersOnly);
        const api = (0,_github_api_client_js__WEBPACK_IMPORTED_MODULE_1__/* .connect */ .N)(context, settings.token);
        this.reporter = new _github_publish_reporter_js__WEBPACK_IMPORTED_MODULE_2__/* .Reporter */ .a(context, api, {
            label,
            check,
            notes,
            surfaces,
            onNote: _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.warn,
        });
        this.evidence = new _github_evidence_evidence_js__WEBPACK_IMPORTED_MODULE_4__/* .Evidence */ .o((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, 'evidence'));
        if (settings.checkpoint && !testersOnly) {
            const artifactApi = settings.artifact ? api : undefined;
            this.checkpoints = new _github_checkpoint_checkpoints_js__WEBPACK_IMPORTED_MODULE_3__/* .Checkpoints */ .O(context, artifactApi, name, settings.ledgerKey);
        }
    }
    /** The post step leaves a folder that the user chose. */
    get stateDir() {
        const chosen = this.context.env.LOOPSEAL_STATE_DIR ?? '';
        return chosen === '' ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.dir, 'state') : chosen;
    }
    /** Opens the check, in such a way that the post step can always conclude it. */
    async openCheck() {
        this.saveRecord();
        await this.reporter.checks?.open();
        this.saveRecord();
    }
    /** Writes the record at once, since the step can be killed at any time. */
    saveRecord(change = {}) {
        (0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .writeRecord */ .r)(this.dir, Object.assign(this.record, change, { check: this.reporter.check }));
    }
}


/***/ }),

/***/ 80871:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ endingOf),
  G: () => (/* binding */ wrapUp)
});

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/github/publish/report.ts
var publish_report = __webpack_require__(57433);
// EXTERNAL MODULE: ./src/github/publish/wording.ts
var wording = __webpack_require__(76611);
// EXTERNAL MODULE: ./src/action/failure.ts
var failure = __webpack_require__(69280);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/github/publish/disclosures.ts
var disclosures = __webpack_require__(80165);
// EXTERNAL MODULE: ./src/github/evidence/leaks.ts
var leaks = __webpack_require__(38105);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/report/html/report-html.ts
var report_html = __webpack_require__(41534);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var store_pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __webpack_require__(53326);
// EXTERNAL MODULE: ./src/action/command.ts
var command = __webpack_require__(41251);
// EXTERNAL MODULE: ./src/action/loop/result.ts
var loop_result = __webpack_require__(39844);
;// CONCATENATED MODULE: ./src/action/loop/keep-evidence.ts










/** Fills the evidence folder and uploads it. Gives the report with what the evidence adds to it. */
async function keepEvidence(session, { folder, view }, reportSoFar) {
    const { context, settings, record, reporter, evidence, checkpoints } = session;
    const trees = (0,store_pack/* storedTrees */.d5)(folder, context.env);
    const from = record.checkout.head?.tree ?? view.baseTree;
    const { records, head } = (0,ledger/* readWholeLedger */.Ny)(folder.ledgerFile, settings.ledgerKey);
    (0,leaks/* refuseLeak */.it)(await (0,leaks/* searchablePatch */.JU)(trees, from, view.tree), context.env);
    const [patch, diff, notes, pack, html, checkpoint] = await Promise.all([
        trees.patch(from, view.tree),
        trees.diff(from, view.tree, { maxBytes: command/* MAX_SUMMARY_BYTES */.Q }),
        (0,disclosures/* startingPointNotes */.Gn)(view, trees, record.checkout),
        packSnapshots(session, trees, records, from),
        (0,report_html/* reportHtml */.E)({ view, trees, blobs: folder.blobs }),
        // The testers that stand in for a loop without keys are no run to resume.
        folder.dir === record.runDir ? checkpoints?.pack(folder) : undefined,
    ]);
    notes.forEach(reporter.note);
    if (!settings.ledgerKey)
        (0,disclosures/* restoredVerdictsNote */.H$)(view, records).forEach(reporter.note);
    const redact = (0,text_redact/* redactor */.$)((0,environments/* environmentsFor */.SL)(view.loop, context.env).secrets());
    const report = { ...reportSoFar, diff: redact(diff), ledgerHead: head.hash };
    evidence.collect(folder, { patch, checkpoint });
    if (pack)
        evidence.add('trees.pack', pack);
    evidence.add('report.html', redact(html));
    evidence.add('report.md', reporter.render(report, command/* MAX_SUMMARY_BYTES */.Q));
    (0,external_node_fs_.writeFileSync)(evidence.resultFile, (0,loop_result/* resultJson */.y3)((0,loop_result/* handoverOf */.h$)(record, report), view));
    return { ...report, artifact: settings.artifact ? await upload(session) : undefined };
}
/** Undefined if a snapshot holds a credential, even one that a later iteration took out again. */
async function packSnapshots({ context, reporter }, trees, events, from) {
    const leaked = await (0,leaks/* leakInSnapshots */.c)(trees, from, (0,store_pack/* treesNamedBy */.IM)(events), context.env);
    if (leaked === undefined)
        return (0,store_pack/* packTrees */.hk)(trees, events, from);
    reporter.note(`An earlier snapshot of the files contains the value of ${leaked}, so the evidence has none of them. Replace that secret.`);
    return undefined;
}
async function upload({ context, record, reporter, evidence, }) {
    const problem = await evidence.upload(context, record.name);
    if (problem === undefined)
        return record.name;
    reporter.note(`The evidence could not be uploaded as an artifact (${problem}). A later step can take it from the \`evidence\` output.`);
    return undefined;
}

// EXTERNAL MODULE: ./src/action/loop/publish-report.ts
var loop_publish_report = __webpack_require__(4797);
;// CONCATENATED MODULE: ./src/action/loop/wrap-up.ts







const endingOf = ({ status, cause, reason }) => status === 'running' ? endings/* endings */.V.interrupted('killed') : { status, cause, reason };
/** Saves the evidence, then delivers, then reports: nothing is published that is not kept. */
async function wrapUp(session, { ending, run, reusedSeal, deliver }) {
    const { context, record, reporter, evidence } = session;
    const { head } = record.checkout;
    const coversCommit = head !== undefined && (run?.view ?? reusedSeal)?.tree === head.tree;
    let report = { ending: (0,wording/* onGitHub */.xr)(ending, context), view: run?.view, coversCommit };
    try {
        if (run)
            report = await keepEvidence(session, run, report);
    }
    catch (error) {
        // The check is concluded even if an agent has wrecked the repository.
        report.ending = (0,failure/* failureEnding */.c)(error);
    }
    const { patch } = evidence;
    if ((0,publish_report/* awaitsDelivery */.i9)(report))
        report.delivery = await deliver?.({ ...report, patch });
    const result = await (0,loop_publish_report/* publishReport */.S)(reporter, report);
    result.outputs = {
        ...(reusedSeal && { tree: reusedSeal.tree, iterations: 0, 'cost-usd': 0 }),
        ...result.outputs,
        result: (0,loop_result/* resultJson */.y3)({ ...(0,loop_result/* handoverOf */.h$)(record, report), ...reusedSeal }, report.view),
        evidence: report.ledgerHead && evidence.dir,
        patch: patch.length > 0 ? evidence.patchFile : undefined,
    };
    session.saveRecord({ result });
    return result;
}


/***/ }),

/***/ 27718:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   afterJob: () => (/* binding */ afterJob)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40246);
/* harmony import */ var _github_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47977);
/* harmony import */ var _github_checkpoint_checkpoints_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86833);
/* harmony import */ var _process_groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _run_after_kill_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61780);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30444);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70582);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(69280);
/* harmony import */ var _loop_record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2584);
/* harmony import */ var _loop_session_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(67457);
/* harmony import */ var _loop_unconcluded_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88819);
/* harmony import */ var _loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80871);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(69297);














/** The post step: finishes what its step left open, and removes what that kept on the runner. */
async function afterJob(context) {
    const dir = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu)('job');
    try {
        await (0,_loop_unconcluded_js__WEBPACK_IMPORTED_MODULE_11__/* .concludeLeftChecks */ .m)(context);
        return dir === '' ? undefined : await reportOpenRun(context, dir);
    }
    finally {
        if (dir !== '')
            (0,_github_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(dir);
        (0,_github_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .removeScratchFolders */ .OL)(context);
    }
}
async function reportOpenRun(context, dir) {
    const record = (0,_loop_record_js__WEBPACK_IMPORTED_MODULE_9__/* .readRecord */ .a)(dir);
    if (!record || record.result)
        return undefined;
    const session = new _loop_session_js__WEBPACK_IMPORTED_MODULE_10__/* .Session */ .N(context, (0,_settings_js__WEBPACK_IMPORTED_MODULE_13__/* .readSettings */ .s)(), dir, record);
    const finish = await salvage(session).catch((error) => ({
        ending: (0,_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .failureEnding */ .c)(error),
    }));
    return (0,_loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_12__/* .wrapUp */ .G)(session, finish);
}
/** Stops what the step left running, and saves the run as far as it got. */
async function salvage({ record, settings, checkpoints, reporter }) {
    const killed = _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__/* .endings */ .V.interrupted('killed');
    if (record.runDir === undefined)
        return { ending: killed };
    const folder = new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .RunFolder */ .E8(record.runDir);
    (0,_process_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .endRegisteredGroups */ .Wj)(folder.processRegistry);
    const events = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_7__/* .readEvents */ .wj)(folder, settings.ledgerKey);
    const problem = await checkpoints?.save(folder);
    if (problem)
        reporter.note((0,_github_checkpoint_checkpoints_js__WEBPACK_IMPORTED_MODULE_3__/* .unsavedNote */ .L)(problem));
    const view = await (0,_run_after_kill_js__WEBPACK_IMPORTED_MODULE_5__/* .viewAfterKill */ .O$)(folder, events);
    // Only the step that watched a run may call it verified: an agent can write to this disk.
    const ending = view.status === 'verified' ? killed : (0,_loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_12__/* .endingOf */ .z)(view);
    return { ending, run: { folder, view: { ...view, ...ending } } };
}


/***/ }),

/***/ 70108:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ chargeFor)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43568);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);


/** What a call is charged. Without a full report, that is its reservation, or more if it showed more. */
function chargeFor({ spend, partialSpend = [] }, { agent, reservationUsd }) {
    if (spend !== 'unknown')
        return spend;
    const estimatedCostUsd = reservationUsd - (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(partialSpend, _engine_call_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsOf */ .B);
    if (estimatedCostUsd < 0)
        return partialSpend;
    return [
        ...partialSpend,
        { agent, costUsd: 0, estimatedCostUsd, inputTokens: 0, outputTokens: 0 },
    ];
}


/***/ }),

/***/ 61173:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ describeVerdict),
/* harmony export */   o: () => (/* binding */ feedbackOf)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);


const FEEDBACK_BYTES = 6000;
function feedbackOf(from, { evidence, findings }) {
    const isSaid = ({ title, message }) => evidence.includes(title ?? message);
    const unsaid = findings.filter((finding) => !isSaid(finding)).map(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    return { from, text: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)([evidence, ...unsaid].join('\n'), FEEDBACK_BYTES, 0.7) };
}
/** All that a check said, for an agent or a person further on. */
function describeVerdict(verdict) {
    const gaps = verdict.gaps.map((gap) => `Gap: ${gap}`);
    return [feedbackOf(verdict.node, verdict).text, ...gaps].join('\n');
}


/***/ }),

/***/ 6559:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ passed),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   sb: () => (/* binding */ errored)
/* harmony export */ });
const passed = (evidence, gaps = []) => ({
    status: 'pass',
    evidence,
    gaps,
    findings: [],
});
const failed = (evidence, findings = []) => ({
    status: 'fail',
    evidence,
    gaps: [],
    findings,
});
const errored = (evidence) => ({
    status: 'error',
    evidence,
    gaps: [],
    findings: [],
});
function describeFinding({ severity, path, line, message }) {
    const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`} `;
    return `[${severity}] ${place}${message}`;
}


/***/ }),

/***/ 92019:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By name alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return route.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(route);
}


/***/ }),

/***/ 93723:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (/(^|\/)src\/main\//.test(path) && !/(^|\/)tests?\/.*src\/main\/|\.(test|spec)\./.test(path)) {
        return false;
    }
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

/***/ 65728:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73826);


const graphs = new WeakMap();
/** @param nodes In dependency order. */
function graphOf(nodes) {
    const graph = graphs.get(nodes) ?? analyse(nodes);
    graphs.set(nodes, graph);
    return graph;
}
function placeOf(graph, id) {
    const place = graph.get(id);
    if (!place)
        throw new Error(`The graph has no node ${id}`);
    return place;
}
/** The given nodes and all that come after them. */
function withDownstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.followers.forEach((follower) => found.add(follower));
    return found;
}
/** The given nodes and all that come before them. */
function withUpstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
    return found;
}
/** The gate that approves a planner's graph: the first that follows it, with no work between. */
function gateAfter(graph, plannerId) {
    const later = withDownstream(graph, [plannerId]);
    const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
    const afterWork = withDownstream(graph, executors);
    return [...graph.values()].find(({ node, follows }) => node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id))?.node.id;
}
function analyse(nodes) {
    const graph = link(nodes);
    const regions = regionsOf(graph, nodes);
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = regions.beforeCheck.has(node.id);
        if ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            Object.assign(place, classifyCheck(graph, place, regions));
    }
    return graph;
}
/** Gives each node what follows from the edges before it. */
function link(nodes) {
    const graph = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(graph, node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    return graph;
}
/** Each of `ids`, or in place of a check, what that follows. */
function throughChecks(graph, ids) {
    const places = ids.map((id) => placeOf(graph, id));
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(places.flatMap(({ node, follows }) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node) ? follows : node.id)));
}
function regionsOf(graph, nodes) {
    const executors = nodes.filter(({ role }) => role === 'executor').map(({ id }) => id);
    const checks = nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map(({ id }) => id);
    const beforeWork = withUpstream(graph, executors);
    const authors = new Map();
    for (const { id, role, after } of nodes) {
        const isAuthor = role === 'executor' || role === 'planner';
        authors.set(id, isAuthor ? [id] : (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(after.flatMap((other) => authors.get(other) ?? [])));
    }
    return {
        beforeWork,
        afterWork: withDownstream(graph, executors),
        beforeCheck: withUpstream(graph, checks),
        lastExecutors: executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next))),
        authors,
    };
}
function classifyCheck(graph, { node, follows }, { beforeWork, afterWork, lastExecutors, authors }) {
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    const precedesWork = beforeWork.has(node.id);
    const followsWork = afterWork.has(node.id);
    const named = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) ? node.of : [];
    const subjects = named.length > 0 ? throughChecks(graph, named) : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const precedesPlannedWork = !followsWork || (precedesWork && follows.every(isPlanner));
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    const mayJudgePlan = node.role !== 'tester' || precedesWork;
    const checksPlan = precedesPlannedWork && mayJudgePlan && subjects.some(isPlanner);
    const final = !precedesWork && !(checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
    const isBesideWork = final && !checksPlan && !followsWork;
    return { checksPlan, final, concerns: isBesideWork ? lastExecutors : subjects };
}


/***/ }),

/***/ 96624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode),
/* harmony export */   m_: () => (/* binding */ placeholderValues)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** What each placeholder stands for. An optional input that has no value is blank. */
function placeholderValues({ inputs, inputValues, }) {
    const optional = Object.keys(inputs).filter((name) => inputs[name]?.required === false);
    return { ...Object.fromEntries(optional.map((name) => [name, ''])), ...inputValues };
}
/** One pass, so a value that looks like a placeholder stays text. */
function fill(text, values) {
    return text.replace(PLACEHOLDER, (placeholder, name) => Object.hasOwn(values, name) ? inputText(values[name]) : placeholder);
}
function fillNode(node, values) {
    if (node.role === 'tester')
        return node;
    const filled = { ...node, prompt: node.prompt && fill(node.prompt, values) };
    if (filled.role === 'judge')
        filled.rubric &&= fill(filled.rubric, values);
    return filled;
}


/***/ }),

/***/ 73826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ callsAgent),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   qn: () => (/* binding */ isReviewer)
/* harmony export */ });
const callsAgent = (node) => 'agent' in node;
function isReviewer(node) {
    return node.role === 'critic' || node.role === 'judge';
}
function isCheck(node) {
    return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}


/***/ }),

/***/ 11817:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ timeOfDeath),
/* harmony export */   g: () => (/* binding */ markDeath)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Has `file` made at the moment that this process dies, by a shell that waits for its pipe to close.
 * Returns the function that calls this off.
 */
function markDeath(file) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(file, { force: true });
    const watcher = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', 'read _; : > "$0"', file], {
        detached: true,
        env: {},
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    watcher.on('error', () => undefined);
    return () => watcher.kill('SIGKILL');
}
/** By the file system's clock. Undefined if nothing died, or the whole machine did. */
const timeOfDeath = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false })?.mtimeMs;


/***/ }),

/***/ 57994:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
function summaryOf(view) {
    return {
        runId: view.runId,
        name: view.name,
        status: view.status,
        cause: view.cause,
        reason: view.reason,
        rehearsal: view.rehearsal,
        iterations: view.iterations,
        replans: view.replans,
        costUsd: view.costUsd,
        estimatedCostUsd: view.estimatedCostUsd,
        tokens: view.tokens,
        spend: view.spend,
        baseTree: view.baseTree,
        tree: view.tree,
        filesChanged: view.filesChanged,
        verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
            node,
            status,
            evidence,
            tree,
            score,
            findings,
        })),
        gaps: view.gaps,
        gates: view.gates.map(({ node, question }) => ({ node, question })),
        output: view.output,
        journal: view.journal,
    };
}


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

/***/ 15433:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ casesWith),
/* harmony export */   XV: () => (/* binding */ casesIn),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   rK: () => (/* binding */ namesEveryTest),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xM: () => (/* binding */ failuresIn),
/* harmony export */   zp: () => (/* binding */ countCases)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);

/** A test that is marked as skipped or to do counts as skipped, even if it ran and failed. */
function statusOf(hasFailed, isSkipped) {
    if (isSkipped)
        return 'skipped';
    return hasFailed ? 'failed' : 'passed';
}
function countCases(cases) {
    const totals = { passed: 0, failed: 0, skipped: 0 };
    for (const { status, whole, group } of cases)
        if (!whole && !group)
            totals[status]++;
    return totals;
}
const casesIn = (reports) => reports.flatMap(({ cases }) => cases);
const casesWith = (reports, status) => casesIn(reports).filter((test) => test.status === status);
/** Whether every passing test is named, and not only counted. */
const namesEveryTest = (reports) => countCases(casesIn(reports)).passed >= totalsOf(reports).passed;
/** A group counts only when none of its tests is to blame. */
function failuresIn(reports) {
    const failures = casesWith(reports, 'failed');
    return failures.every(({ group }) => group) ? failures : failures.filter(({ group }) => !group);
}
function totalsOf(reports) {
    const sum = (status) => (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sumOf */ .X)(reports, ({ totals }) => totals[status]);
    return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}


/***/ }),

/***/ 57327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ unique),
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amount) {
    return items.reduce((sum, item) => sum + amount(item), 0);
}
function unique(items) {
    return [...new Set(items)];
}


/***/ }),

/***/ 48276:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** For text that may be anything: what is not JSON holds nothing. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 95093:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   GN: () => (/* binding */ SYMLINK_MODE),
/* harmony export */   pS: () => (/* binding */ parseChanges),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3133);

const SYMLINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
const KINDS = { A: 'added', D: 'deleted' };
const pathsOf = (files) => files.map(({ path }) => path);
/** Reads the fields of `git diff-tree -r -z --raw`. */
function parseChanges(fields) {
    const changes = [];
    for (let at = 0; at < fields.length; at += 2) {
        const [header = '', rawPath = ''] = fields.slice(at, at + 2);
        const [oldMode = '', newMode = '', oldOid = '', newOid = '', status = ''] = header
            .slice(1)
            .split(' ');
        changes.push({
            kind: KINDS[status] ?? 'modified',
            path: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldToText */ .lq)(rawPath),
            rawPath,
            before: { mode: oldMode, oid: oldOid },
            after: { mode: newMode, oid: newOid },
        });
    }
    return changes;
}


/***/ }),

/***/ 40905:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ writeGitDir),
/* harmony export */   Yh: () => (/* binding */ privateGit),
/* harmony export */   fM: () => (/* binding */ createPrivateGitDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);




/** The settings that decide which blob a file becomes, and which files count. */
const INHERITED = '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$|filter\\.)';
/** Never part of the work, even where nobody has told git so. Tracked files still count. */
const ALWAYS_IGNORED = ['node_modules/', '__pycache__/', '.pytest_cache/'];
/** An agent's .gitattributes cannot hide a diff from a reviewer or paper over a conflict. */
const ATTRIBUTES = '* !diff !merge';
/** Git as it runs in a private directory: deaf to every configuration that an agent could edit. */
function privateGit(gitDir, root, env) {
    const identity = { NAME: 'loopseal', EMAIL: 'loopseal@localhost', DATE: '@1000000000 +0000' };
    const signatures = ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(identity).map(([key, value]) => [`GIT_${role}_${key}`, value]));
    return new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, {
        ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitEnvironment */ ._K)(env),
        ...Object.fromEntries(signatures),
        GIT_DIR: gitDir,
        GIT_WORK_TREE: root,
        GIT_CONFIG_GLOBAL: '/dev/null',
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ATTR_NOSYSTEM: '1',
        GIT_LITERAL_PATHSPECS: '1',
    });
}
/** An empty git directory, written by hand because `git init` costs a process and copies hooks. */
function writeGitDir(gitDir, objectFormat, config = []) {
    for (const folder of ['objects/info', 'objects/pack', 'refs', 'info']) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, folder), { recursive: true });
    }
    const format = [
        '[core]',
        'repositoryformatversion = 1',
        '[extensions]',
        `objectformat = ${objectFormat}`,
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'config'), lines([...format, ...config]));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
}
/** Makes a git directory that borrows the repository's objects, and freezes its settings. */
async function createPrivateGitDir(gitDir, repository, env) {
    const settings = repository ? await inheritedSettings(repository) : new Map();
    const home = env.HOME ?? '';
    const userExcludes = settings.get('core.excludesfile')?.replace(/^~/, home) ??
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.config'), 'git/ignore');
    for (const key of ['core.excludesfile', 'core.attributesfile', 'core.hookspath']) {
        settings.set(key, '/dev/null');
    }
    settings.set('core.quotepath', 'false').set('core.safecrlf', 'false');
    if (repository)
        settings.set('lfs.storage', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'lfs'));
    writeGitDir(gitDir, repository?.objectFormat ?? 'sha1', [...settings].flatMap(configLines));
    const own = (path) => repository ? readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.commonDir, path)) : '';
    const excludes = [
        ...ALWAYS_IGNORED,
        readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository?.root ?? '', userExcludes)),
        own('info/exclude'),
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/exclude'), lines(excludes));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/attributes'), lines([own('info/attributes'), ATTRIBUTES]));
    if (!repository)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), lines([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'objects')]));
    copyIndex(repository.gitDir, gitDir);
}
/** The copy is a warm stat cache. It keeps its date, by which git tells which entries to distrust. */
function copyIndex(from, to) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(from).filter((file) => /^(index|sharedindex\.\w+)$/.test(file))) {
        const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name), atime, Math.floor(mtimeMs / 1000));
    }
}
async function inheritedSettings(repository) {
    const listing = await repository.git.text(['config', '-z', '--get-regexp', INHERITED], {
        allow: [1],
    });
    const entries = listing
        .split('\0')
        .filter(Boolean)
        .map((entry) => entry.split('\n'));
    return new Map(entries.map(([key = '', value = 'true']) => [key, value]));
}
function configLines([key, value]) {
    const [section = '', ...rest] = key.split('.');
    const name = rest.pop() ?? '';
    const subsection = rest.length > 0 ? ` ${JSON.stringify(rest.join('.'))}` : '';
    return [`[${section}${subsection}]`, `${name} = ${JSON.stringify(value)}`];
}
const lines = (items) => `${items.join('\n')}\n`;
const readIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';


/***/ }),

/***/ 65628:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23377);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);






/** Reads and builds git trees in a private git directory. Nothing here touches a working tree. */
class Trees {
    git;
    gitDir;
    constructor(git, gitDir) {
        this.git = git;
        this.gitDir = gitDir;
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChanges */ .pS)(await this.git.fields(['diff-tree', '-r', '-z', '--raw', '--no-renames', from, to]));
    }
    /** A unified diff, for reading. */
    async diff(from, to, { maxBytes, paths = [] } = {}) {
        if (from === to)
            return '';
        const args = ['diff-tree', '-r', '-p', '-M', from, to, '--', ...paths];
        const { stdout, omittedBytes } = await this.git.run(args, { maxBytes });
        return stdout.toString() + (omittedBytes > 0 ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_3__/* .omission */ .qy)(omittedBytes) : '');
    }
    /** A patch for `git apply`, binary files included. */
    async patch(from, to) {
        return (await this.git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', from, to]))
            .stdout;
    }
    /** A file's content, or undefined if the tree has no such file. */
    async read(tree, path) {
        const { code, stdout } = await this.git.run(['cat-file', 'blob', `${tree}:${path}`], {
            allow: [128],
        });
        return code === 0 ? stdout : undefined;
    }
    async list(tree) {
        return (await this.git.text(['ls-tree', '-r', '-z', '--name-only', tree]))
            .split('\0')
            .slice(0, -1);
    }
    async has(tree) {
        return ((await this.git.run(['cat-file', '-e', `${tree}^{tree}`], { allow: [1, 128] })).code === 0);
    }
    emptyTree() {
        return this.git.text(['mktree']);
    }
    /** `tree` with each of these files as it was before its change. */
    revert(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, before }) => [rawPath, before]));
    }
    /** `tree` with each of these files as it is after its change. */
    apply(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, after }) => [rawPath, after]));
    }
    without(tree, paths) {
        return this.edit(tree, paths.map((path) => [(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .textToField */ .$Z)(path), { mode: '0', oid: tree }]));
    }
    /** Merges what `ours` and `theirs` each did to `base`. */
    async merge(base, ours, theirs) {
        if (theirs === base || theirs === ours)
            return { kind: 'merged', tree: ours };
        if (ours === base)
            return { kind: 'merged', tree: theirs };
        const parent = await this.commit(base);
        const sides = await Promise.all([this.commit(ours, parent), this.commit(theirs, parent)]);
        const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides];
        const { code, stdout } = await this.git.run(args, { allow: [1] });
        const [tree = '', ...paths] = stdout.toString('latin1').split('\0').filter(Boolean);
        return code === 0
            ? { kind: 'merged', tree }
            : { kind: 'conflict', paths: paths.map(_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldToText */ .lq) };
    }
    /** The objects of `trees` that `known` lacks, so its size follows the change. */
    async pack(trees, known) {
        const input = `${[...trees, `^${known}`].join('\n')}\n`;
        return (await this.git.run(['pack-objects', '--revs', '--stdout', '-q'], { input })).stdout;
    }
    async unpack(pack) {
        await this.git.run(['index-pack', '--stdin', '--strict'], { input: pack });
    }
    /** Makes another private git directory's trees readable here, for as long as it exists. */
    borrow(gitDir) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'objects')}\n`);
    }
    commit(tree, parent) {
        return this.git.text([
            'commit-tree',
            '-m',
            'Snapshot',
            ...(parent ? ['-p', parent] : []),
            tree,
        ]);
    }
    /** An entry with mode 0 removes its path. */
    async edit(tree, entries) {
        if (entries.length === 0)
            return tree;
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        const git = this.git.with({ GIT_INDEX_FILE: index });
        const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .joinFields */ .KY)(entries.map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}`));
        try {
            await git.run(['read-tree', tree]);
            await git.run(['update-index', '-z', '--index-info'], { input });
            return await git.text(['write-tree']);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(index, { force: true });
        }
    }
}


/***/ }),

/***/ 86856:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ throttling)
/* harmony export */ });
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63251);
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;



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
