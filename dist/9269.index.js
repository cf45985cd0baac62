export const id = 9269;
export const ids = [9269];
export const modules = {

/***/ 77250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_queue)
});

// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/loopfile/document/problem.ts
var problem = __webpack_require__(55595);
// EXTERNAL MODULE: ./src/queue/file/load.ts + 4 modules
var load = __webpack_require__(16875);
// EXTERNAL MODULE: ./src/queue/local/branches.ts
var local_branches = __webpack_require__(75455);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/ledger/lock.ts
var ledger_lock = __webpack_require__(97154);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/queue/answers.ts
var answers = __webpack_require__(77832);
// EXTERNAL MODULE: ./src/queue/conflicts.ts
var queue_conflicts = __webpack_require__(34252);
// EXTERNAL MODULE: ./src/queue/next-step.ts
var next_step = __webpack_require__(65929);
// EXTERNAL MODULE: ./src/queue/result.ts
var result = __webpack_require__(87982);
// EXTERNAL MODULE: ./src/queue/work-through.ts
var work_through = __webpack_require__(62090);
// EXTERNAL MODULE: ./src/queue/local/folder.ts
var local_folder = __webpack_require__(85271);
// EXTERNAL MODULE: ./src/queue/item.ts
var queue_item = __webpack_require__(76420);
// EXTERNAL MODULE: ./src/queue/local/past.ts
var local_past = __webpack_require__(16335);
;// CONCATENATED MODULE: ./src/queue/local/plan.ts





/** For each item, the work to do or how it stands without any. It writes nothing. */
async function planLocally(items, folder, { repository, base }, { retry = [], approver }) {
    const branches = await (0,local_branches/* itemBranches */.ce)(repository);
    const stepFor = async (item) => {
        const past = (0,local_past/* pastOf */.C)(folder.item(item.id));
        const commit = branches.get(item.id);
        if (commit)
            return alreadyDone(item, commit, past?.result);
        const asked = retry === true ? past?.result.status === 'halted' : retry.includes(item.id);
        const last = past?.digest === item.digest && !asked ? past.result : undefined;
        if (last?.commit && (await (0,local_branches/* isMerged */.TL)(repository, last.commit, base)))
            return merged(last);
        return (0,next_step/* nextStep */.s)(item, past, { base, retry: asked, answered: approver !== undefined });
    };
    const steps = [];
    for (const item of items)
        steps.push(await stepFor(item));
    const wanted = steps.filter(next_step/* isTask */.I).map(({ item }) => item.id);
    await (0,local_branches/* checkBranchesFree */.bH)(repository, wanted);
    return steps;
}
/** Deleting a branch once it is merged is tidying up, and no wish to pay for the item again. */
function merged(last) {
    const reason = `Its work is merged. \`loopseal queue --retry ${last.id}\` does it again.`;
    return { ...last, cause: 'already-done', reason, branch: null, commit: undefined };
}
function alreadyDone(item, commit, last) {
    const branch = (0,queue_item/* branchFor */.yC)(item.id);
    const reason = `The branch ${branch} exists. Delete it to have the item done again.`;
    const standing = { status: 'verified', cause: 'already-done', reason };
    const known = last?.commit === commit ? last : (0,result/* resultOf */.Bg)(item, standing);
    return { ...known, ...standing, branch, commit };
}

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/run/resume.ts + 2 modules
var resume = __webpack_require__(76074);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var store_folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/queue/checkout.ts
var checkout = __webpack_require__(10907);
// EXTERNAL MODULE: ./src/queue/local/finish.ts
var finish = __webpack_require__(21536);
;// CONCATENATED MODULE: ./src/queue/local/run-item.ts













