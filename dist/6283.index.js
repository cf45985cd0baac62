export const id = 6283;
export const ids = [6283];
export const modules = {

/***/ 96283:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loopStep: () => (/* binding */ loopStep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/github/publish/report.ts
var report = __webpack_require__(57433);
// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/load.ts + 1 modules
var load = __webpack_require__(4679);
// EXTERNAL MODULE: ./src/action/settings.ts
var action_settings = __webpack_require__(69297);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/github/checkout/commit.ts
var commit = __webpack_require__(90123);
// EXTERNAL MODULE: ./src/github/checkout/trust.ts
var trust = __webpack_require__(26902);
// EXTERNAL MODULE: ./src/github/delivery/own-push.ts
var own_push = __webpack_require__(29185);
// EXTERNAL MODULE: ./src/github/delivery/shipping.ts
var shipping = __webpack_require__(36560);
// EXTERNAL MODULE: ./src/github/publish/disclosures.ts
var disclosures = __webpack_require__(80165);
// EXTERNAL MODULE: ./src/action/failure.ts
var failure = __webpack_require__(69280);
// EXTERNAL MODULE: ./src/github/checkout/credentials.ts
var credentials = __webpack_require__(71802);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/engine/endings.ts
var endings = __webpack_require__(40246);
// EXTERNAL MODULE: ./src/github/publish/wording.ts
var wording = __webpack_require__(76611);
;// CONCATENATED MODULE: ./src/github/publish/gate-answers.ts



const FIRST_POLL_MS = 3000;
/** An hour of waiting then takes about a tenth of the token's hourly requests. */
const SLOWEST_POLL_MS = 30_000;
/** Answers gates from the pull request's comments. With `gate_timeout`, it shows the request and waits. */
function answersFromComments(reporter, context) {
    return async ({ id, node }, { signal, timed, run }) => {
        const readAnswer = () => reporter.conversation?.answerTo(id);
        if (readAnswer() || !timed || !reporter.canComment)
            return readAnswer();
        const ending = (0,wording/* onGitHub */.xr)(endings/* endings */.V.parked([node]), context);
        await reporter.comment({ ending, view: run.view(), coversCommit: false }, 'running');
        let pauseMs = FIRST_POLL_MS;
        while (!readAnswer() && !signal.aborted) {
            await (0,promises_.setTimeout)(pauseMs, undefined, { signal }).catch(() => undefined);
            await reporter.readComments();
            pauseMs = Math.min(pauseMs * 1.5, SLOWEST_POLL_MS);
        }
        return readAnswer();
    };
}

// EXTERNAL MODULE: ./src/github/checkpoint/checkpointed-run.ts + 1 modules
var checkpointed_run = __webpack_require__(33479);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/engine/events.ts
var events = __webpack_require__(59605);
// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/run-log.ts



const HEAD_LINES = 1000;
const TAIL_LINES = 200;
const MAX_LINE_LENGTH = 2000;
/** A group for each node, under its wave. Groups cannot overlap, so one streams and the rest wait. */
class RunLog {
    queue = [];
    running = new Map();
    places = new Map();
    wave;
    onEvent = (event, run) => {
        const lines = (0,event_lines/* eventLines */.C)(event);
        const node = nodeOf(event);
        const entry = this.running.get(node);
        if (event.type === 'job-started' && event.job.kind === 'node') {
            this.begin(node, run);
        }
        else if (!entry) {
            this.queue.push({ lines: [], tail: [], count: 0, closing: lines });
        }
        else if (['node-finished', 'job-parked', 'job-dropped'].includes(event.type)) {
            entry.closing = lines;
            this.running.delete(node);
        }
        else {
            addLines(entry, lines);
        }
        if (event.type === 'run-ended')
            for (const open of this.running.values())
                open.closing = [];
        this.print();
    };
    onActivity = (node, { kind, text }) => {
        const entry = this.running.get(node);
        if (!entry)
            return;
        const mark = kind === 'tool' ? '→' : '│';
        const lines = text.trimEnd().split('\n');
        addLines(entry, lines.map((line) => `${mark} ${line.slice(0, MAX_LINE_LENGTH)}`));
        this.print();
    };
    begin(node, run) {
        if (!this.places.has(node)) {
            for (const place of run.view().nodes)
                this.places.set(place.id, place);
        }
        const { role = '', wave } = this.places.get(node) ?? {};
        const entry = { title: `${node} (${role})`, wave, lines: [], tail: [], count: 0 };
        this.queue.push(entry);
        this.running.set(node, entry);
    }
    print() {
        for (let entry = this.queue[0]; entry; entry = this.queue[0]) {
            if (entry.title !== undefined && !entry.opened)
                this.open(entry, entry.title);
            entry.lines.splice(0).forEach(log/* log */.R.say);
            if (!entry.closing)
                return;
            const omitted = entry.count - HEAD_LINES - entry.tail.length;
            if (omitted > 0)
                log/* log */.R.say(`[… ${omitted} lines left out …]`);
            entry.tail.forEach(log/* log */.R.say);
            if (entry.opened)
                log/* log */.R.close();
            entry.closing.forEach(log/* log */.R.say);
            this.queue.shift();
        }
    }
    open(entry, title) {
        if (entry.wave !== this.wave)
            log/* log */.R.say(`Wave ${(entry.wave ?? 0) + 1}`);
        this.wave = entry.wave;
        entry.opened = true;
        log/* log */.R.open(title);
    }
}
/** The node or job that an event is about. Empty if it is about the whole run. */
function nodeOf(event) {
    if ('job' in event)
        return (0,events/* jobKey */.t)(event.job);
    return 'node' in event ? event.node : '';
}
function addLines(entry, lines) {
    for (const line of lines) {
        entry.count++;
        if (entry.count <= HEAD_LINES)
            entry.lines.push(line);
        else
            entry.tail.push(line);
        if (entry.tail.length > TAIL_LINES)
            entry.tail.shift();
    }
}

// EXTERNAL MODULE: ./src/action/loop/wrap-up.ts + 1 modules
var wrap_up = __webpack_require__(80871);
;// CONCATENATED MODULE: ./src/action/loop/drive.ts








/** Runs a loop in the checkout, going on from an earlier step or job where there is one. */
async function driveLoop({ step, session, checkout }, loop) {
    const { context, settings, record, reporter, checkpoints, stateDir } = session;
    const { conversation } = reporter;
    (0,trust/* refuseWithheldKeys */.ku)(context, loop);
    if (!record.testersOnly)
        await readEarlierRuns(session);
    const fresh = settings.fresh || conversation?.wantsNewRun === true;
    // Whoever starts a halted loop by hand wants another attempt, not the old answer.
    const isAskedAgain = ({ state, checkpoint }) => context.event === 'workflow_dispatch' &&
        state.ending?.status === 'halted' &&
        checkpoint.workflowRun !== context.runId;
    if (!record.runDir)
        await reporter.commentRunning();
    const { base, repository, cwd } = checkout;
    const request = {
        loop,
        cwd,
        stateDir,
        base: repository && base,
        title: context.pull?.title,
        earlierFindings: conversation?.earlierFindings,
    };
    const run = await (0,credentials/* withoutCredentials */.r)(repository, context.tempDir, () => (0,checkpointed_run/* runWithCheckpoints */.N)({
        request,
        host: hostFor(step, session),
        checkpoints,
        local: record.runDir === undefined ? undefined : new folder/* RunFolder */.E8(record.runDir),
        fresh,
        accepts: (found) => !isAskedAgain(found),
        railsFor: (runId) => withinBudget(loop.rails, session, runId),
        reportedSpendOf: (runId) => conversation?.spentBy(runId) ?? 0,
        note: reporter.note,
    }));
    return { run, ending: (0,wrap_up/* endingOf */.z)(run.view) };
}
/** The comment holds the answers, the earlier findings and the spend. A budget cannot do without it. */
async function readEarlierRuns({ context, settings, reporter }) {
    const wasRead = (await reporter.readComments()) && reporter.conversation !== undefined;
    if (wasRead || !context.pull || settings.prBudgetUsd === undefined)
        return;
    const fix = settings.token === '' ? 'Set `github-token`.' : 'Run the job again.';
    throw new refusal/* Refusal */.P('budget-unknown', `\`pr-budget-usd\` is set, but the comment that holds this pull request's spend could not be read, so nothing was spent. ${fix}`);
}
function hostFor({ signal }, session) {
    const { context, settings, record, reporter } = session;
    const runLog = new RunLog();
    return {
        env: context.env,
        signal,
        maxWaves: settings.maxWaves,
        ledgerKey: settings.ledgerKey,
        answerGate: settings.autoApprove
            ? () => Promise.resolve({ approved: true, by: 'auto-approve' })
            : answersFromComments(reporter, context),
        onActivity: runLog.onActivity,
        onEvent(event, run) {
            if (record.runDir !== run.folder.dir)
                session.saveRecord({ runDir: run.folder.dir });
            runLog.onEvent(event, run);
        },
    };
}
/** The loop's rails, with its cap lowered to what the pull request's other runs have left. */
function withinBudget(rails, { settings, reporter }, runId) {
    const left = (settings.prBudgetUsd ?? Infinity) - (reporter.conversation?.spentApartFrom(runId) ?? 0);
    return { ...rails, maxCostUsd: Math.max(0, Math.min(rails.maxCostUsd, left)) };
}

// EXTERNAL MODULE: ./src/loopfile/graph.ts
var loopfile_graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/loopfile/node.ts
var loopfile_node = __webpack_require__(73826);
// EXTERNAL MODULE: ./src/run/check.ts + 1 modules
var check = __webpack_require__(98169);
;// CONCATENATED MODULE: ./src/action/loop/reduced-loops.ts




/** The loop's final checks and the gates that they wait behind, as a review of the files as they are. */
function checksOnly(loop) {
    const graph = (0,loopfile_graph/* graphOf */.cQ)(loop.nodes);
    const isFinal = ({ final, checksPlan }) => final && !checksPlan;
    const awaited = new Set([...graph.values()].filter(isFinal).map(({ node }) => node));
    if (awaited.size === 0) {
        throw new refusal/* Refusal */.P('no-final-checks', "This commit has loopseal's trailers but no seal for this loop, whose checks all come from its plan. Set `ledger-key`, or give the loopfile a final check of its own.");
    }
    for (const { role, after } of awaited) {
        if (role !== 'executor')
            for (const id of after)
                awaited.add((0,loopfile_graph/* placeOf */.$t)(graph, id).node);
    }
    return reduce(loop, (place) => isFinal(place) || (place.node.role === 'gate' && awaited.has(place.node)));
}
/** The loop's testers, all of which must pass. It needs no agent and no key. */
function testersOnly(loop) {
    const { testers } = (0,check/* testersOf */.o)(loop);
    const reduced = reduce(loop, ({ node }) => testers.some(({ id }) => id === node.id));
    if (reduced.nodes.length === 0) {
        throw new refusal/* Refusal */.P('no-testers', 'The loop has no tester that can run without an agent or a gate. Add one, or use `command: run`.');
    }
    return { ...reduced, policy: { kind: 'all-pass' }, preflight: [], ledger: undefined };
}
function reduce(loop, keep) {
    const graph = (0,loopfile_graph/* graphOf */.cQ)(loop.nodes);
    const kept = [...graph.values()].filter(keep).map(({ node }) => node);
    const isKept = (id) => kept.some((node) => node.id === id);
    const nodes = kept.map((node) => ({
        ...node,
        after: [...(0,loopfile_graph/* withUpstream */.Sq)(graph, node.after)].filter(isKept),
        ...((0,loopfile_node/* isReviewer */.qn)(node) && { of: node.of.filter(isKept) }),
    }));
    // With no work to guard, only the held-out tests still say something.
    const guards = {
        ...loop.guards,
        protect: [],
        scope: undefined,
        require: undefined,
        noWeakerTests: false,
        verifyDeps: false,
        canary: false,
    };
    return { ...loop, nodes, guards, precheck: false };
}

// EXTERNAL MODULE: ./src/action/loop/session.ts
var loop_session = __webpack_require__(67457);
;// CONCATENATED MODULE: ./src/action/loop/attempt.ts










/** Runs as much of the loop as the job calls for and allows. A refusal is one more way to finish. */
async function attempt(job, loop) {
    const { session, checkout } = job;
    const { context, record, reporter } = session;
    try {
        (0,disclosures/* setupNotes */.Fh)(context, checkout, session.settings.token).forEach(reporter.note);
        if (record.testersOnly)
            return await driveLoop(job, testersOnly(loop));
        const { repository, subject } = checkout;
        const pushed = repository && (await (0,commit/* readCommit */.k)(repository.git, subject));
        if ((0,own_push/* isOwnPush */.r)(context, pushed))
            return await recheckOwnCommit(job, loop, pushed);
        return await runWholeLoop(job, loop);
    }
    catch (error) {
        return fallBackToTesters(job, loop, (0,failure/* failureEnding */.c)(error));
    }
}
async function runWholeLoop(job, loop) {
    const { session, checkout } = job;
    const { context, settings, record, reporter } = session;
    const route = (0,shipping/* routeFor */.n)(settings.deliver, context, checkout);
    const parent = checkout.head?.sha;
    if (route && parent === undefined) {
        throw new refusal/* Refusal */.P('no-checkout', `\`deliver: ${route.mode}\` needs a git checkout, and ${checkout.cwd} is not in one. Add an actions/checkout step.`);
    }
    const finish = await driveLoop(job, loop);
    if (route && parent !== undefined) {
        const destination = { route, parent, label: record.label, sealScope: record.sealScope };
        return {
            ...finish,
            deliver: (sealed) => (0,shipping/* ship */.d)(context, checkout, settings, { ...destination, ...sealed }),
        };
    }
    if (settings.deliver !== 'patch' && finish.run?.view.filesChanged.length) {
        reporter.note('Nothing can be pushed to a fork, a tag or the merge queue, so the change stays a patch.');
    }
    return finish;
}
/** A commit of loopseal's own needs no work, and with a valid seal no checks either. */
async function recheckOwnCommit(job, loop, pushed) {
    const { session, checkout } = job;
    const ending = (0,own_push/* sealedEnding */._)(pushed, session.record.sealScope, session.settings.ledgerKey);
    if (ending && pushed.tree === checkout.head?.tree) {
        return { ending, reusedSeal: { tree: pushed.tree } };
    }
    session.reporter.note("This commit has loopseal's trailers, so only the final checks ran, and no executor.");
    return driveLoop(job, checksOnly(loop));
}
/** Where GitHub withholds the agents' keys, the testers can still say something. */
async function fallBackToTesters(job, loop, ending) {
    const { context, settings, dir, record } = job.session;
    const why = (0,trust/* withheldSecrets */.HG)(context);
    const lacksKey = ['agent-unavailable', 'missing-variable'].includes(ending.cause);
    if (!why || !lacksKey || record.testersOnly)
        return { ending };
    const session = new loop_session/* Session */.N(context, settings, dir, {
        ...record,
        testersOnly: true,
        runDir: undefined,
    });
    const { run } = await attempt({ ...job, session }, loop);
    const reason = `${run ? 'Only the testers ran.' : 'Nothing ran.'} ${why} ${ending.reason}`;
    return { run, ending: { ...ending, reason } };
}

// EXTERNAL MODULE: ./src/action/loop/record.ts
var loop_record = __webpack_require__(2584);
// EXTERNAL MODULE: ./src/action/loop/result.ts
var loop_result = __webpack_require__(39844);
;// CONCATENATED MODULE: ./src/action/loop/loop-step.ts












/** Runs the whole loop, or only its testers, from opening its check to concluding it. */
async function loopStep(step, command) {
    const { context } = step;
    const settings = (0,action_settings/* readSettings */.s)();
    const checkout = await (0,load/* trustedCheckout */._)(step);
    const { loop, note } = await (0,load/* loopFor */.I)(step, checkout);
    const record = { ...describeLoop(context, command, checkout, loop), deliver: settings.deliver };
    const dir = (0,external_node_path_.join)(context.tempDir, `${record.name}-${context.runId}-${context.attempt}`);
    (0,core/* saveState */.LZ)('job', dir);
    const earlier = record.testersOnly ? undefined : (0,loop_record/* readRecord */.a)(dir);
    if (earlier?.result && isSettled(earlier, settings)) {
        return { ...earlier.result, summary: undefined };
    }
    const session = new loop_session/* Session */.N(context, settings, dir, earlier ? goOnFrom(earlier, record) : record);
    await session.openCheck();
    if (note)
        session.reporter.note(note);
    const finish = await attempt({ step, session, checkout }, loop);
    return finish.run && finish.ending.cause === 'max-waves'
        ? leaveToNextStep(session, finish.run.view)
        : (0,wrap_up/* wrapUp */.G)(session, finish);
}
function describeLoop(context, command, { head, subject, repository }, loop) {
    const prefix = repository?.prefix ?? '';
    const label = (0,identity/* labelOf */.Wy)(loop.name, prefix, (0,inputs/* textInput */._Z)('instance'));
    return {
        name: (0,identity/* storageName */.Jc)(label, command, context.pull?.number, subject, head?.tree, loop),
        label,
        sealScope: (0,identity/* sealScopeOf */.Pb)(label, loop),
        testersOnly: command === 'check',
        check: { name: (0,report/* checkName */.I3)(label, command), sha: subject, url: context.runUrl },
        checkout: { head, prefix },
        notes: [],
    };
}
/** Takes over an earlier step's run, and its check unless that has been concluded. */
function goOnFrom({ result, check, notes, runDir }, record) {
    return { ...record, check: result ? record.check : check, notes, runDir };
}
/** A workflow may have more steps than the run has waves. Those have nothing left to do. */
function isSettled({ result, deliver }, settings) {
    return (deliver === settings.deliver && ['verified', 'halted'].includes(result?.ending.status ?? ''));
}
/** The check stays open, for the next step or else the post step to conclude. */
function leaveToNextStep(session, view) {
    const { record } = session;
    session.saveRecord();
    const reason = 'The step has run its waves. The next step goes on.';
    const ending = { status: 'paused', cause: view.cause, reason };
    const result = (0,loop_result/* resultJson */.y3)({ ...ending, notes: record.notes }, view);
    return {
        ending,
        succeeds: true,
        outputs: { ...(0,loop_result/* runOutputs */.MR)(view), result, 'check-run-id': record.check.id },
    };
}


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

/***/ 71802:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53612);



/** The two ways in which actions/checkout logs in: a header, or a key in the runner's folder. */
const AUTHORIZATION_HEADER = /^[ \t]*extraheader\s*=.*authorization:.*$/gim;
const SSH_KEY_FILE = /sshCommand\s*=.* -i \\?"\$RUNNER_TEMP\/([\w-]+)/i;
/**
 * Takes the credentials that actions/checkout persisted off the disk while `work` runs, and puts
 * them back for later steps. If this process is killed, they stay gone.
 */
async function withoutCredentials(repository, tempDir, work) {
    const originals = new Map();
    const scrub = (file, clean) => {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';
        if (clean(text) !== text) {
            originals.set(file, text);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, clean(text));
        }
        return text;
    };
    try {
        for (const file of repository ? await configFiles(repository) : []) {
            const config = scrub(file, (text) => (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLogin */ .Gq)(text.replace(AUTHORIZATION_HEADER, '')));
            const key = SSH_KEY_FILE.exec(config)?.[1];
            if (key)
                scrub((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tempDir, key), () => '');
        }
        return await work();
    }
    finally {
        for (const [file, text] of originals)
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    }
}
/** The repository's own configuration files, those they include, and those of its submodules. */
async function configFiles({ git, root }) {
    const args = ['config', '--local', '--includes', '--show-origin', '--name-only', '--list', '-z'];
    const submodules = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.gitmodules'))
        ? await git.text(['submodule', 'foreach', '-q', '--recursive', 'pwd'], { allow: [1, 128] })
        : '';
    const files = new Set();
    for (const folder of [root, ...submodules.split('\n').filter(Boolean)]) {
        const fields = (await git.with({}, folder).text(args)).split('\0');
        for (const field of fields.filter((text) => text.startsWith('file:'))) {
            files.add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, field.slice('file:'.length)));
        }
    }
    return files;
}


