export const id = 4572;
export const ids = [4572];
export const modules = {

/***/ 6632:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
// EXTERNAL MODULE: ./src/queue/conflicts.ts
var queue_conflicts = __webpack_require__(34252);
// EXTERNAL MODULE: ./src/queue/result.ts
var result = __webpack_require__(87982);
// EXTERNAL MODULE: ./src/queue/work/answers.ts
var answers = __webpack_require__(66790);
// EXTERNAL MODULE: ./src/queue/work/next-step.ts
var next_step = __webpack_require__(16667);
// EXTERNAL MODULE: ./src/queue/work/work-through.ts
var work_through = __webpack_require__(66988);
// EXTERNAL MODULE: ./src/queue/local/folder.ts
var local_folder = __webpack_require__(85271);
// EXTERNAL MODULE: ./src/queue/item.ts
var queue_item = __webpack_require__(76420);
// EXTERNAL MODULE: ./src/queue/local/last-attempt.ts
var last_attempt = __webpack_require__(13295);
;// CONCATENATED MODULE: ./src/queue/local/plan.ts





/** What to do with each item. It writes nothing. */
async function planLocally(items, folder, { repository, base }, { retry: toRetry = [], approver }) {
    const branches = await (0,local_branches/* itemBranches */.ce)(repository);
    const stepFor = async (item) => {
        const last = (0,last_attempt/* lastAttemptOf */.l)(folder.item(item.id));
        const commit = branches.get(item.id);
        if (commit)
            return (0,next_step/* skip */.iv)(alreadyDone(item, commit, last?.result));
        const retry = toRetry === true ? last?.result.status === 'halted' : toRetry.includes(item.id);
        const known = last?.digest === item.digest && !retry ? last.result : undefined;
        if (known?.commit && (await (0,local_branches/* isMerged */.TL)(repository, known.commit, base))) {
            return (0,next_step/* skip */.iv)(merged(known));
        }
        return (0,next_step/* nextStep */.sk)(item, last, { base, retry, answered: approver !== undefined });
    };
    const steps = [];
    for (const item of items)
        steps.push(await stepFor(item));
    const idsToRun = (0,next_step/* tasksIn */.uv)(steps).map(({ item }) => item.id);
    await (0,local_branches/* checkBranchesFree */.bH)(repository, idsToRun);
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
    const ending = { status: 'verified', cause: 'already-done', reason };
    const known = last?.commit === commit ? last : (0,result/* resultOf */.Bg)(item, ending);
    return { ...known, ...ending, branch, commit };
}

// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/run/resume.ts
var resume = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var store_folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/queue/work/checkout.ts
var checkout = __webpack_require__(12849);
// EXTERNAL MODULE: ./src/queue/local/finish.ts
var finish = __webpack_require__(21536);
;// CONCATENATED MODULE: ./src/queue/local/run-item.ts













/** Starts or resumes one item in its own checkout. */
async function runItem(task, folder, context, host) {
    const earlier = task.runId === undefined ? undefined : folder.read();
    const run = (0,local_folder/* runOf */.ng)(earlier);
    if (earlier && run) {
        const request = await resumeRequest(task, folder, run, context);
        return (0,finish/* finishItem */.D)(folder, earlier, await (0,resume/* resumeRun */.Z)(request, host), context.repository);
    }
    const { item, base } = task;
    const { stateDir, repository } = context;
    const runId = `${(0,queue_item/* slug */.yR)(item.id) || 'item'}-${(0,store_folder/* newRunId */.F$)()}`;
    folder.removeCheckouts();
    const cwd = await (0,checkout/* checkOut */.b)(task, folder.checkoutFor(runId), context);
    // Written first, so that the next night finds the run even if this process is killed.
    const record = {
        digest: item.digest,
        issue: item.issue,
        runDir: store_folder/* RunFolder */.E8.of(stateDir, cwd, runId).dir,
        result: { ...(0,result/* resultOf */.Bg)(item, endings/* endings */.V.interrupted('killed')), runId, base },
    };
    folder.write(record);
    const prepare = (workspace) => borrowFromRepository(workspace, context);
    const outcome = await (0,start/* startRun */.A)({ loop: item.loop, cwd, stateDir, runId, prepare }, host);
    return (0,finish/* finishItem */.D)(folder, record, outcome, repository);
}
async function resumeRequest(task, folder, run, context) {
    const root = folder.checkoutFor(run.runId);
    if ((0,external_node_fs_.existsSync)(root))
        return { folder: run };
    // Someone removed the checkout. The run's snapshots bring its files back.
    const restoredPack = await (0,pack/* packTrees */.hk)((0,pack/* storedTrees */.d5)(run, context.env), (0,read/* readEvents */.wj)(run), `${task.base}^{tree}`);
    return { folder: run, cwd: await (0,checkout/* checkOut */.b)(task, root, context), restoredPack };
}
/** Makes the run's snapshots borrow from the repository alone, since the checkout will be removed. */
function borrowFromRepository({ gitDir }, { repository }) {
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
        const initial = steps.map((step) => step.kind === 'run' ? (0,result/* resultOf */.Bg)(step.task.item, WAITING) : step.result);
        const byId = new Map(initial.map((result) => [result.id, result]));
        const { path: file, budgetUsd, concurrency } = queue;
        folder.write({ cwd, file, budgetUsd, items: initial });
        const context = { repository: start.repository, env, signal, stateDir };
        const work = (task, meter) => runItem(task, folder.item(task.item.id), context, {
            env,
            signal,
            answerGate: (0,answers/* answerWithoutWaiting */.m)({}, host.approver),
            onEvent(event) {
                meter(event);
                host.onEvent(task.item.id, event);
            },
        });
        const onResult = (result) => {
            byId.set(result.id, result);
            host.onResult(result);
        };
        await (0,work_through/* workThrough */.H)((0,next_step/* tasksIn */.uv)(steps), { budgetUsd, concurrency, signal, onResult }, work);
        const results = [...byId.values()];
        folder.write({ cwd, file, budgetUsd, items: results });
        const conflicts = await (0,temporary/* withWorkspace */.A)({ cwd, env }, (trees) => (0,queue_conflicts/* findConflicts */.N)(results, trees, (commit) => (0,repository/* treeOf */.g7)(start.repository, commit)));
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
    if (lock.kind === 'taken')
        return lock.release;
    throw new refusal/* Refusal */.P('locked', `A queue is already running in ${cwd} (process ${lock.heldBy}). Wait for it to end, or stop it.`);
}

// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/cli/flags/parsers.ts
var parsers = __webpack_require__(91466);
// EXTERNAL MODULE: ./src/cli/hosting/user.ts
var user = __webpack_require__(24088);
// EXTERNAL MODULE: ./src/text/columns.ts
var columns = __webpack_require__(38528);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/cli/queue/night-text.ts





const HOW_TO_RETRY = 'A halted item waits until it or HEAD changes. `loopseal queue --retry [id]` starts it anew.';
/** A line for each item, and the totals. */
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
        ...(0,queue_conflicts/* conflictWarnings */.c)(conflicts).map((warning) => `warning: ${warning}`),
        ...(halted ? [HOW_TO_RETRY] : []),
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
    if (status === 'parked') {
        return `Answer with \`loopseal resume ${runId} --approve\` or --reject. \`status\` shows what it asks.`;
    }
    return (0,truncate/* oneLine */.TN)(reason, 300) + (runId && status === 'halted' ? ` Run ${runId}` : '');
}

// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
;// CONCATENATED MODULE: ./src/cli/queue/replies.ts





/** What a queue would do, for a dry run. */
function listingReply(queue) {
    const { path, budgetUsd, concurrency } = queue;
    const items = queue.items.map(({ id, title, loop, distrust }) => ({
        id,
        title,
        file: loop.files[0],
        maxCostUsd: loop.rails.maxCostUsd,
        distrust,
    }));
    const itemsUsd = (0,lists/* sumOf */.X)(items, ({ maxCostUsd }) => maxCostUsd);
    const mostUsd = Math.min(budgetUsd ?? Infinity, itemsUsd);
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
function nightReply(night, { budgetUsd }) {
    const { results, conflicts } = night;
    return {
        json: {
            items: results,
            counts: (0,result/* countByStatus */.x7)(results),
            spentUsd: (0,result/* totalSpent */.Jf)(results),
            budgetUsd: budgetUsd ?? null,
            conflicts: conflicts.found,
        },
        text: nightText(night, budgetUsd),
        exitCode: results.every(({ status }) => status === 'verified') ? 0 : 2,
    };
}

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
            .option('--budget-usd <dollars>', "replace the file's budget_usd", parsers/* positiveNumber */.Ly)
            .option('--concurrency <count>', "replace the file's concurrency", (0,parsers/* wholeNumber */.rD)(1));
    },
    async run([path], { dryRun, yes, retry, ...limits }, invocation) {
        const { cwd, env, stateDir, progress } = invocation;
        const written = await (0,load/* loadQueue */.o)({ cwd, path });
        const loaded = { ...(await withIssues(written, invocation)), ...limits };
        for (const warning of loaded.warnings)
            progress((0,problem/* formatWarning */.W3)(warning));
        if (Array.isArray(retry))
            refuseUnknownItems(retry, loaded);
        if (dryRun)
            return listingReply(loaded);
        const { repository } = await (0,local_branches/* startingPoint */.jb)(cwd, env);
        if (await (0,local_branches/* hasUncommittedWork */.R9)(repository)) {
            progress('warning: Items start from HEAD, without your uncommitted changes.');
        }
        const night = await (0,signals/* withInterrupts */.$)((signal) => runQueue(loaded, {
            cwd,
            env,
            stateDir,
            signal,
            retry,
            approver: yes ? (0,user/* blanketApprover */.j)(env) : undefined,
            onEvent: (id, event) => (0,event_lines/* eventLines */.C)(event).forEach((line) => progress(`[${id}] ${line}`)),
            onResult({ id, status, reason, branch }) {
                if (branch !== null || status === 'error')
                    progress(`[${id}] ${reason}`);
            },
        }));
        return nightReply(night, loaded);
    },
};
/** GitHub's client is loaded only for a queue that takes goals from issues. */
async function withIssues(written, { cwd, env }) {
    if (!written.issues)
        return written;
    const [{ allItems }, { connectFromClone }] = await Promise.all([
        __webpack_require__.e(/* import() */ 3711).then(__webpack_require__.bind(__webpack_require__, 13711)),
        Promise.all(/* import() */[__webpack_require__.e(2932), __webpack_require__.e(4119), __webpack_require__.e(4578)]).then(__webpack_require__.bind(__webpack_require__, 24578)),
    ]);
    return { ...written, items: await allItems(written, () => connectFromClone(cwd, env)) };
}
function refuseUnknownItems(given, { path, items }) {
    const ids = items.map(({ id }) => id);
    const unknown = given.find((id) => !ids.includes(id));
    if (unknown === undefined)
        return;
    throw new refusal/* Refusal */.P('usage', `${path} has no item "${unknown}". ${(0,problem/* suggestion */.h)(unknown, ids)}`);
}
/* harmony default export */ const commands_queue = (queue);


