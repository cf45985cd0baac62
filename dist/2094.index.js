export const id = 2094;
export const ids = [2094];
export const modules = {

/***/ 61247:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_report)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/queue/local/find-run.ts
var find_run = __webpack_require__(24016);
// EXTERNAL MODULE: ./src/run/store/audit.ts
var audit = __webpack_require__(95136);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/cli/report/audit.ts
var report_audit = __webpack_require__(63230);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/github/transfer/request.ts
var request = __webpack_require__(91190);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var workspace_repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/cli/paths.ts
var paths = __webpack_require__(45450);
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
    request/* CHECKPOINT_FILE */.S5,
];
/** The downloaded evidence that `name` is a path to, or undefined if it can only be a run's id. */
function findEvidence(cwd, name) {
    const path = (0,external_node_path_.resolve)(cwd, name);
    const dir = (0,external_node_path_.basename)(path) === 'ledger.jsonl' ? (0,external_node_path_.dirname)(path) : path;
    // `gh run download` gives each artifact a folder of its own.
    const candidates = (0,paths/* isFolder */.lQ)(dir)
        ? [dir, ...(0,external_node_fs_.readdirSync)(dir).map((entry) => (0,external_node_path_.join)(dir, entry))]
        : [];
    const found = candidates
        .map((candidate) => new folder/* RunFolder */.E8(candidate))
        .filter(({ ledgerFile }) => (0,external_node_fs_.existsSync)(ledgerFile));
    if (found[0]?.dir === dir || found.length === 1)
        return found[0];
    if (found.length > 1) {
        const names = (0,format/* shortList */.pg)(found.map((folder) => (0,external_node_path_.basename)(folder.dir)));
        throw new refusal/* Refusal */.P('no-evidence', `${name} holds the evidence of several runs. Name one: ${names}.`);
    }
    if (name.endsWith('.zip')) {
        throw new refusal/* Refusal */.P('no-evidence', `Unzip ${name}, then give the folder that comes out of it.`);
    }
    if ((0,folder/* isRunId */.Pk)(name))
        return undefined;
    throw new refusal/* Refusal */.P('no-evidence', `There is no ledger.jsonl in ${path}. Give the folder of a downloaded artifact, or a run's id.`);
}
/** What an audit leaves out of the checkout. A folder that has the project's files too must still count. */
async function evidencePaths({ dir }, env) {
    const repository = await (0,workspace_repository/* findRepository */.W1)(dir, env);
    if (!repository)
        return [dir];
    const hasProjectFiles = repository.prefix === '' || (await repository.git.with({}, dir).text(['ls-files'])) !== '';
    return hasProjectFiles ? ARTIFACT_FILES.map((name) => (0,external_node_path_.join)(dir, name)) : [dir];
}
/** Without the commit that the run began on, git refuses the packs, and the report has no diffs. */
async function unpackTrees({ dir }, into) {
    for (const name of (0,external_node_fs_.readdirSync)(dir).filter((entry) => entry.endsWith('.pack'))) {
        await into.unpack((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, name))).catch(() => undefined);
    }
}

// EXTERNAL MODULE: ./src/report/closing.ts
var closing = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/report/data/sources.ts
var sources = __webpack_require__(43569);
// EXTERNAL MODULE: ./src/report/html/report-html.ts
var report_html = __webpack_require__(41534);
// EXTERNAL MODULE: ./src/report/markdown/report.ts + 1 modules
var report = __webpack_require__(81100);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(35587);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/redirects.ts + 1 modules
var redirects = __webpack_require__(18602);
;// CONCATENATED MODULE: ./src/cli/report/reply.ts