/***/ }),

/***/ 33479:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ runWithCheckpoints)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/run/resume.ts
var run_resume = __webpack_require__(25294);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var store_folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
;// CONCATENATED MODULE: ./src/github/checkpoint/background-saver.ts

/** Saves one at a time, without holding anyone up. Requests that arrive meanwhile share the next save. */
class BackgroundSaver {
    save;
    superseded = new AbortController();
    running;
    wanted = false;
    /** @param save Gives the reason if it fails. */
    constructor(save) {
        this.save = save;
    }
    request() {
        this.wanted = true;
        this.running ??= this.drain();
    }
    /** Drops the save under way, which the last one would make useless, and makes the last one. */
    async finish() {
        this.superseded.abort();
        await this.running;
        return this.save().catch(system/* errorMessage */.gJ);
    }
    async drain() {
        const { signal } = this.superseded;
        // Lets the events that follow at once, such as the next node's start, join this save.
        await new Promise(setImmediate);
        while (this.wanted && !signal.aborted) {
            this.wanted = false;
            // Only the last save decides whether the run can be resumed, so only it is reported.
            await this.save(signal).catch(() => undefined);
        }
        this.running = undefined;
    }
}

// EXTERNAL MODULE: ./src/github/checkpoint/pack.ts
var pack = __webpack_require__(53629);
// EXTERNAL MODULE: ./src/github/checkpoint/checkpoints.ts + 1 modules
var checkpoint_checkpoints = __webpack_require__(86833);
;// CONCATENATED MODULE: ./src/github/checkpoint/checkpointed-run.ts