/** Starts or resumes one item in its own checkout. */
async function runItem(task, folder, site, host) {
    const earlier = task.runId === undefined ? undefined : folder.read();
    const run = (0,local_folder/* runOf */.ng)(earlier);
    if (earlier && run)
        return (0,finish/* finishItem */.D)(folder, earlier, await run_item_resume(task, folder, run, site, host), site.repository);
    const { item, base } = task;
    const { stateDir, repository } = site;
    const runId = `${(0,queue_item/* slug */.yR)(item.id) || 'item'}-${(0,store_folder/* newRunId */.F$)()}`;
    folder.removeCheckouts();
    const cwd = await (0,checkout/* checkOut */.b)(task, folder.checkoutFor(runId), site);
    // Written first, so that the next night finds the run even if this process is killed.
    const record = {
        digest: item.digest,
        issue: item.issue,
        runDir: store_folder/* RunFolder */.E8.of(stateDir, cwd, runId).dir,
        result: { ...(0,result/* resultOf */.Bg)(item, endings/* endings */.V.interrupted('killed')), runId, base },
    };
    folder.write(record);
    const prepare = (workspace) => outliveCheckout(workspace, site);
    const outcome = await (0,start.startRun)({ loop: item.loop, cwd, stateDir, runId, prepare }, host);
    return (0,finish/* finishItem */.D)(folder, record, outcome, repository);
}
async function run_item_resume(task, folder, run, site, host) {
    const root = folder.checkoutFor(run.runId);
    if ((0,external_node_fs_.existsSync)(root))
        return (0,resume/* resumeRun */.Z)({ folder: run }, host);
    // Someone removed the checkout. The run's snapshots bring its files back.
    const restoredPack = await (0,pack/* packTrees */.h)((0,pack/* storedTrees */.d)(run, site.env), (0,read/* readEvents */.wj)(run), `${task.base}^{tree}`);
    return (0,resume/* resumeRun */.Z)({ folder: run, cwd: await (0,checkout/* checkOut */.b)(task, root, site), restoredPack }, host);
}
/** Makes the run's snapshots borrow from the repository alone, since the checkout will be removed. */
function outliveCheckout({ gitDir }, { repository }) {
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'objects/info/alternates'), `${(0,external_node_path_.join)(repository.commonDir, 'objects')}\n`);
    return Promise.resolve({});
}

;// CONCATENATED MODULE: ./src/queue/local/run-queue.ts















const WAITING = {
    status: 'deferred',
    cause: 'waiting',
    reason: 'It has not started yet.',
};
/** Works through a queue on this machine. Of the user's repository, only new branches are written. */
async function runQueue(queue, host) {
    const { cwd, env, stateDir, signal } = host;
    const start = await (0,local_branches/* startingPoint */.jb)(cwd, env);
    const folder = local_folder/* QueueFolder */.cZ.of(stateDir, cwd);
    const release = lockQueue(folder, host);
    try {
        const steps = await planLocally(queue.items, folder, start, host);
        const standing = steps.map((step) => ((0,next_step/* isTask */.I)(step) ? (0,result/* resultOf */.Bg)(step.item, WAITING) : step));
        const byId = new Map(standing.map((result) => [result.id, result]));
        const { path: file, budgetUsd, concurrency } = queue;
        folder.write({ cwd, file, budgetUsd, items: standing });
        const site = { repository: start.repository, env, signal, stateDir };
        const work = (task, meter) => runItem(task, folder.item(task.item.id), site, {
            env,
            signal,
            answerGate: (0,answers/* answerAtOnce */.P)({}, host.approver),
            onEvent(event) {
                meter(event);
                host.onEvent(task.item.id, event);
            },
        });
        const onResult = (result) => {
            byId.set(result.id, result);
            host.onResult(result);
        };
        await (0,work_through/* workThrough */.H)(steps.filter(next_step/* isTask */.I), { budgetUsd, concurrency, signal, onResult }, work);
        const results = [...byId.values()];
        folder.write({ cwd, file, budgetUsd, items: results });
        const conflicts = await (0,temporary/* withWorkspace */.A)({ cwd, env }, (trees) => (0,queue_conflicts/* findConflicts */.Nk)(results, trees, (commit) => (0,repository/* treeOf */.g7)(start.repository, commit)));
        return { results, conflicts };
    }
    finally {
        release();
    }
}
function lockQueue({ lockDir }, { stateDir, cwd }) {
    (0,external_node_fs_.mkdirSync)((0,local_folder/* queuesDir */.ye)(stateDir), { recursive: true, mode: 0o700 });
    // For whoever puts the state directory inside the workspace.
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)((0,local_folder/* queuesDir */.ye)(stateDir), '.gitignore'), '*\n');
    const lock = (0,ledger_lock/* tryLock */.b)(lockDir);
    if ('release' in lock)
        return lock.release;
    throw new refusal/* Refusal */.P('locked', `A queue is already running in ${cwd} (process ${lock.heldBy}). Wait for it to end, or stop it.`);
}