/** Compares a run's seal with its checkout, and writes the reports that were asked for. */
async function reportReply(run, outputs, { cwd, env }) {
    const { folder, view, chain, isEvidence } = run;
    const written = [outputs.htmlFile, outputs.markdownFile].filter((file) => file !== undefined);
    const checkout = checkoutOf(run, cwd);
    const runFiles = isEvidence ? await evidencePaths(folder, env) : [folder.dir];
    const omit = [...written, ...(0,redirects/* redirectedOutput */.R)(), ...runFiles];
    return (0,temporary/* withWorkspace */.A)({ cwd: checkout ?? cwd, env, omit }, async (workspace) => {
        if (isEvidence)
            await unpackTrees(folder, workspace);
        else
            workspace.borrow(folder.gitDir);
        const seal = checkout && view.status === 'verified' ? await (0,report_audit/* checkSeal */._L)(view, workspace) : undefined;
        const forgeable = isEvidence && !env.LOOPSEAL_LEDGER_KEY;
        const audit = [(0,report_audit/* chainLine */.Cm)(chain, forgeable), ...(seal ? [(0,report_audit/* sealLine */.Cd)(view.tree, seal)] : [])];
        const ok = seal?.holds === true && !view.rehearsal;
        const sources = { view, blobs: folder.blobs, trees: workspace };
        const additions = { audit, next: isEvidence ? [] : (0,next_steps/* nextSteps */.Zn)(view) };
        if (outputs.htmlFile)
            (0,paths/* writeOutput */.zh)(outputs.htmlFile, await (0,report_html/* reportHtml */.E)(sources, additions));
        if (outputs.markdownFile) {
            (0,paths/* writeOutput */.zh)(outputs.markdownFile, `${await markdownOf(sources, additions)}\n`);
        }
        const markdown = outputs.printMarkdown ? await markdownOf(sources, additions) : undefined;
        const notes = [...audit.map(({ text }) => text), ...written.map((file) => `Wrote ${file}`)];
        return {
            json: { ...(0,summary/* summaryOf */.Y)(view), audit: { ok, chain, seal }, written, markdown },
            text: markdown ?? `${(0,closing/* closingText */.$)(view)}\n\n${notes.join('\n')}`,
            // Someone who brings evidence is asking whether a green check was true.
            exitCode: isEvidence && !ok ? 2 : 0,
        };
    });
}
/** A run of this machine is compared with its own folder, unless that is gone, as a queue item's is. */
function checkoutOf({ view, isEvidence }, cwd) {
    if (isEvidence)
        return cwd;
    return (0,external_node_fs_.existsSync)(view.cwd) ? view.cwd : undefined;
}
async function markdownOf({ view, trees }, { audit }) {
    const diff = await (0,sources/* diffBetween */.A)(trees, view.baseTree, view.tree);
    return (0,report/* markdownReport */.qN)(view, { diff, notes: audit.map(({ text }) => text) });
}

;// CONCATENATED MODULE: ./src/cli/commands/report.ts







const report_report = {
    define(command) {
        command
            .argument('[run]', 'a run id, or the folder of a downloaded artifact; by default the latest run here')
            .option('--html <file>', 'write one self-contained page')
            .option('--markdown [file]', 'write Markdown, to stdout if no file is named');
    },
    run([name], { html, markdown }, invocation) {
        const { cwd, env, stateDir } = invocation;
        const evidence = name === undefined ? undefined : findEvidence(cwd, name);
        const folder = evidence ?? (0,find_run/* findRunHere */.R)(stateDir, cwd, name);
        const chain = (0,audit/* auditRun */.Xj)(folder, env.LOOPSEAL_LEDGER_KEY);
        if (chain.problem)
            return brokenChainReply(chain, env);
        const view = (0,read/* readView */.Ml)(folder, env.LOOPSEAL_LEDGER_KEY);
        const outputs = {
            htmlFile: html === undefined ? undefined : (0,external_node_path_.resolve)(cwd, html),
            markdownFile: typeof markdown === 'string' ? (0,external_node_path_.resolve)(cwd, markdown) : undefined,
            printMarkdown: markdown === true,
        };
        const isEvidence = evidence !== undefined;
        return reportReply({ folder, view, chain, isEvidence }, outputs, invocation);
    },
};
function brokenChainReply(chain, env) {
    const reason = `${(0,report_audit/* chainLine */.Cm)(chain).text} No report was made from it.${(0,report_audit/* keyAdvice */.YH)(chain, env)}`;
    return {
        json: { status: 'error', cause: 'ledger-damaged', reason, audit: { ok: false, chain } },
        text: reason,
        exitCode: 2,
    };
}
/* harmony default export */ const commands_report = (report_report);


/***/ }),

/***/ 18602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ redirectedOutput)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/process/pipeline.ts

/**
 * The files that the rest of a shell pipeline has open for writing, such as the log of `| tee log`.
 * Only Linux's /proc can tell, so elsewhere there are none.
 */