/***/ }),

/***/ 91466:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ ageInMs),
/* harmony export */   JX: () => (/* binding */ portNumber),
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56261);
// Turn a flag's text into its value. Commander puts the flag's name in front of each complaint.


const HIGHEST_PORT = 65_535;
function wholeNumber(least) {
    return (value) => {
        const number = Number(value);
        if (/^\d+$/.test(value) && Number.isSafeInteger(number) && number >= least)
            return number;
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
function portNumber(value) {
    if (/^\d+$/.test(value) && Number(value) <= HIGHEST_PORT)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a port up to ${HIGHEST_PORT}, or 0 for any free one.`);
}
/** `7d` or `12h`. A bare number is days. */
function ageInMs(value) {
    const [, count, unit] = /^(\d+)([dh])?$/.exec(value) ?? [];
    if (count === undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give days or hours, such as 7d or 12h.');
    return Number(count) * (unit === 'h' ? _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR_MS */ .iQ : _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
}
/** For a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 24088:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ blanketApprover),
/* harmony export */   t: () => (/* binding */ localUser)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** Who the ledger names as having answered a gate. */
function localUser(env) {
    try {
        return env.USER ?? env.LOGNAME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    }
    catch {
        // A container may run as an id that has no account.
        return 'unknown user';
    }
}
/** `--yes` approves what nobody was shown, and the ledger says so. */
const blanketApprover = (env) => `${localUser(env)} (--yes)`;


/***/ }),

/***/ 43563:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 49823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A file that a person or another program wrote, less its byte-order mark. */
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
const readStored = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;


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

/***/ 58696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
class BoundedOutput {
    head;
    ring;
    headLength = 0;
    ringWritten = 0;
    constructor(maxBytes) {
        this.head = Buffer.allocUnsafe(maxBytes >> 2);
        this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
    }
    push(chunk) {
        let offset = chunk.copy(this.head, this.headLength);
        this.headLength += offset;
        while (offset < chunk.length) {
            const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
            this.ringWritten += copied;
            offset += copied;
        }
    }
    get omittedBytes() {
        return Math.max(0, this.ringWritten - this.ring.length);
    }
    toString() {
        const head = this.head.subarray(0, this.headLength);
        if (this.omittedBytes === 0) {
            return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
        }
        const oldest = this.ringWritten % this.ring.length;
        const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
        // The cuts fall between words, because half of a secret could not be recognised and redacted.
        const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
        const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
        return before + (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .omission */ .qy)(this.omittedBytes) + after;
    }
}


/***/ }),

/***/ 26353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ endRegisteredGroups),
/* harmony export */   fM: () => (/* binding */ registerGroup),
/* harmony export */   i8: () => (/* binding */ signalGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72203);



function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group has ended already.
    }
}
/** Notes a process group on disk, so that it can be ended even if this process is killed. */
function registerGroup(registry, leader) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, `${leader}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader) ?? ''}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Ends the groups that a killed process left running. */
function endRegisteredGroups(registry) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(registry)) {
        const [pid, mark] = name.split('-');
        const leader = Number(pid);
        // A group outlives its leader, and its id is not reused while it has members.
        const current = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader);
        if (leader > 1 && (current === undefined || current === mark))
            signalGroup(leader, 'SIGKILL');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, name), { force: true });
    }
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