// EXTERNAL MODULE: ./src/text/columns.ts
var columns = __webpack_require__(38528);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/queue/local/text.ts





/** The morning's report, in plain text. */
function nightText({ results, conflicts }, budgetUsd) {
    const rows = results.map((result) => [
        result.status,
        result.id,
        (0,format/* usd */.dR)(result.spentUsd),
        detail(result),
    ]);
    const halted = results.some(({ status, runId }) => status === 'halted' && runId);
    return [
        ...(0,columns/* aligned */.b)(rows),
        '',
        ...(0,queue_conflicts/* conflictWarnings */.cu)(conflicts).map((warning) => `warning: ${warning}`),
        ...(halted
            ? [
                'A halted item waits until it or HEAD changes. `loopseal queue --retry [id]` starts it anew.',
            ]
            : []),
        (0,result/* headline */.Pl)(results, budgetUsd),
    ].join('\n');
}
function detail({ status, cause, branch, reason, runId = '', gaps = [] }) {
    if (branch) {
        const notes = [
            ...(cause === 'already-done' ? ['done earlier'] : []),
            ...(gaps.length > 0 ? [(0,format/* plural */.LS)(gaps.length, 'gap')] : []),
        ];
        return notes.length > 0 ? `${branch} (${notes.join(', ')})` : branch;
    }
    if (status === 'parked')
        return `Answer with \`loopseal resume ${runId} --approve\` or --reject. \`status\` shows what it asks.`;
    return (0,truncate/* oneLine */.TN)(reason, 300) + (runId && status === 'halted' ? ` Run ${runId}` : '');
}

// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/gates.ts
var gates = __webpack_require__(62126);
// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
;// CONCATENATED MODULE: ./src/cli/commands/queue.ts













const queue = {
    define(command) {
        command
            .argument('[file]', 'the queue file; by default queue.yaml')
            .option('--dry-run', 'validate and list the items; start nothing and write nothing')
            .option('-y, --yes', 'approve every gate, those of parked items too')
            .option('--retry [ids...]', 'start these items anew; by default all that halted')
            .option('--budget-usd <dollars>', "replace the file's budget_usd", flags/* positiveNumber */.Ly)
            .option('--concurrency <count>', "replace the file's concurrency", (0,flags/* wholeNumber */.rD)(1));
    },
    async run([path], { dryRun, yes, retry, ...limits }, invocation) {
        const { cwd, env, stateDir, progress } = invocation;
        const loaded = { ...(await withIssues(await (0,load/* loadQueue */.o)({ cwd, path }), invocation)), ...limits };
        for (const warning of loaded.warnings)
            progress((0,problem/* formatWarning */.W3)(warning));
        if (Array.isArray(retry))
            checkIds(retry, loaded);
        if (dryRun)
            return listing(loaded);
        if (await (0,local_branches/* hasUncommittedWork */.R9)((await (0,local_branches/* startingPoint */.jb)(cwd, env)).repository))
            progress('warning: Items start from HEAD, without your uncommitted changes.');
        const night = await (0,signals/* withInterrupts */.$)((signal) => runQueue(loaded, {
            cwd,
            env,
            stateDir,
            signal,
            retry,
            approver: yes ? `${(0,gates/* localUser */.tL)(invocation)} (--yes)` : undefined,
            onEvent: (id, event) => (0,event_lines/* eventLines */.C)(event).forEach((line) => progress(`[${id}] ${line}`)),
            onResult({ id, status, reason, branch }) {
                if (branch !== null || status === 'error')
                    progress(`[${id}] ${reason}`);
            },
        }));
        const { results, conflicts } = night;
        const { budgetUsd = null } = loaded;
        return {
            json: {
                items: results,
                counts: (0,result/* countByStatus */.x7)(results),
                spentUsd: (0,result/* totalSpent */.Jf)(results),
                budgetUsd,
                conflicts: conflicts.found,
            },
            text: nightText(night, loaded.budgetUsd),
            exitCode: results.every(({ status }) => status === 'verified') ? 0 : 2,
        };
    },
};
async function withIssues(written, { cwd, env }) {
    if (!written.issues)
        return written;
    const [{ allItems }, { connectFromClone }] = await Promise.all([
        __webpack_require__.e(/* import() */ 3711).then(__webpack_require__.bind(__webpack_require__, 13711)),
        Promise.all(/* import() */[__webpack_require__.e(2932), __webpack_require__.e(4119), __webpack_require__.e(2197)]).then(__webpack_require__.bind(__webpack_require__, 24578)),
    ]);
    return { ...written, items: await allItems(written, () => connectFromClone(cwd, env)) };
}
function checkIds(given, { path, items }) {
    const ids = items.map(({ id }) => id);
    const unknown = given.find((id) => !ids.includes(id));
    if (unknown !== undefined)
        throw new refusal/* Refusal */.P('usage', `${path} has no item "${unknown}". ${(0,problem/* suggestion */.h)(unknown, ids)}`);
}
function listing({ path, items: all, budgetUsd, concurrency }) {
    const items = all.map(({ id, title, loop, distrust }) => ({
        id,
        title,
        file: loop.files[0],
        maxCostUsd: loop.rails.maxCostUsd,
        distrust,
    }));
    const mostUsd = Math.min(budgetUsd ?? Infinity, items.reduce((sum, item) => sum + item.maxCostUsd, 0));
    const rows = items.map(({ id, title, file = '', maxCostUsd, distrust }) => [
        id,
        file,
        (0,format/* usd */.dR)(maxCostUsd),
        distrust ?? title,
    ]);
    return {
        json: { file: path, items, budgetUsd: budgetUsd ?? null, concurrency },
        text: [
            ...(0,columns/* aligned */.b)(rows),
            `${(0,format/* plural */.LS)(items.length, 'item')}, ${concurrency} at a time, for at most ${(0,format/* usd */.dR)(mostUsd)} a night.`,
        ].join('\n'),
    };
}
/* harmony default export */ const commands_queue = (queue);


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);