function filesWrittenDownstream() {
    const self = String(process.pid);
    const stages = new Set([self]);
    for (const stage of stages)
        readersOf(stage).forEach((reader) => stages.add(reader));
    stages.delete(self);
    return [...stages].flatMap(filesWrittenBy);
}
/** The processes whose stdin is this one's stdout or stderr. */
function readersOf(pid) {
    const pipes = ['1', '2']
        .flatMap((fd) => targetOf(pid, fd))
        .filter((to) => to.startsWith('pipe:'));
    if (pipes.length === 0)
        return [];
    return (0,external_node_fs_.readdirSync)('/proc').filter((other) => targetOf(other, '0').some((target) => pipes.includes(target)));
}
function filesWrittenBy(pid) {
    // The mode of a link in /proc/<pid>/fd says how its file was opened.
    const isWritten = (fd) => ((0,external_node_fs_.lstatSync)(`/proc/${pid}/fd/${fd}`).mode & external_node_fs_.constants.S_IWUSR) !== 0;
    return whatIsVisible(() => (0,external_node_fs_.readdirSync)(`/proc/${pid}/fd`).filter(isWritten))
        .flatMap((fd) => targetOf(pid, fd))
        .filter((target) => target.startsWith('/'));
}
const targetOf = (pid, fd) => whatIsVisible(() => [(0,external_node_fs_.readlinkSync)(`/proc/${pid}/fd/${fd}`)]);
/** A process may have ended, or be another user's. */
function whatIsVisible(look) {
    try {
        return look();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/cli/redirects.ts


/**
 * The files that stdout and stderr end up in. With `2> run.log` or `| tee run.log` in the workspace,
 * the log is no part of the work.
 */
function redirectedOutput() {
    return [...[1, 2].flatMap(fileBehind), ...filesWrittenDownstream()];
}
function fileBehind(descriptor) {
    const stat = (0,external_node_fs_.fstatSync)(descriptor);
    const isNamedFile = stat.isFile() && stat.nlink > 0;
    return isNamedFile ? [(0,external_node_fs_.realpathSync)(`/dev/fd/${descriptor}`)] : [];
}


/***/ }),

/***/ 64040:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ADVICE)
/* harmony export */ });
/** The next step after each ending, for someone at a terminal. It is the last sentence of a reason. */
const ADVICE = {
    verified: 'Review the change and keep it.',
    parked: 'Resume with --approve, or with --reject and your feedback.',
    maxIterations: 'Resume with a higher --max-iterations to go on.',
    maxCost: 'Resume with a higher --max-cost-usd to go on.',
    maxTokens: 'Resume with a higher --max-tokens to go on.',
    maxWall: 'Resume with a higher --max-wall-minutes to go on.',
    stalled: 'Sharpen the goal, or resume with a higher --replan-limit to try another approach.',
    blocked: 'Remove the obstacle, then resume.',
    guard: 'If the goal needs that change, allow it in the loopfile and start a new run.',
    changedOutside: 'They were left as they are: undo the change and resume, or start a new run.',
    treeMoved: 'Resume to check them as they are now.',
    rejected: 'Change the goal or the files, and start a new run.',
    planRejected: 'Clarify the goal or give the planner more rounds, and start a new run.',
    policyOutOfReach: 'Add a check, or lower the policy.',
    checksFailed: 'Fix that, then run again.',
    maxWaves: 'Resume to go on.',
    interrupted: 'Its work and spend are kept: resume to go on.',
    limited: 'Resume later, or give the agent a fallback.',
    credentialsExpired: 'Renew them, then resume.',
};


/***/ }),

/***/ 40246:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings),
/* harmony export */   e: () => (/* binding */ whatHappened)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64040);



const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(tree)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.verified}`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(gates)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.parked}`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxIterations}`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxCost}`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxTokens}`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWall}`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.stalled}`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.blocked}`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.guard}`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.changedOutside}`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(paths)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.treeMoved}`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.rejected}`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.planRejected}`),
    policyOutOfReach: () => halted('policy', `The final checks could not meet the verdict policy even if all passed. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.policyOutOfReach}`),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.checksFailed}`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(waves, 'wave')}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWaves}`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.interrupted}`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.limited}`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.credentialsExpired}`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};
/** A reason without its advice, for a host whose users have other means than flags. */
function whatHappened({ reason }) {
    const advice = Object.values(_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h).find((sentence) => reason.endsWith(` ${sentence}`));
    return advice ? reason.slice(0, -advice.length).trimEnd() : reason;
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

/***/ 91190:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 72203:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 52100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ MARKS)
/* harmony export */ });
/** Always shown beside the word, never in place of it. */
const MARKS = {
    verified: '✅',
    pass: '✅',
    halted: '❌',
    fail: '❌',
    error: '⚠️',
    parked: '✋',
    paused: '⏸️',
    dropped: '⏸️',
    running: '⏳',
    waiting: '⚪',
};


