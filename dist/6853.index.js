export const id = 6853;
export const ids = [6853];
export const modules = {

/***/ 75387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_report)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/report/closing.ts
var closing = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/report/data/sources.ts
var data_sources = __webpack_require__(43569);
// EXTERNAL MODULE: ./src/report/html/report-html.ts
var report_html = __webpack_require__(41534);
// EXTERNAL MODULE: ./src/report/markdown/report.ts + 1 modules
var report = __webpack_require__(81100);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(35587);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/run/store/audit.ts
var audit = __webpack_require__(95136);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/redirects.ts
var redirects = __webpack_require__(93995);
// EXTERNAL MODULE: ./src/run/verdict-ledger.ts
var verdict_ledger = __webpack_require__(48320);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
;// CONCATENATED MODULE: ./src/cli/report/audit.ts



async function checkSeal({ tree, loop, cwd, prefix }, workspace) {
    // A folder of downloads is not worth a snapshot.
    if (!workspace.repository && workspace.cwd !== cwd)
        return { holds: false };
    const checkout = await workspace.snapshot();
    if (!(await workspace.has(tree)))
        return { checkout, holds: false };
    const ledgerFiles = (0,verdict_ledger/* verdictLedgerFiles */.w)(loop).map((file) => external_node_path_.posix.join(prefix, file));
    const changed = (await workspace.changes(tree, checkout))
        .map(({ path }) => path)
        .filter((path) => !ledgerFiles.includes(path));
    return { checkout, holds: changed.length === 0, changed };
}
/** @param forgeable It came from elsewhere, and no key vouches for it. */
function chainLine({ problem, entries, head }, forgeable = false) {
    if (problem)
        return { holds: false, text: `The hash chain is broken: ${problem.message}.` };
    const length = (0,format/* plural */.LS)(entries, 'entry', 'entries');
    const caveat = forgeable ? ' It has no key, so compare that hash with the one on GitHub.' : '';
    return { holds: true, text: `The hash chain is whole: ${length}, ending in ${head}.${caveat}` };
}
function sealLine(tree, { holds, checkout, changed }) {
    const sealed = `The sealed tree ${(0,format/* shortHash */.BC)(tree)}`;
    if (holds)
        return { holds, text: `${sealed} matches the files in the checkout.` };
    if (checkout === undefined)
        return { holds, text: `${sealed} was not compared, since this folder is no git checkout.` };
    const how = changed ? `differs in ${(0,format/* shortList */.pg)(changed)}` : `has tree ${(0,format/* shortHash */.BC)(checkout)}`;
    return { holds, text: `${sealed} does not match the checkout, which ${how}.` };
}

// EXTERNAL MODULE: ./src/github/store/transfer-request.ts
var transfer_request = __webpack_require__(46938);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
;// CONCATENATED MODULE: ./src/cli/report/evidence.ts







const ARTIFACT_FILES = [
    'ledger.jsonl',
    'ledger.head',
    'blobs',
    'run.log',
    'trees.pack',
    'changes.patch',
    'result.json',
    'report.html',
    'report.md',
    transfer_request/* CHECKPOINT_FILE */.S5,
];
/** The downloaded evidence that `name` is a path to, or undefined if it can only be a run's id. */
function findEvidence(cwd, name) {
    const path = (0,external_node_path_.resolve)(cwd, name);
    const dir = (0,external_node_path_.basename)(path) === 'ledger.jsonl' ? (0,external_node_path_.dirname)(path) : path;
    // `gh run download` gives each artifact a folder of its own.
    const candidates = (0,external_node_fs_.statSync)(dir, { throwIfNoEntry: false })?.isDirectory()
        ? [dir, ...(0,external_node_fs_.readdirSync)(dir).map((entry) => (0,external_node_path_.join)(dir, entry))]
        : [];
    const found = candidates.map((at) => new folder/* RunFolder */.E8(at)).filter((f) => (0,external_node_fs_.existsSync)(f.ledgerFile));
    if (found[0]?.dir === dir || found.length === 1)
        return found[0];
    if (found.length > 1) {
        const names = (0,format/* shortList */.pg)(found.map((folder) => (0,external_node_path_.basename)(folder.dir)));
        throw new refusal/* Refusal */.P('no-evidence', `${name} holds the evidence of several runs. Name one: ${names}.`);
    }
    if (name.endsWith('.zip'))
        throw new refusal/* Refusal */.P('no-evidence', `Unzip ${name}, then give the folder that comes out of it.`);
    if ((0,folder/* isRunId */.Pk)(name))
        return undefined;
    throw new refusal/* Refusal */.P('no-evidence', `There is no ledger.jsonl in ${path}. Give the folder of a downloaded artifact, or a run's id.`);
}
/** What an audit leaves out of the checkout. A folder that has the project's files too must still count. */
async function evidencePaths({ dir }, env) {
    const repository = await (0,workspace_repository/* findRepository */.W1)(dir, env);
    const isShared = repository && (!repository.prefix || (await repository.git.with({}, dir).text(['ls-files'])));
    return isShared ? ARTIFACT_FILES.map((name) => (0,external_node_path_.join)(dir, name)) : [dir];
}
/** Without the commit that the run began on, git refuses them, and the report has no diffs. */
async function unpackTrees({ dir }, into) {
    for (const name of (0,external_node_fs_.readdirSync)(dir).filter((entry) => entry.endsWith('.pack')))
        await into.unpack((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, name))).catch(() => undefined);
}