/** A parser for commander that accepts whole numbers from `least` up. */
function wholeNumber(least) {
    return (value) => {
        if (/^\d+$/.test(value) && Number(value) >= least)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
/** A parser for a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 62126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ showRequest),
/* harmony export */   U0: () => (/* binding */ confirmAtTerminal),
/* harmony export */   VF: () => (/* binding */ gateAnswerer),
/* harmony export */   tL: () => (/* binding */ localUser)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);
/* harmony import */ var _run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51543);



/** There is one terminal, and gates may be reached together. */
const oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(1);
const prompting = (screen, prompt) => oneAtATime(() => screen.lend(prompt));
const localUser = ({ env }) => env.USER ?? env.LOGNAME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
/** Answers from the flags, or else from the terminal or another process, or else nothing. */
function gateAnswerer(invocation, screen, { yes, answers, ui }) {
    return async (request, { signal, timed, run }) => {
        const given = answers?.get(request.id) ??
            (yes ? { approved: true, by: `${localUser(invocation)} (--yes)` } : undefined);
        if (given)
            return given;
        const posted = () => (0,_run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitAnswer */ .r)(run.folder, request.id, signal);
        if (invocation.interactive)
            return Promise.race([
                posted(),
                prompting(screen, () => askAtTerminal(invocation, request, signal)),
            ]);
        screen.print(showRequest(request));
        return timed || ui ? posted() : undefined;
    };
}
function showRequest({ node, question, shown }) {
    return [
        ...shown.map(({ title, text }) => `── ${title}\n${text.trimEnd()}`),
        `── ${node}: ${question}`,
    ].join('\n\n');
}
async function askAtTerminal(invocation, request, signal) {
    if (signal.aborted)
        return undefined;
    const { isCancel, select, text } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    const by = localUser(invocation);
    const terminal = { signal, output: process.stderr };
    invocation.progress(showRequest(request));
    const choice = await select({
        ...terminal,
        message: 'Your answer',
        // The first is what a stray Enter picks, so it must not approve.
        options: [
            { value: 'park', label: 'Decide later' },
            { value: 'approve', label: 'Approve' },
            { value: 'reject', label: 'Reject' },
        ],
    });
    if (choice === 'approve')
        return { approved: true, by };
    if (choice !== 'reject')
        return undefined;
    const feedback = await text({
        ...terminal,
        message: 'What should change? Leave it empty to halt the run.',
    });
    return isCancel(feedback) ? undefined : { approved: false, by, feedback };
}
function confirmAtTerminal(invocation, screen, question) {
    return prompting(screen, async () => {
        const { confirm } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
        invocation.progress(question);
        return ((await confirm({ message: 'Allow it?', initialValue: false, output: process.stderr })) ===
            true);
    });
}