/***/ }),

/***/ 81100:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R_: () => (/* binding */ heading),
  qN: () => (/* binding */ markdownReport),
  RG: () => (/* binding */ noteList)
});

// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/text/sections.ts
var text_sections = __webpack_require__(23667);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/graph.ts

/** GitHub refuses to draw more edges than this. */
const MAX_EDGES = 500;
/** Mermaid reads `#number;` as a character, so no name can end its label or add a statement. */
const label = (text) => text.replace(/[^\p{L}\p{N} -]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
function mermaidGraph(nodes) {
    const names = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
    const name = (id) => names.get(id) ?? '';
    const edges = nodes.flatMap(({ id, after }) => after.map((from) => `  ${name(from)} --> ${name(id)}`));
    if (edges.length > MAX_EDGES)
        return `The graph has ${edges.length} edges, too many to draw.`;
    const boxes = nodes.map(({ id, role, status }) => `  ${name(id)}["${marks/* MARKS */.j[status]} ${label(id)}<br>${role}, ${status}"]`);
    return ['```mermaid', 'flowchart LR', ...boxes, ...edges, '```'].join('\n');
}

// EXTERNAL MODULE: ./src/report/markdown/sections.ts + 1 modules
var markdown_sections = __webpack_require__(44894);
;// CONCATENATED MODULE: ./src/report/markdown/report.ts






/** A job's summary holds 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000;
/** The most of the report that each of its long parts may take. */
const SHARES = { gates: 0.55, diff: 0.4, evidence: 0.25 };
const heading = (name, status, words = status) => `### ${marks/* MARKS */.j[status]} ${(0,markdown/* inline */.mG)(name, 150)}: ${words}`;
const noteList = (notes) => (0,markdown/* bullets */.e5)((0,lists/* unique */.A)(notes).map((note) => (0,markdown/* inline */.mG)(note, 700)), 12).replace(/^(?=.)/gm, '> ');
/** A run in GitHub-flavoured Markdown: what happened and what it cost, then the details, folded. */
function markdownReport(view, options = {}) {
    const { maxBytes = DEFAULT_MAX_BYTES, diff, notes = [], findingId } = options;
    const opening = options.opening ?? (0,markdown/* paragraphs */.qN)(heading(view.name, view.status), (0,markdown/* inline */.mG)(view.reason, 1000));
    const gateShowsDiff = view.gates.some(({ shown }) => shown.some(({ kind }) => kind === 'diff'));
    const diffBytes = Math.floor(maxBytes * SHARES.diff);
    const sections = [
        { name: 'the verdict', markdown: (0,markdown/* paragraphs */.qN)(opening, (0,markdown_sections/* factsLine */.UM)(view)) },
        { name: 'the notes', markdown: noteList([...notes, ...view.notices]) },
        { name: 'what is to be approved', markdown: (0,markdown_sections/* gateRequests */.uS)(view, maxBytes * SHARES.gates) },
        { name: 'the checks', markdown: (0,markdown_sections/* verdictTable */.KV)(view) },
        { name: 'the gaps', markdown: (0,markdown_sections/* gapList */.PQ)(view) },
        { name: 'the findings', markdown: (0,markdown_sections/* findingList */.QQ)((0,markdown_sections/* findingsOf */.WX)(view), findingId) },
        fold('Iterations', (0,markdown/* paragraphs */.qN)((0,markdown_sections/* iterationTable */.g$)(view), (0,markdown_sections/* spendTable */.tY)(view))),
        fold('Evidence', (0,markdown_sections/* evidenceBlocks */.Is)(view, maxBytes * SHARES.evidence)),
        fold('Diff', diff && !gateShowsDiff ? (0,markdown/* codeBlock */.DV)(diff, diffBytes, 'diff') : ''),
        fold('Graph', mermaidGraph(view.nodes)),
    ];
    return (0,text_sections/* fitSections */.W)(sections, maxBytes);
}
function fold(title, body) {
    return { name: `the ${title.toLowerCase()}`, markdown: body && (0,markdown/* folded */.TM)(title, body) };
}


/***/ }),