;// CONCATENATED MODULE: ./src/cli/commands/report.ts
















const report_report = {
    define(command) {
        command
            .argument('[run]', 'a run id, or the folder of a downloaded artifact; by default the latest run here')
            .option('--html <file>', 'write one self-contained page')
            .option('--markdown [file]', 'write Markdown, to stdout if no file is named');
    },
    run([name], flags, invocation) {
        const { cwd, env, stateDir } = invocation;
        const evidence = name === undefined ? undefined : findEvidence(cwd, name);
        const folder = evidence ?? (0,find/* findRun */.Lc)(stateDir, cwd, name);
        const chain = (0,audit/* auditRun */.Xj)(folder, env.LOOPSEAL_LEDGER_KEY);
        if (chain.problem)
            return brokenChain(chain);
        const view = (0,read/* readView */.Ml)(folder, env.LOOPSEAL_LEDGER_KEY);
        return reportOn({ folder, view, chain, isEvidence: evidence !== undefined }, flags, invocation);
    },
};
function brokenChain(chain) {
    const { text } = chainLine(chain);
    return {
        json: { status: 'error', cause: 'ledger-damaged', reason: text, audit: { ok: false, chain } },
        text: `${text} No report was made from it. A keyed ledger needs its key in LOOPSEAL_LEDGER_KEY.`,
        exitCode: 2,
    };
}
async function reportOn(subject, flags, { cwd, env }) {
    const { folder, view, chain, isEvidence } = subject;
    const written = [flags.html, flags.markdown].flatMap((file) => typeof file === 'string' ? (0,external_node_path_.resolve)(cwd, file) : []);
    // A run of this machine is compared with its own folder, unless that is gone, as a queue item's is.
    const checkout = isEvidence ? cwd : (0,external_node_fs_.existsSync)(view.cwd) ? view.cwd : undefined;
    const own = isEvidence ? await evidencePaths(folder, env) : [folder.dir];
    const omit = [...written, ...(0,redirects/* redirectedOutput */.R)(), ...own];
    return (0,temporary/* withWorkspace */.A)({ cwd: checkout ?? cwd, env, omit }, async (workspace) => {
        if (isEvidence)
            await unpackTrees(folder, workspace);
        else
            workspace.borrow(folder.gitDir);
        const seal = checkout && view.status === 'verified' ? await checkSeal(view, workspace) : undefined;
        const forgeable = isEvidence && !env.LOOPSEAL_LEDGER_KEY;
        const audit = [chainLine(chain, forgeable), ...(seal ? [sealLine(view.tree, seal)] : [])];
        const ok = seal?.holds === true && !view.rehearsal;
        const sources = { view, blobs: folder.blobs, trees: workspace };
        const markdown = await write(sources, { audit, next: isEvidence ? [] : (0,next_steps/* nextSteps */.Zn)(view) }, flags, cwd);
        const told = [...audit.map(({ text }) => text), ...written.map((file) => `Wrote ${file}`)];
        return {
            json: { ...(0,summary/* summaryOf */.Y)(view), audit: { ok, chain, seal }, written, markdown },
            text: markdown ?? `${(0,closing/* closingText */.$)(view)}\n\n${told.join('\n')}`,
            // Someone who brings evidence is asking whether a green check was true.
            exitCode: isEvidence && !ok ? 2 : 0,
        };
    });
}
/** Writes the files that were asked for, and returns the Markdown if it is for stdout. */
async function write(sources, additions, { html, markdown }, cwd) {
    if (html !== undefined)
        save((0,external_node_path_.resolve)(cwd, html), await (0,report_html/* reportHtml */.E)(sources, additions));
    if (markdown === undefined)
        return undefined;
    const { view, trees } = sources;
    const diff = await (0,data_sources/* diffBetween */.A)(trees, view.baseTree, view.tree);
    const text = (0,report/* markdownReport */.qN)(view, { diff, notes: additions.audit.map((line) => line.text) });
    if (markdown === true)
        return text;
    save((0,external_node_path_.resolve)(cwd, markdown), `${text}\n`);
    return undefined;
}
function save(file, text) {
    if ((0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isDirectory())
        throw new refusal/* Refusal */.P('usage', `${file} is a folder. Give the name of a file to write.`);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(file, text);
}
/* harmony default export */ const commands_report = (report_report);


/***/ }),