/***/ 18626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
class LineSplitter {
    onLine;
    maxBytes;
    pending = [];
    pendingBytes = 0;
    constructor(onLine, maxBytes) {
        this.onLine = onLine;
        this.maxBytes = maxBytes;
    }
    push(chunk) {
        const end = chunk.lastIndexOf(NEWLINE);
        if (end >= 0) {
            this.pending.push(chunk.subarray(0, end));
            this.emit();
        }
        this.pending.push(chunk.subarray(end + 1));
        this.pendingBytes += chunk.length - end - 1;
        if (this.pendingBytes >= this.maxBytes)
            this.emit();
    }
    end() {
        if (this.pendingBytes > 0)
            this.emit();
    }
    emit() {
        const text = Buffer.concat(this.pending).toString();
        this.pending = [];
        this.pendingBytes = 0;
        for (const line of text.split('\n')) {
            this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
        }
    }
}


/***/ }),

/***/ 25820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ exitedCleanly),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   wp: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58696);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18626);






const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Runs a command in its own process group, which never outlives the call. */
async function runProcess(request) {
    const keepBytes = request.keepBytes ?? KEEP_BYTES;
    const kept = { stdout: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes), stderr: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes) };
    const output = new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes);
    const splitters = [];
    const ending = await supervise(request, (child) => {
        for (const stream of ['stdout', 'stderr']) {
            const { onLine } = request;
            const lines = onLine && new _lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g((line) => onLine(line, stream), keepBytes);
            if (lines)
                splitters.push(lines);
            child[stream].on('data', (chunk) => {
                kept[stream].push(chunk);
                output.push(chunk);
                lines?.push(chunk);
            });
        }
        // A child is free to exit without reading its input.
        child.stdin.on('error', () => undefined).end(request.stdin);
    });
    for (const lines of splitters)
        lines.end();
    return {
        ending,
        stdout: kept.stdout.toString(),
        stderr: kept.stderr.toString(),
        output: output.toString(),
        omittedBytes: output.omittedBytes,
    };
}
const exitedCleanly = (ending) => ending.kind === 'exited' && ending.code === 0;
/** The `command` and `args` that run a line of shell. */
function inShell(script) {
    return { command: '/bin/sh', args: ['-c', script] };
}
async function supervise(request, attach) {
    const { command, args, cwd, env, signal, registry } = request;
    if (signal?.aborted)
        return { kind: 'aborted' };
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, { cwd, env, detached: true });
        if (child.pid === undefined)
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    }
    catch (error) {
        return { kind: 'not-started', code: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error), message: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error) };
    }
    const leader = Number(child.pid);
    const timers = [];
    let forced;
    const stop = (ending) => {
        forced ??= ending;
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGTERM');
        timers.push(setTimeout(() => (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL'), GRACE_MS));
    };
    const abort = () => stop({ kind: 'aborted' });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close');
    let unregister;
    try {
        if (registry)
            unregister = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .registerGroup */ .fM)(registry, leader);
        attach(child);
        signal?.addEventListener('abort', abort);
        const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
        timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        return (forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code }));
    }
    finally {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', abort);
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL');
        const drain = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        await closed;
        clearTimeout(drain);
        unregister?.();
    }
}