/***/ 44894:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Is: () => (/* binding */ evidenceBlocks),
  UM: () => (/* binding */ factsLine),
  QQ: () => (/* binding */ findingList),
  WX: () => (/* binding */ findingsOf),
  PQ: () => (/* binding */ gapList),
  uS: () => (/* binding */ gateRequests),
  g$: () => (/* binding */ iterationTable),
  tY: () => (/* binding */ spendTable),
  KV: () => (/* binding */ verdictTable)
});

// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
;// CONCATENATED MODULE: ./src/report/markdown/blocks.ts

/** For a block's title and fences. */
const OVERHEAD_BYTES = 300;
const MIN_TEXT_BYTES = 200;
/** Titled blocks within about `maxBytes`. Short texts stay whole, and long ones share what is left. */
function titledBlocks(blocks, maxBytes) {
    const shown = blocks.slice(0, Math.floor(maxBytes / (OVERHEAD_BYTES + MIN_TEXT_BYTES)));
    const sizes = shown.map(({ text }) => Buffer.byteLength(text));
    const cap = fairCap(sizes, maxBytes - shown.length * OVERHEAD_BYTES);
    return (0,markdown/* paragraphs */.qN)(...shown.map(({ title, text, kind }) => (0,markdown/* paragraphs */.qN)((0,markdown/* code */.aY)(title), (0,markdown/* codeBlock */.DV)(text, cap, kind))), shown.length < blocks.length && `_${blocks.length - shown.length} more are left out._`);
}
/** The largest cap under which the sizes fit in `room`. */
function fairCap(sizes, room) {
    let left = room;
    for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
        const share = Math.floor(left / (sizes.length - index));
        if (size > share)
            return share;
        left -= size;
    }
    return room;
}

// EXTERNAL MODULE: ./src/report/markdown/marks.ts
var marks = __webpack_require__(52100);
;// CONCATENATED MODULE: ./src/report/markdown/sections.ts