/***/ 93995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ redirectedOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** The files that stdout and stderr go to. With `2> run.log` in the workspace, the log is no part of the work. */
function redirectedOutput() {
    return [1, 2].flatMap((fd) => {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(fd);
        return stat.isFile() && stat.nlink > 0 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(`/dev/fd/${fd}`) : [];
    });
}


/***/ }),

/***/ 10258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ canOverlap),
/* harmony export */   GC: () => (/* binding */ workspaceHasRoomFor),
/* harmony export */   YK: () => (/* binding */ accessOf)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61599);

function accessOf(state, job) {
    if (job.kind !== 'node')
        return 'exclusive';
    const { node, writes } = (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .placeIn */ .VV)(state, job.node);
    if (node.role === 'gate' || (node.role === 'executor' && node.isolated))
        return 'none';
    return writes ? 'exclusive' : 'shared';
}
function canOverlap(a, b) {
    return a === 'none' || b === 'none' || (a === 'shared' && b === 'shared');
}
function workspaceHasRoomFor(state, job) {
    const wanted = accessOf(state, job);
    return [...state.running.values()].every((running) => canOverlap(wanted, accessOf(state, running.job)));
}


/***/ }),

/***/ 43568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf),
/* harmony export */   P: () => (/* binding */ reservationSpend)
/* harmony export */ });
const dollarsOf = (spend) => spend.costUsd + spend.estimatedCostUsd;
/** The charge for a call that may have reached a model but reported nothing. */
function reservationSpend({ agent, reservationUsd }) {
    return { agent, costUsd: 0, estimatedCostUsd: reservationUsd, inputTokens: 0, outputTokens: 0 };
}


/***/ }),

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);


const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .BC)(tree)}. Review the change and keep it.`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(gates)}. Resume with --approve, or with --reject and your feedback.`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. Resume with a higher --max-iterations to go on.`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. Resume with a higher --max-cost-usd to go on.`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. Resume with a higher --max-tokens to go on.`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. Resume with a higher --max-wall-minutes to go on.`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). Sharpen the goal, or resume with a higher --replan-limit to try another approach.`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. Remove the obstacle, then resume.`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). If the goal needs that change, allow it in the loopfile and start a new run.`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). They were left as they are: undo the change and resume, or start a new run.`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(paths)}. Resume to check them as they are now.`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. Change the goal or the files, and start a new run.`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). Clarify the goal or give the planner more rounds, and start a new run.`),
    policyOutOfReach: () => halted('policy', 'The final checks could not meet the verdict policy even if all passed. Add a check, or lower the policy.'),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). Fix that, then run again.`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(waves, 'wave')}. Resume to go on.`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). Its work and spend are kept: resume to go on.`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. Resume later, or give the agent a fallback.`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. Renew them, then resume.`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};


/***/ }),

/***/ 61173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ feedbackOf)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);