/***/ }),

/***/ 64848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where `command` is on the environment's PATH. */
function which(command, env, cwd = '.') {
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 34252:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findConflicts),
/* harmony export */   c: () => (/* binding */ conflictWarnings)
/* harmony export */ });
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
        const files = merge.kind === 'conflict'
            ? merge.paths.filter((file) => first.filesChanged.includes(file))
            : [];
        if (files.length > 0)
            found.push({ items: [first.id, second.id], files });
    }
    return { found, incomplete: pairs.length > MAX_PAIRS };
}
function conflictWarnings({ found, incomplete }) {
    const warnings = found.map(({ items: [first, second], files }) => `${first} and ${second} conflict in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .shortList */ .pg)(files, 3)}. Once one is merged, the other needs a rebase.`);
    const capped = `Of the items that change the same files, only ${MAX_PAIRS} pairs were tried for conflicts.`;
    return incomplete ? [...warnings, capped] : warnings;
}
const isDelivered = (result) => Boolean(result.commit && result.base && result.filesChanged);
/** Pairs that change a common file and of which one is new. It stops once past the limit. */
function overlappingPairs(results) {
    const newByFile = new Map();
    const pairs = [];
    const newFirst = results.toSorted((a, b) => Number(b.ran) - Number(a.ran));
    for (const result of newFirst) {
        const others = new Set(result.filesChanged.flatMap((file) => newByFile.get(file) ?? []));
        for (const other of others)
            pairs.push([other, result]);
        if (pairs.length > MAX_PAIRS)
            break;
        for (const file of result.ran ? result.filesChanged : []) {
            newByFile.set(file, [...(newByFile.get(file) ?? []), result]);
        }
    }
    return pairs;
}


/***/ }),

/***/ 13295:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ lastAttemptOf)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43568);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70582);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87982);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85271);





/** How an item stands now. Its run may have been resumed by hand, or killed, since the record was written. */
function lastAttemptOf(folder) {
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

/***/ 66790:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ answerWithoutWaiting)
/* harmony export */ });
/** Never waits, even with a `gate_timeout`: a gate must not hold up the other items. */
function answerWithoutWaiting(answers, approver) {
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

/***/ 12849:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _workspace_workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10489);










const MAX_OUTPUT_BYTES = 2000;
/**
 * Checks out a task's base in `root`, runs `setup`, and gives the working directory. Unlike a git
 * worktree, it shares no ref, stash, hook or remote with the repository: it only borrows objects.
 */
async function checkOut({ item, base }, root, context) {
    const { repository, env } = context;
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
    await setUp(item.loop, item.loop.setup, cwd, context);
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
    if ((0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_3__/* .exitedCleanly */ .Cr)(ending))
        return;
    if (ending.kind === 'aborted') {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('cancelled', 'The queue was stopped during `setup`. It goes on next time.');
    }
    const tail = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_5__/* .truncate */ .xv)((0,_text_redact_js__WEBPACK_IMPORTED_MODULE_9__/* .redactor */ .$)(environments.secrets())(output), MAX_OUTPUT_BYTES, 0).trim();
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('setup-failed', `\`${setup.run}\` ${ending.kind === 'timed-out' ? 'timed out' : 'failed'}. Correct \`setup\` so that it works in a fresh clone.\n${tail}`.trim());
}