/** The refusals by which a checkpoint turns out not to fit, before it has changed anything. */
const MISFIT_CODES = ['foreign-checkpoint', 'git-failed', 'repository-missing', 'ledger-damaged'];
/** Resumes a run from its checkpoint or starts it, and saves it as it goes and once it stops. */
async function runWithCheckpoints(job) {
    const { checkpoints } = job;
    let saver;
    const onEvent = (event, run) => {
        saver ??= checkpoints && new BackgroundSaver((signal) => checkpoints.save(run.folder, signal));
        if (isWorthSaving(event))
            saver?.request();
        job.host.onEvent?.(event, run);
    };
    try {
        return await resumeOrStart({ ...job, host: { ...job.host, onEvent } });
    }
    finally {
        const problem = await saver?.finish();
        if (problem)
            job.note((0,checkpoint_checkpoints/* unsavedNote */.L)(problem));
    }
}
/** A paid result, and a call's start, so that one which dies with the runner is still charged. */
function isWorthSaving(event) {
    return (event.type === 'call-started' ||
        (event.type === 'node-finished' && event.result.input !== undefined));
}
async function resumeOrStart(job) {
    const { request, host, local, railsFor = () => request.loop.rails } = job;
    const resume = (folder, restoredPack) => {
        const rails = railsFor(folder.runId);
        const reportedUsd = job.reportedSpendOf?.(folder.runId);
        return (0,run_resume/* resumeRun */.Z)({ folder, cwd: request.cwd, rails, restoredPack, reportedUsd }, host);
    };
    if (local)
        return resume(local);
    for (const { source, found } of await usableCheckpoints(job)) {
        if (job.accepts?.(found) === false)
            break;
        const folder = store_folder/* RunFolder */.E8.of(request.stateDir, request.cwd, found.state.start.runId);
        (0,pack/* unpackRun */._u)(found.checkpoint, folder);
        try {
            return await resume(folder, Buffer.from(found.checkpoint.pack, 'base64'));
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P && MISFIT_CODES.includes(error.code)))
                throw error;
            (0,external_node_fs_.rmSync)(folder.dir, { recursive: true, force: true });
            job.note(discardedNote(source, 'it does not fit the files that are checked out'));
        }
    }
    return (0,start/* startRun */.A)({ ...request, loop: { ...request.loop, rails: railsFor() } }, host);
}
/** The newest comes first. The cache lags behind the artifact if its last saves failed. */
async function usableCheckpoints(job) {
    const { checkpoints, request, host, note } = job;
    if (!checkpoints || job.fresh)
        return [];
    const wanted = { key: checkpoints.name, loop: request.loop, ledgerKey: host.ledgerKey };
    const candidates = [];
    for (const download of await checkpoints.store.download()) {
        const { source } = download;
        if (!download.ok) {
            note(`No checkpoint could be read from the ${source} (${download.problem}).`);
            continue;
        }
        const found = (0,pack/* openCheckpoint */.DI)(download.bytes, wanted);
        if (found.ok)
            candidates.push({ source, found });
        else
            note(discardedNote(source, found.problem));
    }
    return candidates.sort((a, b) => (0,pack/* newestFirst */.ll)(a.found, b.found));
}
const discardedNote = (source, problem) => `A checkpoint from the ${source} was discarded: ${problem}.`;