/***/ }),

/***/ 43563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Turns the signals that would end this process into an abort, so that `work` can wind down. */
async function withInterrupts(work) {
    const controller = new AbortController();
    const abort = () => controller.abort('cancelled');
    for (const name of SIGNALS)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, abort);
    }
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

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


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

/***/ 96624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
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

/***/ 77832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ answerAtOnce)
/* harmony export */ });
/** Never waits, even with a `gate_timeout`: a gate must not hold up the other items. */
function answerAtOnce(answers, approver) {
    const unused = new Map(Object.entries(answers));
    return ({ id }) => {
        const answer = unused.get(id);
        // The same work, shown again after its feedback, is a new question.
        if (answer?.approved === false)
            unused.delete(id);
        return Promise.resolve(answer ?? (approver === undefined ? undefined : { approved: true, by: approver }));
    };
}


/***/ }),

/***/ 10907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ checkOut)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25820);
/* harmony import */ var _run_environments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12923);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53326);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23377);
/* harmony import */ var _workspace_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3133);
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40905);
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8568);










/**
 * Checks out a task's base in `root`, runs `setup`, and gives the working directory. Unlike a git
 * worktree, it shares no ref, stash, hook or remote with the repository: it only borrows objects.
 */
async function checkOut({ item, base }, root, site) {
    const { repository, env } = site;
    const [gitDir, cwd] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, repository.prefix)];
    const git = repository.git.with({}, root);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(root, { recursive: true, force: true });
    await (0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_7__/* .createPrivateGitDir */ .fM)(gitDir, repository, env);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'index'), { force: true });
    const shallow = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'shallow');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow'));
    await git.run(['reset', '-q', '--hard', base]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(cwd, { recursive: true });
    if (!item.loop.setup)
        return cwd;
    await setUp(item.loop, item.loop.setup, cwd, site);
    // What setup made stays for the run to use, and is no part of the work.
    await git.run(['reset', '-q', '--hard', base]);
    const made = await git.fields(['ls-files', '-z', '--others', '--exclude-standard']);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/exclude'), made.map(_workspace_git_js__WEBPACK_IMPORTED_MODULE_6__/* .fieldToText */ .lq).map(_workspace_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .excludePattern */ .n).join(''));
    return cwd;
}
async function setUp(loop, setup, cwd, { env, signal }) {
    const environments = (0,_run_environments_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentsFor */ .SL)(loop, env);
    const { ending, output } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)({
        ...(0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .inShell */ .wp)(setup.run),
        cwd,
        env: { ...(0,_run_environments_js__WEBPACK_IMPORTED_MODULE_4__/* .inputVariables */ .kN)(loop), ...environments.for(setup.env) },
        timeoutMs: setup.timeoutMs,
        signal,
    });
    if (ending.kind === 'exited' && ending.code === 0)
        return;
    if (ending.kind === 'aborted')
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('cancelled', 'The queue was stopped during `setup`. It goes on next time.');
    const said = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)((0,_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactor */ .$)(environments.secrets())(output), 2000, 0).trim();
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('setup-failed', `\`${setup.run}\` ${ending.kind === 'timed-out' ? 'timed out' : 'failed'}. Correct \`setup\` so that it works in a fresh clone.\n${said}`.trim());
}


/***/ }),

/***/ 34252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ findConflicts),
/* harmony export */   cu: () => (/* binding */ conflictWarnings)
/* harmony export */ });
/* unused harmony export MAX_PAIRS */
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98488);