/***/ }),

/***/ 66988:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ workThrough)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43568);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87982);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93098);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72996);






/** Pauses that the next item would run into as well. */
const PROVIDER_CAUSES = ['quota', 'rate-limit', 'credentials'];
/**
 * Starts tasks in order, each once the budget covers all that it may spend. What a task leaves
 * unspent goes to those after it, and one that still does not fit is deferred.
 */
async function workThrough(tasks, options, work) {
    const { concurrency, signal, onResult } = options;
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, signal);
    const running = new Set();
    let leftUsd = options.budgetUsd ?? Infinity;
    let providerPause;
    const mustWait = (task) => running.size >= concurrency || (running.size > 0 && !(0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .isAffordable */ .$)(task, leftUsd));
    const reasonToDefer = (task) => {
        if (signal.aborted)
            return stopped(signal);
        if (providerPause)
            return providerPause;
        return (0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .isAffordable */ .$)(task, leftUsd) ? undefined : (0,_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .overBudget */ .q)(task, leftUsd);
    };
    for (const task of tasks) {
        while (mustWait(task))
            await Promise.race(running);
        const deferral = reasonToDefer(task);
        if (deferral) {
            onResult((0,_result_js__WEBPACK_IMPORTED_MODULE_3__/* .resultOf */ .Bg)(task.item, deferral));
            continue;
        }
        leftUsd -= task.needUsd;
        const done = attempt(task, work).then((result) => {
            leftUsd += task.needUsd - result.spentUsd;
            providerPause ??= pauseAfter(result);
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
        for (const spend of (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_4__/* .spendIn */ .od)(event))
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
function pauseAfter({ id, status, cause }) {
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

/***/ 72738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   T9: () => (/* binding */ checkTesters),
/* harmony export */   XY: () => (/* binding */ agentsInUse),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agents_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36758);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65328);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73826);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25820);
/* harmony import */ var _testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4984);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56261);
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12923);











const STEP_TIMEOUT_MS = 10 * _values_time_js__WEBPACK_IMPORTED_MODULE_7__/* .MINUTE_MS */ .kg;
/** Refuses, before anything is spent, a run that is certain to fail or is not meant to start yet. */
async function preflight(loop, cwd, env) {
    await checkAgents(loop, cwd, env);
    checkTesters(loop, cwd, env);
    if (loop.ledger !== undefined)
        (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readWholeLedger */ .Ny)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, loop.ledger));
    await checkSteps(loop, cwd, env);
}
async function checkAgents(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    for (const agent of agentsInUse(loop)) {
        // Throws for a variable that is not set.
        environments.for(agent.env);
        const problem = await (0,_agents_index_js__WEBPACK_IMPORTED_MODULE_1__/* .checkAgent */ .wn)(agent, environments, cwd);
        if (problem !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('agent-unavailable', problem);
    }
}
function agentsInUse(loop) {
    const names = new Set(loop.nodes.filter(_loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__/* .callsAgent */ .H4).map(({ agent }) => agent));
    // A Set visits what is added while it is walked, so whole chains are followed.
    for (const name of names) {
        const { fallback = name, toolsets = [] } = (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name);
        names.add(fallback);
        for (const toolset of toolsets)
            if (toolset.kind === 'agent')
                names.add(toolset.agent);
    }
    return [...names].map((name) => (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name));
}
function checkTesters(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    // Throws for a variable that is not set.
    environments.for(loop.setup?.env);
    for (const node of loop.nodes) {
        if (node.role !== 'tester' || node.run === undefined)
            continue;
        const missing = (0,_testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__/* .missingCommand */ .c)(node.run, environments.for(node.env), cwd);
        if (missing === undefined)
            continue;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('tester-not-found', `The tester ${node.id} runs \`${missing}\`, which was not found on PATH. Install it, or correct the tester's \`run\`.`);
    }
}
async function checkSteps(loop, cwd, job) {
    const env = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .commandEnv */ .zz)(loop, job);
    const open = [];
    for (const step of loop.preflight) {
        if ('done' in step) {
            if (!step.done)
                open.push(`- ${step.step}: do it, then set \`done: true\`.`);
            continue;
        }
        const { ending, output } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)({
            ...(0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .inShell */ .wp)(step.run),
            cwd,
            env,
            timeoutMs: STEP_TIMEOUT_MS,
        });
        if ((0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .exitedCleanly */ .Cr)(ending))
            continue;
        const said = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)((0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .redactorFor */ .sD)(loop, job)(output), 300, 0), 300);
        open.push(`- ${step.step}: \`${step.run}\` has to pass. ${said}`.trim());
    }
    if (open.length > 0) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('preflight', ['The run cannot start until these preflight steps are done:', ...open].join('\n'));
    }
}