/***/ }),

/***/ 36535:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Outbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65628);
/* harmony import */ var _checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90123);
/* harmony import */ var _checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53612);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47977);







/** A git directory made for one delivery, so that no hook or setting of an agent's meets the token. */
class Outbox extends _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .Trees */ .Y {
    origin;
    constructor(context, origin, token, gitDir) {
        super((0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .authenticatedGit */ .kT)((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .privateGit */ .Yh)(gitDir, gitDir, context.env), context, origin, token), gitDir);
        this.origin = origin;
    }
    static use(context, source, token, work) {
        const { repository } = source;
        return (0,_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratchFolder */ .pk)(context, (gitDir) => {
            (0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .writeGitDir */ .DE)(gitDir, repository?.objectFormat ?? 'sha1');
            if (repository)
                borrowObjects(gitDir, repository.commonDir);
            return work(new Outbox(context, source.origin, token, gitDir));
        });
    }
    /** A commit of the repository, which is fetched if it is not here. */
    async obtain(sha) {
        const local = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(this.git, sha);
        if (local)
            return local;
        await (0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchCommits */ .Bj)(this.git, this.origin, [sha], ['--depth=1']);
        const fetched = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(this.git, sha);
        if (!fetched)
            throw new Error(`${sha} is not a commit`);
        return fetched;
    }
    /** The tree that a patch makes of `tree`, or undefined if it does not apply. */
    async patched(tree, patch) {
        await this.git.run(['read-tree', tree]);
        const args = ['apply', '--cached', '--allow-empty', '--whitespace=nowarn'];
        const { code } = await this.git.run(args, { input: patch, allow: [1, 128] });
        return code === 0 ? this.git.text(['write-tree']) : undefined;
    }
    /** Where a branch is on GitHub now, if it exists. */
    async tip(branch) {
        const ref = `refs/heads/${branch}`;
        const listing = await this.git.text(['ls-remote', '--', this.origin.url, ref]);
        return listing
            .split('\n')
            .find((line) => line.endsWith(`\t${ref}`))
            ?.split('\t')[0];
    }
    /** Moves a branch to `commit`, but only from `expected`. A refusal is thrown in git's own words. */
    async push(commit, branch, expected = '') {
        const ref = `refs/heads/${branch}`;
        const lease = `--force-with-lease=${ref}:${expected}`;
        const args = ['push', lease, '--', this.origin.url, `${commit}:${ref}`];
        const { code, stderr } = await this.git.run(args, { allow: [1, 128] });
        if (code !== 0)
            throw new Error(stderr);
    }
}
function borrowObjects(gitDir, lender) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'objects')}\n`);
    const shallow = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'shallow');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow'));
}


/***/ }),

/***/ 29185:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ sealedEnding),
/* harmony export */   r: () => (/* binding */ isOwnPush)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48222);


/** Whether loopseal's own push started this job. Fixing that commit again could go on for ever. */
function isOwnPush({ event, pull }, pushed) {
    return ((pull !== undefined || event === 'push') &&
        pushed !== undefined &&
        (0,_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .provenanceOf */ .Jj)(pushed) !== undefined);
}
/** The ending that a commit's seal stands for, if the key shows that this loop made it. */
function sealedEnding(commit, scope, key) {
    const provenance = (0,_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .provenanceOf */ .Jj)(commit);
    if (!key || provenance?.seal !== (0,_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .sealOf */ .Ru)(key, scope, commit.parents.join(), commit.tree)) {
        return undefined;
    }
    const reason = `Run ${provenance.runId} verified tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .BC)(commit.tree)} and sealed it with the ledger key, so nothing ran again.`;
    return { status: 'verified', cause: 'seal-reused', reason };
}


/***/ }),

/***/ 36560:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ ship),
/* harmony export */   n: () => (/* binding */ routeFor)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _report_markdown_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81100);
/* harmony import */ var _api_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99789);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19556);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77369);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36110);
/* harmony import */ var _outbox_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36535);
/* harmony import */ var _trailers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48222);









const MAX_BODY_BYTES = 60_000;
/** Settles delivery before anything is spent. Undefined leaves the change as a patch. */
function routeFor(mode, context, { isTestMerge }) {
    const branch = (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W)(context);
    if (mode === 'patch' || !branch)
        return undefined;
    if (mode === 'push' && isTestMerge) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('merge-checkout', "`deliver: push` needs the pull request's head, but GitHub's test merge is checked out. Add `ref: ${{ github.event.pull_request.head.sha }}` under `with:` in the actions/checkout step.");
    }
    return { mode, branch };
}
/** Delivers the patch, once it has been shown to make exactly the sealed tree. */
async function ship(context, checkout, terms, shipment) {
    const { route, label, view, ledgerHead } = shipment;
    const { ledgerKey, sign } = terms;
    const api = (0,_api_client_js__WEBPACK_IMPORTED_MODULE_3__/* .connect */ .N)(context, terms.pushToken);
    const { tree, runId } = view;
    const text = terms.commitMessage ?? `Apply the change that ${label} verified`;
    const seal = ledgerKey && (0,_trailers_js__WEBPACK_IMPORTED_MODULE_8__/* .sealOf */ .Ru)(ledgerKey, shipment.sealScope, shipment.parent, tree);
    const message = (0,_trailers_js__WEBPACK_IMPORTED_MODULE_8__/* .commitMessage */ .df)(text, { runId, tree, ledgerHead, seal });
    return _outbox_js__WEBPACK_IMPORTED_MODULE_7__/* .Outbox */ .a.use(context, checkout, api.token, async (outbox) => {
        const parent = await outbox.obtain(shipment.parent);
        if ((await outbox.patched(parent.tree, shipment.patch)) !== tree) {
            return {
                kind: 'failed',
                problem: 'The patch does not make the sealed tree. Run the job again.',
            };
        }
        const newCommit = { branch: route.branch, parent, tree, message, sign };
        if (route.mode === 'push')
            return (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .deliverByPush */ .X8)(api, outbox, newCommit);
        const body = (0,_report_markdown_report_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownReport */ .qN)(view, { maxBytes: MAX_BODY_BYTES });
        const proposal = { base: route.branch, title: text.split('\n')[0] ?? '', body };
        const branch = ownBranch(label, route, context);
        return (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .deliverAsPullRequest */ .oM)(api, outbox, { ...newCommit, branch }, proposal);
    }).catch((error) => ({ kind: 'failed', problem: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error) }));
}
/** One for each loop and each branch that it fixes. */
function ownBranch(label, { branch }, { pull, payload }) {
    const name = `loopseal/${(0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .slugOf */ .tF)(label)}`;
    if (pull)
        return `${name}-pr-${pull.number}`;
    const defaultBranch = payload.repository?.default_branch ?? branch;
    return branch === defaultBranch ? name : `${name}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .slugOf */ .tF)(branch)}`;
}


/***/ }),

/***/ 98169:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ checkOnce),
  o: () => (/* binding */ testersOf)
});

// EXTERNAL MODULE: ./src/engine/context.ts
var context = __webpack_require__(86173);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/loopfile/graph.ts
var graph = __webpack_require__(65728);
// EXTERNAL MODULE: ./src/process/run-process.ts
var run_process = __webpack_require__(25820);
// EXTERNAL MODULE: ./src/scan/change.ts
var change = __webpack_require__(80689);
// EXTERNAL MODULE: ./src/testers/run-tester.ts + 5 modules
var run_tester = __webpack_require__(71090);
// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/run/guarding/recover.ts
var recover = __webpack_require__(83357);
// EXTERNAL MODULE: ./src/run/guarding/testing.ts
var testing = __webpack_require__(57117);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/run/store/verdict-ledger.ts
var verdict_ledger = __webpack_require__(34822);
;// CONCATENATED MODULE: ./src/run/history/last-seal.ts




/** Whether `tree` is still what the last verified run of this loop sealed. */
async function lastSeal(stateDir, loop, workspace, tree) {
    for (const folder of (0,find/* listRuns */.v)(stateDir, workspace.cwd)) {
        const [view] = (0,read/* readableViews */.VU)([folder], () => undefined);
        if (view?.status !== 'verified' || view.rehearsal || view.name !== loop.name)
            continue;
        workspace.borrow(folder.gitDir);
        const ledgerFiles = (0,verdict_ledger/* verdictLedgerFiles */.w)(loop).map((file) => (0,paths/* fromRoot */.t)(file, workspace.prefix));
        const changed = (await workspace.changes(view.tree, tree))
            .map(({ path }) => path)
            .filter((path) => !ledgerFiles.includes(path));
        return { runId: folder.runId, tree: view.tree, holds: changed.length === 0, changed };
    }
    return null;
}

// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/store/redact-prose.ts
var redact_prose = __webpack_require__(86392);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var folder = __webpack_require__(30444);
;// CONCATENATED MODULE: ./src/run/check.ts















/** Runs a loop's testers once on the files as they are. It calls no agent and records nothing. */
async function checkOnce(request) {
    const { loop, cwd, env, omit = [] } = request;
    const { testers, gated } = testersOf(loop);
    if (testers.length === 0) {
        throw new refusal/* Refusal */.P('no-testers', `${loop.name} has no tester that can run without an agent or a gate. Add one, or use \`loopseal run\`.`);
    }
    (0,preflight/* checkTesters */.T9)(loop, cwd, env);
    const redact = (0,environments/* redactorFor */.sD)(loop, env);
    return (0,temporary/* withWorkspace */.A)({ cwd, env, omit: [...(0,verdict_ledger/* verdictLedgerFiles */.w)(loop), ...omit] }, async (workspace) => {
        (0,recover/* restoreMovedFiles */.P)((0,folder/* runsDir */.AM)(request.stateDir, cwd), workspace.root);
        const tree = await workspace.snapshot();
        const seal = await lastSeal(request.stateDir, loop, workspace, tree);
        const verdicts = [];
        for (const node of testers) {
            const judgement = await judge(request, workspace, node, tree);
            const verdict = (0,redact_prose/* redactProse */.H)((0,context/* verdictOf */.Vj)(node.id, { ...judgement, tree }), redact);
            verdicts.push(verdict);
            request.onVerdict?.(verdict);
        }
        const gaps = [
            ...verdicts.flatMap(({ node, gaps: named }) => named.map((gap) => ({ node, gap }))),
            ...gated.map(({ id }) => ({ node: id, gap: 'Not run: it waits behind a gate.' })),
        ];
        return {
            name: loop.name,
            status: verdicts.every(({ status }) => status === 'pass') ? 'pass' : 'fail',
            tree,
            verdicts,
            gaps,
            seal,
        };
    });
}
function testersOf(loop) {
    const { nodes } = loop;
    const behindGate = (0,testing/* behindGates */.PI)(loop);
    // A tester that expects a failure before the work is done has nothing to say about finished work.
    const testers = nodes
        .filter((node) => node.role === 'tester')
        .filter(({ id, expect }) => !expect.exit || (0,graph/* graphOf */.cQ)(nodes).get(id)?.final);
    return {
        testers: testers.filter(({ id }) => !behindGate.has(id)),
        gated: testers.filter(({ id }) => behindGate.has(id)),
    };
}
async function judge({ loop, env, base, signal = new AbortController().signal }, workspace, node, tree) {
    const { cwd, root, prefix } = workspace;
    if (node.scan) {
        const from = await (0,change/* startOfChange */.q)(workspace, base);
        const { runScanTester } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(4558), __webpack_require__.e(2607), __webpack_require__.e(5110)]).then(__webpack_require__.bind(__webpack_require__, 84947));
        return runScanTester({ workspace, from, to: tree, scan: node.scan });
    }
    const inTree = async (file) => (await workspace.read(tree, prefix + file)) !== undefined;
    const context = {
        cwd,
        root,
        env: (0,environments/* commandEnv */.zz)(loop, env, node.env),
        signal,
        runProcess: run_process/* runProcess */.R3,
        inTree,
        redact: (0,environments/* redactorFor */.sD)(loop, env),
    };
    return (await (0,run_tester/* runTester */.T)(node, context)).judgement;
}