/** Each costs a trial merge, and a thousand items that edit one file make half a million pairs. */
const MAX_PAIRS = 100;
/** @param treeOf Undefined for a commit that is gone. */
async function findConflicts(results, trees, treeOf) {
    const pairs = overlappingPairs(results.filter(isDelivered));
    const found = [];
    for (const [first, second] of pairs.slice(0, MAX_PAIRS)) {
        const [base, ours, theirs] = await Promise.all([second.base, first.commit, second.commit].map(treeOf));
        if (!base || !ours || !theirs)
            continue;
        const merge = await trees.merge(base, ours, theirs);
        // Items from different nights also differ by what was committed in between.
        const files = 'conflicts' in merge
            ? merge.conflicts.filter((file) => first.filesChanged.includes(file))
            : [];
        if (files.length > 0)
            found.push({ items: [first.id, second.id], files });
    }
    return { found, incomplete: pairs.length > MAX_PAIRS };
}
function conflictWarnings({ found, incomplete }) {
    return [
        ...found.map(({ items: [first, second], files }) => `${first} and ${second} conflict in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .shortList */ .pg)(files, 3)}. Once one is merged, the other needs a rebase.`),
        ...(incomplete
            ? [
                `Of the items that change the same files, only ${MAX_PAIRS} pairs were tried for conflicts.`,
            ]
            : []),
    ];
}
const isDelivered = (result) => Boolean(result.commit && result.base && result.filesChanged);
/** Pairs that change a common file and of which one is new. It stops one past the limit. */
function overlappingPairs(results) {
    const newByFile = new Map();
    const pairs = [];
    for (const result of [
        ...results.filter(({ ran }) => ran),
        ...results.filter(({ ran }) => !ran),
    ]) {
        const others = new Set(result.filesChanged.flatMap((file) => newByFile.get(file) ?? []));
        for (const other of others)
            if (pairs.push([other, result]) > MAX_PAIRS)
                return pairs;
        for (const file of result.ran ? result.filesChanged : [])
            newByFile.set(file, [...(newByFile.get(file) ?? []), result]);
    }
    return pairs;
}


/***/ }),

/***/ 16335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ pastOf)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43568);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70582);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87982);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85271);





/** How an item stands now. Its run may have been resumed by hand, or killed, since the record was written. */
function pastOf(folder) {
    const record = folder.read();
    const run = (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .runOf */ .ng)(record);
    if (!record || record.result.status === 'verified')
        return record;
    const { digest, result: recorded } = record;
    // A halt is remembered without its run. Anything else then has nothing to go on from.
    if (!run)
        return recorded.status === 'halted' ? record : undefined;
    try {
        const view = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readView */ .Ml)(run);
        const result = (0,_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOfRun */ .c6)(recorded, view, recorded.base ?? '');
        return {
            digest,
            leftUsd: view.loop.rails.maxCostUsd - (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_4__/* .dollarsOf */ .B)(view),
            result: result.status === 'verified' ? (0,_result_js__WEBPACK_IMPORTED_MODULE_3__/* .undelivered */ .oQ)(result, 'Run the queue again.') : result,
        };
    }
    catch (error) {
        const { code: cause, message: reason } = (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .asRefusal */ .Zd)(error);
        return { digest, result: { ...recorded, status: 'error', cause, reason } };
    }
}


/***/ }),

/***/ 88995:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ spendIn),
/* harmony export */   v: () => (/* binding */ SpendTally)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43568);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93098);


const DIMENSIONS = ['loop', 'agent', 'model', 'day'];
const spendIn = (event) => event.type === 'spent' ? [event.spend] : event.type === 'call-finished' ? event.spend : [];
const nothing = () => ({ costUsd: 0, estimatedCostUsd: 0, tokens: 0 });
/** Adds up runs one at a time, so that only one ledger is in memory. */
class SpendTally {
    firstDay;
    total = nothing();
    /** Those that made a call in the period. */
    runs = 0;
    amounts = {
        loop: new Map(),
        agent: new Map(),
        model: new Map(),
        day: new Map(),
    };
    /** @param firstDay As `2026-01-31`, in UTC. Earlier calls are left out. */
    constructor(firstDay = '') {
        this.firstDay = firstDay;
    }
    add(events) {
        const [start] = events;
        if (start?.type !== 'run-started')
            return;
        const { name: loop, agents } = start.loop;
        const charges = events
            .filter(({ at }) => at >= this.firstDay)
            .flatMap((event) => spendIn(event).map((spend) => ({ day: event.at.slice(0, 10), spend })));
        if (charges.length > 0)
            this.runs++;
        for (const { day, spend } of charges) {
            const { agent } = spend;
            const model = spend.model ?? agents[agent]?.model ?? `(${agents[agent]?.adapter ?? 'unknown'})`;
            const names = { loop, agent, model, day };
            charge(this.total, spend);
            for (const dimension of DIMENSIONS) {
                const amounts = this.amounts[dimension];
                amounts.set(names[dimension], charge(amounts.get(names[dimension]) ?? nothing(), spend));
            }
        }
    }
    /** Days in order, and the rest with the dearest first. */
    by(dimension) {
        return [...this.amounts[dimension]].sort(([nameA, a], [nameB, b]) => dimension === 'day' ? nameA.localeCompare(nameB) : (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsOf */ .B)(b) - (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsOf */ .B)(a));
    }
}
function charge(amount, spend) {
    amount.costUsd = (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .W)(amount.costUsd + spend.costUsd);
    amount.estimatedCostUsd = (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .rounded */ .W)(amount.estimatedCostUsd + spend.estimatedCostUsd);
    amount.tokens += spend.inputTokens + spend.outputTokens;
    return amount;
}