const FEEDBACK_BYTES = 6000;
function feedbackOf(from, { evidence, findings }) {
    const isSaid = ({ title, message }) => evidence.includes(title ?? message);
    const unsaid = findings.filter((finding) => !isSaid(finding)).map(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    return { from, text: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)([evidence, ...unsaid].join('\n'), FEEDBACK_BYTES, 0.7) };
}


/***/ }),

/***/ 61599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OW: () => (/* binding */ plansItself),
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   ue: () => (/* binding */ initialState),
/* harmony export */   zN: () => (/* binding */ isReview)
/* harmony export */ });
/* harmony import */ var _loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);

const isReview = (loop) => !loop.nodes.some(({ role }) => role === 'executor');
const plansItself = (loop) => loop.nodes.some((node) => node.role === 'planner' && node.generatesGraph);
const placeIn = ({ loop }, id) => (0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)((0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes), id);
function initialState(start) {
    const { loop, baseTree } = start;
    return {
        start,
        loop,
        raisedRails: {},
        beforeJoin: new Map(),
        tree: baseTree,
        files: 'current',
        iteration: loop.precheck && !isReview(loop) && !plansItself(loop) ? 0 : 1,
        iterationsRun: 0,
        attempts: [],
        replans: 0,
        replannedAt: 0,
        rounds: new Map(),
        results: new Map(),
        latest: new Map(),
        feedback: new Map(),
        running: new Map(),
        interrupted: new Map(),
        replies: new Map(),
        takeTurns: false,
        asking: new Map(),
        parked: new Set(),
        rejections: new Map(),
        guardTree: baseTree,
        guardVerdicts: [],
        vetoes: new Map(),
        strikes: new Map(),
        spent: { costUsd: 0, estimatedCostUsd: 0, tokens: 0 },
        dearestCall: new Map(),
        answered: new Set(),
        workedMs: 0,
        session: { restored: false, waves: 0 },
    };
}


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 46938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ RESULT_PREFIX),
/* harmony export */   S5: () => (/* binding */ CHECKPOINT_FILE),
/* harmony export */   nm: () => (/* binding */ TRANSFER_VARIABLE)
/* harmony export */ });
/** Set for the child process that talks to the cache and artifact services. */
const TRANSFER_VARIABLE = 'INPUT_LOOPSEAL_TRANSFER';
/** Opens the line on which that child gives its result, among the toolkit's own output. */
const RESULT_PREFIX = 'loopseal-transferred: ';
/** The one path in every cache entry. The cache hashes it literally, so it may never change. */
const CHECKPOINT_FILE = 'loopseal-checkpoint.gz';


/***/ }),

/***/ 60820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ describeBreak),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   xE: () => (/* binding */ EMPTY_HEAD)
/* harmony export */ });
/* unused harmony export LEDGER_FORMAT */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Raise it only together with a migration: every release opens the ledgers of those before it. */
const LEDGER_FORMAT = 1;
const EMPTY_HEAD = { count: 0, hash: '' };
/** A line's hash covers the exact text before it, so no canonical form of JSON is needed. */
const trailer = (hash) => `,"hash":"${hash}"}`;
function digest(body, key) {
    return (key ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')).update(body).digest('hex');
}
/** The line that adds `record` to a chain. With a key, only its holders can write such a line. */
function link(head, record, key) {
    const seq = head.count + 1;
    const body = JSON.stringify({ format: LEDGER_FORMAT, seq, prev: head.hash, record }).slice(0, -1);
    const hash = digest(body, key);
    return { line: `${body}${trailer(hash)}\n`, head: { count: seq, hash } };
}
/**
 * Reads a chain up to its first break. A last line without its newline was torn by a crash, and is
 * no break unless `expected` says that it had been written whole.
 */
function readChain(text, expected = EMPTY_HEAD, key) {
    const chain = { records: [], head: EMPTY_HEAD, length: 0 };
    const lines = text.split('\n');
    const unfinished = lines.pop();
    for (const line of lines) {
        const entry = readEntry(line.trimEnd(), chain.head, key);
        const at = chain.head.count + 1;
        if (typeof entry === 'string')
            return { ...chain, broken: { kind: entry, line: at } };
        if (at === expected.count && entry.hash !== expected.hash)
            return { ...chain, broken: { kind: 'altered', line: at } };
        chain.records.push(entry.record);
        chain.head = { count: at, hash: entry.hash };
        chain.length += Buffer.byteLength(line) + 1;
    }
    if (chain.head.count >= expected.count)
        return chain;
    return {
        ...chain,
        broken: { kind: unfinished ? 'unreadable' : 'lost-tail', line: chain.head.count + 1 },
    };
}
function readEntry(line, head, key) {
    let entry;
    try {
        entry = JSON.parse(line);
    }
    catch {
        return 'unreadable';
    }
    if (typeof entry?.hash !== 'string')
        return 'unreadable';
    if (entry.format > LEDGER_FORMAT)
        return 'newer-format';
    const end = trailer(entry.hash);
    if (!line.endsWith(end) || digest(line.slice(0, -end.length), key) !== entry.hash)
        return 'altered';
    return entry.seq === head.count + 1 && entry.prev === head.hash ? entry : 'out-of-order';
}
function describeBreak({ kind, line }) {
    return {
        unreadable: `line ${line} is not a ledger entry`,
        altered: `line ${line} does not match its hash, so it was altered or written with another key`,
        'out-of-order': `line ${line} does not follow the one before it, so entries were removed or moved`,
        'newer-format': `line ${line} was written by a newer loopseal, which is needed to read it`,
        'lost-tail': `the entries from line ${line} on are missing`,
    }[kind];
}


/***/ }),