/***/ }),

/***/ 25294:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ resumeRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33150);
/* harmony import */ var _engine_rules_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45297);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82420);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(98488);
/* harmony import */ var _after_kill_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61780);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76181);
/* harmony import */ var _guarding_recover_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83357);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1573);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(90231);
/* harmony import */ var _store_read_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70582);














/** Goes on from a run's ledger. What stops it from going on is thrown, and changes nothing. */
async function resumeRun(request, host) {
    const { folder } = request;
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_11__/* .lockRun */ .x)(folder);
    try {
        const state = (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)((0,_store_read_js__WEBPACK_IMPORTED_MODULE_12__/* .readEvents */ .wj)(folder, host.ledgerKey));
        const cwd = request.cwd ?? state.start.cwd;
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd)) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('workspace-missing', `The run ${folder.runId} worked in ${cwd}, which is gone. Put it back, or start a new run.`);
        }
        const holding = { folder, loop: state.loop, cwd, env: host.env, omit: request.omit };
        return await (0,_hold_js__WEBPACK_IMPORTED_MODULE_8__/* .holdWorkspace */ .V)(holding, (workspace) => {
            const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .Oc(folder.ledgerFile, host.ledgerKey);
            return recoverAndRun(new _run_js__WEBPACK_IMPORTED_MODULE_10__/* .Run */ .K(state, ledger, { folder, workspace, host }), request);
        });
    }
    finally {
        release();
    }
}
async function recoverAndRun(run, { restoredPack, rails = {}, reportedUsd = 0 }) {
    const { state, workspace, host } = run;
    if (state.ending?.status === 'verified' && !restoredPack)
        return stillVerified(run);
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_9__/* .checkAgents */ .vB)(state.loop, workspace.cwd, host.env);
    if (restoredPack)
        await restoreFiles(workspace, state, restoredPack);
    await (0,_guarding_recover_js__WEBPACK_IMPORTED_MODULE_7__/* .beforeResume */ .x)(run);
    const files = await (0,_after_kill_js__WEBPACK_IMPORTED_MODULE_5__/* .sweepLitter */ .R1)(run);
    for (const event of await (0,_after_kill_js__WEBPACK_IMPORTED_MODULE_5__/* .lostCalls */ .K2)(state, run.folder))
        run.record(event);
    run.record({
        type: 'run-resumed',
        ...files,
        restored: restoredPack !== undefined,
        rails,
        unrecordedUsd: (0,_engine_rules_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .spendBeyondLedger */ .Jm)(state, reportedUsd),
    });
    return (0,_finish_js__WEBPACK_IMPORTED_MODULE_6__/* .runToEnd */ .c)(run);
}
async function stillVerified(run) {
    if (!(await run.isLittered()))
        return { folder: run.folder, view: run.view() };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('already-verified', `The run ${run.folder.runId} was verified on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_13__/* .shortHash */ .BC)(run.state.tree)}, and the files have changed since. Test them with \`loopseal check\`, or start a new run.`);
}
async function restoreFiles(workspace, { start, tree }, pack) {
    if ((await workspace.snapshot()) !== start.baseTree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P('foreign-checkpoint', `The checkpoint began on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_13__/* .shortHash */ .BC)(start.baseTree)}, and this checkout has another. Start a new run.`);
    }
    await workspace.unpack(pack);
    await workspace.checkout(tree);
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

/***/ 22752:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    const ids = here.map((folder) => folder.runId);
    const next = ids.length > 0 ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(ids, 5)}.` : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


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