/***/ }),

/***/ 91001:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ startRun),
/* harmony export */   i: () => (/* binding */ describeStart)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61599);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76181);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30444);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90231);











/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
async function startRun(request, host) {
    const { loop, cwd, omit } = request;
    const folder = _store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .RunFolder */ .E8.of(request.stateDir, cwd, request.runId ?? (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .newRunId */ .F$)());
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_7__/* .preflight */ .Mz)(loop, cwd, host.env);
    return withNewLedger(folder, host.ledgerKey, (ledger) => (0,_hold_js__WEBPACK_IMPORTED_MODULE_6__/* .holdWorkspace */ .V)({ folder, loop, cwd, env: host.env, omit }, async (workspace) => {
        const prepared = await request.prepare?.(workspace, folder);
        const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
        const run = new _run_js__WEBPACK_IMPORTED_MODULE_8__/* .Run */ .K((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .initialState */ .ue)(start), ledger, { folder, workspace, host });
        run.record({ type: 'run-started', ...start });
        return (0,_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .runToEnd */ .c)(run);
    }));
}
/** Holds a run's id for the length of `use`, and frees it again if nothing was recorded. */
async function withNewLedger(folder, key, use) {
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_10__/* .lockRun */ .x)(folder);
    let ledger;
    try {
        ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc(folder.ledgerFile, key);
        if (ledger.records.length > 0) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('run-exists', `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`);
        }
        // A run that was killed before its first event may have left half of one.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.gitDir, { recursive: true, force: true });
        return await use(ledger);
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

/***/ 4984:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ missingAfter),
/* harmony export */   c: () => (/* binding */ missingCommand)
/* harmony export */ });
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64848);

const SHELL_WORDS = new Set(`alias bg break builtin case cd chdir command continue declare do echo eval exec exit export false
   fc fg for function getopts hash if jobs kill let local popd printf pushd pwd read readonly return
   select set shift shopt source test time times trap true type typeset ulimit umask unalias unset
   until wait while`.split(/\s+/));
/** A bare word that is neither an assignment nor the name of a new function. */
const FIRST_WORD = /^\s*([A-Za-z][\w.+-]*)(?:[\s;&]|$)(?!\s*\()/;
/** The program that a line of shell starts with, if it is certainly not on PATH. */
function missingCommand(run, env, cwd) {
    const [, name] = FIRST_WORD.exec(run) ?? [];
    // With `||` the script has its own answer to a missing program.
    if (!name || SHELL_WORDS.has(name) || !env.PATH || run.includes('||'))
        return undefined;
    return (0,_process_which_js__WEBPACK_IMPORTED_MODULE_0__/* .which */ .K)(name, env, cwd) ? undefined : name;
}
const COMMAND_NOT_FOUND = 127;
/** What `python -m` prints. Any other module may be one that the agent is asked to write. */
const PYTHON_TOOL_MISSING = /^\S*python[\d.]*: No module named (pytest|nose2|tox|nox|coverage|mypy|pyright|ruff|flake8|pylint|black)$/m;
/** What a failed command lacked, if it could not even begin its work. */
function missingAfter({ ending, output, reports }) {
    if (ending.kind !== 'exited')
        return undefined;
    if (reports.length === 0 && PYTHON_TOOL_MISSING.test(output))
        return 'tool';
    return ending.code === COMMAND_NOT_FOUND ? 'command' : undefined;
}


/***/ }),

/***/ 38528:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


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

/***/ 60613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 56261:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ SECOND_MS),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;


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


/***/ })

};