/***/ 82420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ headFile),
/* harmony export */   Ny: () => (/* binding */ readWholeLedger),
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   SC: () => (/* binding */ readLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60820);




const headFile = (ledgerFile) => `${ledgerFile.replace(/\.jsonl$/, '')}.head`;
/** Reads a ledger, broken or not. It is safe while another process appends. */
function readLedger(file, key) {
    // The head is written last, so it is read first.
    const expected = readHead(headFile(file));
    return (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .readChain */ .UM)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '', expected, key);
}
/** Reads a ledger that must be whole. */
function readWholeLedger(file, key) {
    const chain = readLedger(file, key);
    if (!chain.broken)
        return chain;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `The ledger ${file} is damaged: ${(0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBreak */ .Li)(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`);
}
function readHead(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return _chain_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_HEAD */ .xE;
    const [, count, hash] = /^\{"count":(\d+),"hash":"(\w+)"\}\s*$/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) ?? [];
    if (hash)
        return { count: Number(count), hash };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `${file} is damaged, so a lost end of its ledger would go unnoticed. Restore it from a copy, or delete it to accept the ledger as it is.`);
}
/** An append-only hash chain in a JSON Lines file. The caller makes sure that it is the only writer. */
class Ledger {
    file;
    key;
    records;
    head;
    length;
    constructor(file, key) {
        this.file = file;
        this.key = key;
        ({
            records: this.records,
            head: this.head,
            length: this.length,
        } = readWholeLedger(file, key));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    }
    /** Returns once the record is on disk. */
    append(record) {
        const { line, head } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(this.head, record, this.key);
        // Drops a line that a crash or a full disk left torn.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(this.file, this.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.file, line, { flush: true });
        this.records.push(record);
        this.head = head;
        this.length += Buffer.byteLength(line);
        const draft = `${headFile(this.file)}.new`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(head)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, headFile(this.file));
    }
}


/***/ }),

/***/ 65728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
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
const unique = (ids) => [...new Set(ids)];
function analyse(nodes) {
    const graph = new Map();
    /** Each of `ids`, or in place of a check, what that follows. */
    const throughChecks = (ids) => unique(ids.flatMap((id) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)));
    /** For each node, the nearest executors and planners at or before it. */
    const authors = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        const isAuthor = node.role === 'executor' || node.role === 'planner';
        authors.set(node.id, isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])));
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
    const beforeWork = withUpstream(graph, executors);
    const afterWork = withDownstream(graph, executors);
    const beforeCheck = withUpstream(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map((node) => node.id));
    const lastExecutors = executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)));
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = beforeCheck.has(node.id);
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            continue;
        const subjects = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) && node.of.length > 0
            ? throughChecks(node.of)
            : (authors.get(node.id) ?? []);
        // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
        const beforePlannedWork = !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
        const onPlan = beforePlannedWork && subjects.some(isPlanner);
        // A tester beside the work has nothing to say about the plan that it happens to follow.
        place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
        place.final = !beforeWork.has(node.id) && !(place.checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
        const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
        place.concerns = besideWork ? lastExecutors : subjects;
    }
    return graph;
}