/***/ }),

/***/ 62090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ workThrough)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43568);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12926);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87982);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88995);






/** Pauses that the next item would run into as well. */
const PROVIDER_CAUSES = ['quota', 'rate-limit', 'credentials'];
/**
 * Starts tasks in order, each once the budget covers all that it may spend. What a task leaves
 * unspent goes to those after it, and one that still does not fit is deferred.
 */
async function workThrough(tasks, shift, work) {
    const { concurrency, signal, onResult } = shift;
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const running = new Set();
    let leftUsd = shift.budgetUsd ?? Infinity;
    let limited;
    const mustWait = (task) => running.size >= concurrency || (running.size > 0 && !(0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .fits */ .l)(task, leftUsd));
    const obstacleTo = (task) => signal.aborted
        ? stopped(signal)
        : (limited ?? ((0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .fits */ .l)(task, leftUsd) ? undefined : (0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .overBudget */ .q)(task, leftUsd)));
    for (const task of tasks) {
        while (mustWait(task))
            await Promise.race(running);
        const obstacle = obstacleTo(task);
        if (obstacle) {
            onResult((0,_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOf */ .Bg)(task.item, obstacle));
            continue;
        }
        leftUsd -= task.needUsd;
        const done = attempt(task, work).then((result) => {
            leftUsd += task.needUsd - result.spentUsd;
            limited ??= providerLimit(result);
            running.delete(done);
            onResult(result);
        });
        running.add(done);
    }
    await Promise.all(running);
}
async function attempt(task, work) {
    let spentUsd = 0;
    const meter = (event) => {
        for (const spend of (0,_spend_js__WEBPACK_IMPORTED_MODULE_4__/* .spendIn */ .o)(event))
            spentUsd += (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_5__/* .dollarsOf */ .B)(spend);
    };
    const result = await work(task, meter).catch((error) => {
        const { code: cause, message: reason } = (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .asRefusal */ .Zd)(error);
        const { item, runId, base } = task;
        const status = cause === 'cancelled' ? 'paused' : 'error';
        return { ...(0,_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOf */ .Bg)(item, { status, cause, reason }), runId, base };
    });
    return { ...result, spentUsd, ran: true };
}
function providerLimit({ id, status, cause }) {
    if (status !== 'paused' || !PROVIDER_CAUSES.includes(cause))
        return undefined;
    const reason = `The queue paused when the provider turned ${id} away (${cause}). It goes on next time.`;
    return { status: 'deferred', cause, reason };
}
function stopped({ reason }) {
    const cause = typeof reason === 'string' ? reason : 'cancelled';
    return {
        status: 'deferred',
        cause,
        reason: `The queue was stopped first (${cause}). It goes on next time.`,
    };
}


/***/ }),

/***/ 24692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ eventLines)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43568);
/* harmony import */ var _engine_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59605);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);