const MAX_ROWS = 30;
const MAX_STEPS = 12;
function factsLine(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` (${(0,format/* usd */.dR)(view.estimatedCostUsd)} estimated)` : '';
    return [
        `**${(0,format/* usd */.dR)((0,call/* dollarsOf */.B)(view))}**${estimated} of ${(0,format/* usd */.dR)(view.loop.rails.maxCostUsd)}`,
        (0,format/* plural */.LS)(view.iterations, 'iteration'),
        (0,format/* duration */.p0)(view.workedMs),
        `${(0,format/* plural */.LS)(view.filesChanged.length, 'file')} changed`,
        `${view.status === 'verified' ? 'sealed tree' : 'tree'} ${(0,markdown/* code */.aY)((0,format/* shortHash */.BC)(view.tree))}`,
    ].join(' · ');
}
function gateRequests(view, maxBytes) {
    const requests = view.gates.map(({ node, question, shown }) => (0,markdown/* paragraphs */.qN)(`#### ${(0,markdown/* code */.aY)(node)} asks: ${(0,markdown/* inline */.mG)(question)}`, titledBlocks(shown, maxBytes / view.gates.length)));
    return (0,markdown/* paragraphs */.qN)(...requests);
}
/** Those that did not pass come first, so that a cap never hides one behind a pass. */
function verdictTable({ verdicts, tree }) {
    const rows = verdicts
        .toSorted((a, b) => Number(a.status === 'pass') - Number(b.status === 'pass'))
        .map(({ node, status, evidence, tree: judged }) => [
        (0,markdown/* code */.aY)(node),
        `${marks/* MARKS */.j[status]}&nbsp;${status}${judged === tree ? '' : ', on an earlier tree'}`,
        (0,markdown/* inline */.mG)(evidence, 160),
    ]);
    return cappedTable(['Check', 'Verdict', 'Evidence'], rows);
}
function gapList(view) {
    const items = view.gaps.map(({ node, gap }) => `${(0,markdown/* code */.aY)(node)}: ${(0,markdown/* inline */.mG)(gap)}`);
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Gaps**', (0,markdown/* bullets */.e5)(items));
}
const findingsOf = (view) => view.verdicts.flatMap(({ node, findings }) => findings.map((finding) => ({ ...finding, node })));
function findingList(all, idOf) {
    const items = all.map((finding) => {
        const { severity, path, line, title, message } = finding;
        const place = path && (0,markdown/* code */.aY)(line === undefined ? path : `${path}:${line}`);
        const id = idOf?.(finding);
        const text = (0,markdown/* inline */.mG)(title ? `${title}: ${message}` : message);
        return [`**${severity}**`, place, text, id && `(id ${(0,markdown/* code */.aY)(id)})`].filter(Boolean).join(' ');
    });
    return items.length === 0 ? '' : (0,markdown/* paragraphs */.qN)('**Findings**', (0,markdown/* bullets */.e5)((0,lists/* unique */.A)(items)));
}
/** The latest ones, when there are many. */
function iterationTable({ turns }) {
    const all = [...(0,groups/* groupBy */.$)(turns, ({ iteration }) => iteration)];
    const rows = all
        .slice(-MAX_ROWS)
        .map(([iteration, own]) => [
        iteration === 0 ? 'precheck' : String(iteration),
        chain(own.flatMap(stepsOf)),
        (0,format/* usd */.dR)((0,lists/* sumOf */.X)(own, ({ costUsd }) => costUsd)),
    ]);
    const earlier = all.length - rows.length;
    return (0,markdown/* paragraphs */.qN)(earlier > 0 && `_${(0,format/* plural */.LS)(earlier, 'earlier iteration')} left out._`, cappedTable(['Iteration', 'Steps', 'Cost'], rows));
}
function chain(steps) {
    const more = steps.length > MAX_STEPS ? [`${steps.length - MAX_STEPS} more`] : [];
    return [...steps.slice(0, MAX_STEPS), ...more].join(' → ');
}
/** A node's turn, or the guards that objected to one. */
function stepsOf({ kind, node, status, verdicts }) {
    const objections = verdicts.filter((verdict) => verdict.status !== 'pass');
    const steps = kind === 'node' ? [{ node, status }] : objections;
    return steps.map((step) => `${(0,markdown/* code */.aY)(step.node)} ${step.status}`);
}
function spendTable({ spend }) {
    const rows = spend.map(({ agent, model, costUsd, estimatedCostUsd, tokens }) => [
        (0,markdown/* code */.aY)(model === undefined ? agent : `${agent} (${model})`),
        (0,format/* usd */.dR)(costUsd),
        (0,format/* usd */.dR)(estimatedCostUsd),
        tokens.toLocaleString('en'),
    ]);
    return cappedTable(['Agent', 'Reported', 'Estimated', 'Tokens'], rows);
}
function evidenceBlocks(view, maxBytes) {
    const blocks = view.verdicts.map(({ node, status, evidence }) => ({
        title: `${node}: ${status}`,
        text: evidence,
    }));
    return titledBlocks(view.output ? [...blocks, { title: 'output', text: view.output }] : blocks, maxBytes);
}
function cappedTable(header, rows) {
    if (rows.length === 0)
        return '';
    const more = rows.length > MAX_ROWS && `_${rows.length - MAX_ROWS} more are left out._`;
    return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(header, rows.slice(0, MAX_ROWS)), more);
}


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

/***/ 86590:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 23667:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fitSections)
/* harmony export */ });
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86590);


const NOTE_BYTES = 400;
/** Joins the sections that fit in `maxBytes`, earlier ones first, and names those that did not. */
function fitSections(sections, maxBytes) {
    const kept = [];
    const dropped = [];
    let room = maxBytes - NOTE_BYTES;
    for (const { name, markdown } of sections.filter((section) => section.markdown !== '')) {
        const size = Buffer.byteLength(`${markdown}\n\n`);
        if (size > room) {
            dropped.push(name);
        }
        else {
            kept.push(markdown);
            room -= size;
        }
    }
    const note = dropped.length > 0 && `_Left out to fit the size limit: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(dropped)}._`;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(...kept, note);
}


/***/ }),

/***/ 40244:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   p: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item with each key. */
function uniqueBy(items, keyOf) {
    return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
}


/***/ }),

/***/ 3133:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   lx: () => (/* binding */ repositoryMissing),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56261);






const TIMEOUT_MS = 15 * _values_time_js__WEBPACK_IMPORTED_MODULE_5__/* .MINUTE_MS */ .kg;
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
        let size = 0;
        let stderr = '';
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
    if (/No space left|Disk quota|File too large/.test(stderr)) {
        return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`);
    }
    if (/invalid object \d+|bad (tree )?object/.test(stderr))
        return repositoryMissing(problem);
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
function repositoryMissing(detail) {
    return new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('repository-missing', `The repository's history is gone or was replaced (${detail}). Put .git back, from a new clone if need be.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 34969:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0) {
        return undefined;
    }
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