/***/ }),

/***/ 73826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 72203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ startMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
function startMark(pid) {
    const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
    return state && !state.startsWith('Z') ? mark : undefined;
}
function fromProc(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        // The command's name may hold spaces, so fields are counted from the bracket that closes it.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [fields[0], fields[19]];
    }
    catch {
        return [];
    }
}
function fromPs(pid) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
        encoding: 'utf8',
        env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state, ...started] = stdout.trim().split(/\W+/);
    return [state, started.join('')];
}


/***/ }),

/***/ 22752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ findRun),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);





/** The runs of one working directory, or else of all, with the most recently active first. */
function listRuns(stateDir, cwd) {
    const groups = cwd === undefined ? foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'runs')) : [(0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .runsDir */ .AM)(stateDir, cwd)];
    return groups
        .flatMap(foldersIn)
        .map((dir) => new _folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir))
        .filter(({ runId }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunId */ .Pk)(runId))
        .flatMap((folder) => {
        const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile, { throwIfNoEntry: false });
        // An empty ledger is a run that was killed before it began, unless it has been emptied since.
        return ledger && (ledger.size > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.blobs.dir))
            ? { folder, active: ledger.mtimeMs }
            : [];
    })
        .sort((a, b) => b.active - a.active)
        .map(({ folder }) => folder);
}
/** The run with that id, wherever it ran, or else the latest run here. */
function findRun(stateDir, cwd, runId) {
    const here = listRuns(stateDir, cwd);
    const named = (folder) => folder.runId === runId;
    const found = runId === undefined ? here[0] : (here.find(named) ?? listRuns(stateDir).find(named));
    if (found)
        return found;
    const problem = runId === undefined ? `There is no run for ${cwd}` : `There is no run "${runId}"`;
    const next = here.length > 0
        ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(here.map((folder) => folder.runId), 5)}.`
        : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short, stable name for some plain data. */
function fingerprint(...parts) {
    return sha256(JSON.stringify(parts)).slice(0, 20);
}


/***/ }),

/***/ 98488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   dR: () => (/* binding */ usd),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pg: () => (/* binding */ shortList)
/* harmony export */ });
function usd(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${(ms / 1000).toFixed(1)}s`;
    const minutes = Math.floor(ms / 60_000);
    if (minutes < 60)
        return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** `a, b, c and 4 more` */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 86590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
// Puts untrusted text into GitHub-flavoured Markdown so that it stays text.