/** What an event means to a person: usually one line, and none for bookkeeping. */
function eventLines(event) {
    return describe(event).map((line) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(line), 300));
}
function describe(event) {
    switch (event.type) {
        case 'run-started':
            return [`${event.loop.name}: run ${event.runId}`];
        case 'run-resumed':
            return [event.restored ? 'resumed from a checkpoint' : 'resumed', ...putBack(event.undone)];
        case 'job-started':
            return event.job.kind === 'node' ? [`${event.job.node}: started`] : [];
        case 'call-finished': {
            const cost = event.spend.reduce((sum, part) => sum + (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_2__/* .dollarsOf */ .B)(part), 0);
            const note = [event.ending, cost > 0 && (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .usd */ .dR)(cost), event.message].filter(Boolean).join(', ');
            return event.ending === 'replied' && cost === 0 ? [] : [`${event.node}: call ${note}`];
        }
        case 'gate-asked':
            return [`${event.request.node}: asks "${event.request.question}"`];
        case 'node-finished':
            return [
                `${event.node}: ${event.result.status}${event.result.reused ? ' (reused)' : ''}. ${event.result.evidence}`,
            ];
        case 'merged':
            return [`${event.node}: ${event.conflict ?? 'merged'}`];
        case 'inspected':
        case 'sealed':
            return [
                ...event.verdicts.map(({ node, status, evidence }) => `${node}: ${status}. ${evidence}`),
                ...('undone' in event ? putBack(event.undone) : []),
            ];
        case 'synced':
            return putBack(event.undone);
        case 'job-parked':
            return [`${(0,_engine_events_js__WEBPACK_IMPORTED_MODULE_4__/* .jobKey */ .t)(event.job)}: parked`];
        case 'job-dropped':
            return event.job.kind === 'node'
                ? [`${event.job.node}: ${event.crowded ? 'will run again, alone' : 'stopped'}`]
                : [];
        case 'plan-returned':
            return [`the plan goes back to ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(event.feedback.map(({ node }) => node))}`];
        case 'iteration-started':
            return [`iteration ${event.iteration}${event.replan ? ', with a new approach' : ''}`];
        case 'graph-joined':
            return [`the graph from ${event.planner} has joined the run`];
        case 'notice':
            return [event.text];
        case 'run-ended':
            return [`${event.ending.status} (${event.ending.cause})`];
        case 'call-started':
        case 'spent':
        case 'baseline-taken':
            return [];
    }
}
function putBack(undone) {
    return undone
        ? [
            `put back ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(undone.paths, 5)}; snapshot ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(undone.tree)} keeps what was there`,
        ]
        : [];
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rounded),
/* harmony export */   f: () => (/* binding */ spendByAgent)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const rounded = (usd) => Number(usd.toFixed(9));
/** In the order in which they first spent. */
function spendByAgent(turns) {
    const totals = new Map();
    for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: rounded((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: rounded((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);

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
        spend: (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .f)(view.turns),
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

/***/ 51543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer),
/* harmony export */   r: () => (/* binding */ awaitAnswer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);



const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(answer));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
}


/***/ }),

/***/ 91001:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeStart: () => (/* binding */ describeStart),
/* harmony export */   startRun: () => (/* binding */ startRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61599);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89451);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30444);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90231);











/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
async function startRun(request, host) {
    const { loop, cwd } = request;
    const folder = _store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .RunFolder */ .E8.of(request.stateDir, cwd, request.runId ?? (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .newRunId */ .F$)());
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_7__/* .preflight */ .Mz)(loop, cwd, host.env);
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_10__/* .lockRun */ .x)(folder);
    let ledger;
    try {
        const opened = (ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc(folder.ledgerFile, host.ledgerKey));
        if (opened.records.length > 0) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('run-exists', `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`);
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.gitDir, { recursive: true, force: true });
        return await (0,_hold_js__WEBPACK_IMPORTED_MODULE_6__/* .holdWorkspace */ .V)({ folder, loop, cwd, env: host.env, omit: request.omit }, async (workspace) => {
            const prepared = await request.prepare?.(workspace, folder);
            const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
            const run = new _run_js__WEBPACK_IMPORTED_MODULE_8__/* .Run */ .K((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .initialState */ .ue)(start), folder, workspace, host, opened);
            run.record({ type: 'run-started', ...start });
            return (0,_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .runToEnd */ .c)(run);
        });
    }
    finally {
        release();
        if (ledger?.records.length === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.dir, { recursive: true, force: true });
    }
}
async function describeStart(request, workspace, runId) {
    const { loop, base, goal, title, earlierFindings } = request;
    const { repository, cwd, prefix } = workspace;
    const baseTree = await workspace.snapshot();
    let changeBase = baseTree;
    if (base !== undefined)
        changeBase = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .forkPointTree */ .to)(repository, base);
    else if ((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isReview */ .zN)(loop) && !(0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .plansItself */ .OW)(loop))
        changeBase = await workspace.headTree();
    return { runId, loop, baseTree, changeBase, cwd, prefix, goal, title, earlierFindings };
}


/***/ }),

/***/ 38528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ aligned)
/* harmony export */ });
/** Lines whose cells line up in columns. The last cell of a row is never padded. */
function aligned(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
    return rows.map((row) => line(row).trimEnd());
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

/***/ 60613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}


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


/***/ })

};