/** Invisible. GitHub finds mentions and references after rendering, where no escape is left. */
const WORD_JOINER = '\u2060';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };
/** One line that mentions nobody, links nowhere and formats nothing but its own `code spans`. */
function inline(text, maxLength = 300) {
    return (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), maxLength)
        .split(/((?<!`)`[^`|]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : escape(part)))
        .join('');
}
function escape(text) {
    return text
        .replace(/[\\*[\]|~]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/gi, '\\$&')
        .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&')
        .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '');
}
/** A name or a path as a code span, which is also safe in a table's cell. */
function code(text) {
    const line = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), 200).replaceAll('`', 'ˋ').replaceAll('|', '∣');
    return `\`${line || ' '}\``;
}
/** A fenced block of about `maxBytes` at most, which the text cannot close. */
function codeBlock(text, maxBytes, language = 'text') {
    // GitHub's parser stops counting a fence at 255 backticks, so long runs are broken up.
    const broken = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text).replace(/`{20}(?=`)/g, `$&${WORD_JOINER}`);
    const body = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(broken.trimEnd(), maxBytes);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** @param title Trusted HTML. */
function folded(title, body) {
    return `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    const lines = [header, header.map(() => '---'), ...rows];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** A list of the first `max` items, which says how many more there are. */
function bullets(items, max = 20) {
    const more = items.length > max ? [`… and ${items.length - max} more`] : [];
    return [...items.slice(0, max), ...more].map((item) => `- ${item}`).join('\n');
}
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');


/***/ }),

/***/ 23377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const isContinuation = (byte) => ((byte ?? 0) & 0xc0) === 0x80;
const omission = (bytes) => `\n[… ${bytes} bytes left out …]\n`;
/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
function truncate(text, maxBytes, headShare = 0.5) {
    const bytes = encoder.encode(text);
    if (bytes.length <= maxBytes)
        return text;
    const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
    let headEnd = Math.floor(room * headShare);
    let tailStart = bytes.length - (room - headEnd);
    while (isContinuation(bytes[headEnd]))
        headEnd--;
    while (isContinuation(bytes[tailStart]))
        tailStart++;
    const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
    return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}
/** The text on one line of at most `maxLength` characters. */
function oneLine(text, maxLength = 200) {
    const line = text.replace(/\s+/g, ' ').trim();
    if (line.length <= maxLength)
        return line;
    return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);





const TIMEOUT_MS = 15 * 60_000;
/** Runs git in one place with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with(env, cwd = this.cwd) {
        return new Git(cwd, { ...this.env, ...env });
    }
    async text(args, options) {
        return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
    }
    /** The fields of `-z` output, one character for each byte, since a path need not be UTF-8. */
    async fields(args, options) {
        return (await this.run(args, options)).stdout.toString('latin1').split('\0').slice(0, -1);
    }
    async run(args, { input, env, allow = [], maxBytes = Infinity } = {}) {
        // Detached, so that Ctrl-C lets a snapshot finish.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.cwd,
            env: { ...this.env, ...env, LC_ALL: 'C' },
            detached: true,
        });
        const deadline = setTimeout(() => child.kill(), TIMEOUT_MS);
        const chunks = [];
        let [size, stderr] = [0, ''];
        child.stdout.on('data', (chunk) => {
            if (size < maxBytes)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        child.stdin.on('error', () => undefined).end(input);
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')
            .catch((error) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-missing', `Could not start git in ${this.cwd} (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}). Check that the folder exists, and that git 2.38 or later is on PATH.`);
        })
            .finally(() => clearTimeout(deadline)));
        if (code === null || (code !== 0 && !allow.includes(code)))
            throw gitFailure(args, stderr);
        const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
        return { code, stdout, stderr, omittedBytes: size - stdout.length };
    }
}
function gitFailure(args, stderr) {
    const problem = `git ${args[0] ?? ''} failed: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(stderr, 600)}`;
    return /No space left|Disk quota|File too large/.test(stderr)
        ? new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`)
        : new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   to: () => (/* binding */ forkPointTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



/** Git's view of the environment: no credential, and none of the GIT_DIR that a hook would pass on. */
function gitEnvironment(env) {
    const needed = /^(PATH|HOME|TMPDIR|XDG_CONFIG_HOME|GIT_EXEC_PATH|GIT_CEILING_DIRECTORIES|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
/** The repository that tracks `cwd`. A folder that a repository ignores is not part of it. */
async function findRepository(cwd, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), gitEnvironment(env));
    const args = [
        'rev-parse',
        '--path-format=absolute',
        '--show-toplevel',
        '--show-prefix',
        '--git-dir',
        '--git-common-dir',
        '--show-object-format',
    ];
    const { code, stdout, stderr } = await git.run(args, { allow: [128] });
    if (code !== 0) {
        if (stderr.includes('not a git repository'))
            return undefined;
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)(args, stderr);
    }
    const [root = '', prefix = '', gitDir = '', commonDir = '', objectFormat = ''] = stdout
        .toString()
        .split('\n');
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0)
        return undefined;
    return { git: git.with({}, root), root, prefix, gitDir, commonDir, objectFormat };
}
/** The tree of a commit, or undefined if there is no such commit. */
async function treeOf(repository, revision) {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{tree}`];
    return (await repository.git.text(args, { allow: [1] })) || undefined;
}
/** The tree at which HEAD left `base`, so that later work on `base` is not part of the change. */
async function forkPointTree(repository, base) {
    const tree = repository && (await treeOf(repository, base));
    if (!repository || !tree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-base', `There is no commit "${base}" here to compare with. Name a branch, a tag or a commit, and fetch it first if the clone is shallow.`);
    }
    const fork = await repository.git.text(['merge-base', '--end-of-options', base, 'HEAD'], {
        allow: [1, 128],
    });
    return (fork ? await treeOf(repository, fork) : undefined) ?? tree;
}


/***/ }),

/***/ 50426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);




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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
