export const id = 8908;
export const ids = [8908,6283];
export const modules = {

/***/ 41251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 24309:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _loop_loop_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96283);

const check = (step) => (0,_loop_loop_step_js__WEBPACK_IMPORTED_MODULE_0__.loopStep)(step, 'check');
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (check);


/***/ }),

/***/ 4679:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ loopFor),
  _: () => (/* binding */ trustedCheckout)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/github/checkout/checkout.ts
var checkout_checkout = __webpack_require__(66862);
// EXTERNAL MODULE: ./src/github/checkout/trust.ts
var trust = __webpack_require__(26902);
// EXTERNAL MODULE: ./src/files/inside.ts
var inside = __webpack_require__(92019);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/loopfile/document/limits.ts
var limits = __webpack_require__(50894);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
;// CONCATENATED MODULE: ./src/github/checkout/trusted-loop.ts






/** Loads the loop as the base has it, so that a change cannot loosen its own checks. */
async function loadFromBase({ repository, base }, options) {
    if (!repository || !base)
        return (0,load/* loadLoop */.tt)(options);
    try {
        const loaded = await (0,load/* loadLoop */.tt)({ ...options, read: commitReader(repository, base) });
        const changed = await differsFromBase(repository, base, loaded.path);
        const note = `${(0,markdown/* code */.aY)(loaded.path)} was read from the base branch. The version in this change takes effect once it is merged.`;
        return changed ? { ...loaded, note } : loaded;
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        if (error.code !== 'no-loopfile') {
            const explanation = 'The loopfile was read from the base branch, so a correction in this change counts only once it is merged.';
            throw new refusal/* Refusal */.P(error.code, `${error.message}\n${explanation}`, error.details);
        }
    }
    const note = "The base branch has no loopfile yet, so this change's own was used. Review it too.";
    return { ...(await (0,load/* loadLoop */.tt)(options)), note };
}
function commitReader({ git, root, prefix }, commit) {
    return async (path) => {
        const file = (0,external_node_path_.resolve)(root, prefix, path);
        if (!(0,inside/* isInside */.F)(root, file))
            return undefined;
        const { stdout } = await git.run(['cat-file', '--batch', '--follow-symlinks'], {
            input: `${commit}:${(0,external_node_path_.relative)(root, file)}\n`,
            maxBytes: 2 * limits/* MAX_FILE_BYTES */.gZ,
        });
        // A line that describes the object comes first, and a newline last.
        const start = stdout.indexOf('\n') + 1;
        const isFile = /^\w+ blob \d+\n$/.test(stdout.toString('latin1', 0, start));
        return isFile ? new TextDecoder().decode(stdout.subarray(start, -1)) : undefined;
    };
}
async function differsFromBase({ git, prefix }, base, path) {
    const args = ['diff-tree', '--quiet', '-r', base, 'HEAD', '--', external_node_path_.posix.join(prefix, path)];
    return (await git.run(args, { allow: [1] })).code === 1;
}

// EXTERNAL MODULE: ./src/values/records.ts
var records = __webpack_require__(48276);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/load.ts










/** The checkout, with the base fetched, once its code is known to be safe to run. */
async function trustedCheckout({ context, cwd }) {
    const checkout = await (0,checkout_checkout/* inspectCheckout */.d)(context, cwd);
    (0,trust/* refuseUntrustedCode */.ot)(context, checkout);
    await (0,checkout_checkout/* fetchBase */.c)(context, checkout, (0,inputs/* textInput */._Z)('github-token') ?? '');
    return checkout;
}
/** The loop that the inputs name: from the base, if given a checkout and not told otherwise. */
async function loopFor(step, checkout, overrides) {
    const options = {
        cwd: step.cwd,
        path: (0,inputs/* textInput */._Z)('loopfile'),
        goal: (0,inputs/* textInput */._Z)('goal'),
        inputs: mapInput('inputs'),
        ...overrides,
    };
    const fromBase = (0,inputs/* choiceInput */.ij)('loopfile-from', ['base', 'head']) === 'base';
    const root = checkout?.repository?.root ?? step.context.env.GITHUB_WORKSPACE ?? '';
    const annotateProblems = (problems, severity) => (0,log/* annotateFindings */.d)(problems.map(({ file, line, message, fix }) => ({
        node: 'loopfile',
        severity,
        path: (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(step.cwd, file)),
        line,
        message: `${message} ${fix}`,
    })));
    try {
        const loaded = await (fromBase && checkout
            ? loadFromBase(checkout, options)
            : (0,load/* loadLoop */.tt)(options));
        annotateProblems(loaded.warnings, 'medium');
        return loaded;
    }
    catch (error) {
        if (error instanceof refusal/* Refusal */.P) {
            annotateProblems((error.details.problems ?? []), 'high');
        }
        throw error;
    }
}
function mapInput(name) {
    const value = (0,inputs/* textInput */._Z)(name) ?? '';
    const document = (0,dist/* parseDocument */.Tp)(value);
    const data = document.errors.length === 0 ? (document.toJS() ?? {}) : undefined;
    if ((0,records/* isRecord */.u)(data))
        return data;
    throw (0,inputs/* invalidInput */.aY)(name, value, 'Give a YAML or JSON map, with one `name: value` a line.');
}


/***/ }),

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

/***/ 66862:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ fetchBase),
/* harmony export */   d: () => (/* binding */ inspectCheckout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98488);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90123);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53612);








/** How much more history to ask for, until the merge base is found. */
const DEEPENINGS = ['--deepen=50', '--deepen=1000', '--unshallow'];
async function inspectCheckout(context, cwd) {
    const repository = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .findRepository */ .W1)(cwd, context.env);
    const [origin, head] = await Promise.all([
        (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .readOrigin */ .P2)(context, repository),
        repository && (0,_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(repository.git, 'HEAD'),
    ]);
    const isTestMerge = context.pull !== undefined && head?.sha === context.sha && head.parents[1] === context.headSha;
    return {
        cwd,
        repository,
        origin,
        head,
        isTestMerge,
        subject: isTestMerge ? context.headSha : (head?.sha ?? context.headSha),
        base: isTestMerge ? head.parents[0] : context.baseSha,
    };
}
/** Fetches the base and the history back to the merge base. A full clone is never made shallow. */
async function fetchBase(context, checkout, token) {
    const { repository, origin, head, base, isTestMerge } = checkout;
    if (!repository || !head || !base)
        return;
    const git = (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .authenticatedGit */ .kT)(repository.git, context, origin, token);
    const isShallow = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'shallow'));
    const hasMergeBase = async () => isTestMerge || (await git.run(['merge-base', base, head.sha], { allow: [1] })).code === 0;
    try {
        if (!(await (0,_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .readCommit */ .k)(git, base))) {
            await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommits */ .Bj)(git, origin, [base], isShallow() ? ['--depth=1'] : []);
        }
        for (const deepening of DEEPENINGS) {
            if (!isShallow() || (await hasMergeBase()))
                return;
            await (0,_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommits */ .Bj)(git, origin, [base, head.sha], [deepening]);
        }
    }
    catch (error) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('base-unavailable', `Could not fetch the base commit ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .shortHash */ .BC)(base)}. Give the job \`contents: read\`, or check out with \`fetch-depth: 0\`. ${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}`);
    }
}


/***/ }),

/***/ 90123:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ readCommit)
/* harmony export */ });
/** What `cat-file --batch` prints: its own header, the tree, the parents, other fields, the message. */
const COMMIT_OBJECT = /^(\w+) commit \d+\ntree (\w+)\n((?:parent \w+\n)*).*?\n\n(.*)$/s;
/** Reads the object itself, since a shallow clone's history hides a commit's parents. */
async function readCommit(git, revision) {
    const text = await git.text(['cat-file', '--batch'], { input: `${revision}^{commit}\n` });
    const [, sha, tree, parentLines = '', message = ''] = COMMIT_OBJECT.exec(text) ?? [];
    if (!sha || !tree)
        return undefined;
    return { sha, tree, parents: parentLines.match(/(?<=parent )\w+/g) ?? [], message };
}


/***/ }),

/***/ 53612:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ fetchCommits),
/* harmony export */   Gq: () => (/* binding */ withoutLogin),
/* harmony export */   P2: () => (/* binding */ readOrigin),
/* harmony export */   kT: () => (/* binding */ authenticatedGit)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74995);
/* harmony import */ var _api_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89961);


const NETWORK_SETTINGS = '^(http\\.|core\\.sshcommand$)';
/** As `git config -z` lists it: the key, a newline, the value and a NUL. */
const LISTED_SETTING = /([^\n\0]+)\n([^\0]*)\0/g;
const NETWORK_VARIABLES = /_proxy$|^(GIT_SSL_|GIT_SSH|SSL_CERT_|SSH_AUTH_SOCK$)/i;
async function readOrigin({ serverUrl, owner, repo }, repository) {
    const [url, listing = ''] = await Promise.all([
        repository?.git.text(['remote', 'get-url', 'origin'], { allow: [2, 128] }),
        repository?.git.text(['config', '-z', '--get-regexp', NETWORK_SETTINGS], { allow: [1] }),
    ]);
    const settings = [...listing.matchAll(LISTED_SETTING)].map(([, key = '', value = '']) => [key, value]);
    return { url: url ? withoutLogin(url) : `${serverUrl}/${owner}/${repo}.git`, settings };
}
/** Drops `user:password@` from each URL. */
const withoutLogin = (text) => text.replace(/(https?:\/\/)[^/\s@]+@/g, '$1');
/** Git that can reach `origin` with a token, which appears in no file and on no command line. */
function authenticatedGit(git, { env, serverUrl }, origin, token) {
    const header = `http.${serverUrl}/.extraheader`;
    const login = Buffer.from(`x-access-token:${token}`).toString('base64');
    // The empty value drops the header that actions/checkout left.
    const authorization = [
        [header, ''],
        [header, `AUTHORIZATION: basic ${login}`],
    ];
    const settings = [...origin.settings, ...(token ? authorization : [])];
    const variables = settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return git.with({
        ...Object.fromEntries(Object.entries(env).filter(([name]) => NETWORK_VARIABLES.test(name))),
        ...Object.fromEntries(variables),
        GIT_CONFIG_COUNT: String(settings.length),
        GIT_TERMINAL_PROMPT: '0',
    });
}
const FETCH = ['fetch', '-q', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
/** Tries again after an outage, which must not become a verdict. */
async function fetchCommits(git, { url }, commits, flags) {
    await (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(() => git.run([...FETCH, ...flags, '--', url, ...commits]), {
        retries: 2,
        shouldRetry: ({ error }) => (0,_api_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .describesOutage */ .Mm)(error.message),
    });
}


/***/ }),

/***/ 26902:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ withheldSecrets),
/* harmony export */   ku: () => (/* binding */ refuseWithheldKeys),
/* harmony export */   ot: () => (/* binding */ refuseUntrustedCode)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69304);
/* harmony import */ var _run_preflight_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72738);



/** Refuses to run a stranger's code in a job that has this repository's secrets. */
function refuseUntrustedCode(context, { head }) {
    const { event, fromFork, payload, sha } = context;
    const leftDefaultBranch = head !== undefined && head.sha !== sha;
    if (fromFork &&
        (event === 'pull_request_target' || (event === 'workflow_run' && leftDefaultBranch))) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('untrusted-code', `Refusing to run a fork's code under ${event}, where it could take this repository's secrets and token. Trigger the workflow with \`on: pull_request\` instead.`);
    }
    if (event === 'pull_request_target' && !leftDefaultBranch) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('base-checkout', 'Under pull_request_target the base is checked out, so a verdict would say nothing about the pull request. Trigger the workflow with `on: pull_request` instead.');
    }
    if (event === 'issue_comment' && payload.issue?.pull_request && leftDefaultBranch) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('untrusted-code', "Refusing to run a pull request's code under issue_comment, where it could take this repository's secrets and token. Use `command: respond` there: it re-runs the pull request's own workflow.");
    }
}
/** Why a secret may be missing although the repository has it. */
function withheldSecrets({ fromFork, byDependabot }) {
    if (fromFork) {
        return "GitHub gives a fork's pull request no secrets, so no agent can run. `command: check` runs the testers without them.";
    }
    return byDependabot
        ? 'A run that Dependabot starts sees only Dependabot secrets. Add the key under Settings → Secrets and variables → Dependabot.'
        : undefined;
}
/** GitHub does not unset a secret that it withholds: it makes it empty. */
function refuseWithheldKeys(context, loop) {
    if (!withheldSecrets(context))
        return;
    for (const agent of (0,_run_preflight_js__WEBPACK_IMPORTED_MODULE_2__/* .agentsInUse */ .XY)(loop)) {
        const names = Object.values(agent.env).flatMap((value) => (0,_process_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .referencedName */ .r)(value) ?? []);
        const empty = names.find((name) => context.env[name] === '');
        if (empty) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('missing-variable', `Agent "${agent.name}" reads $${empty}, which is empty.`);
        }
    }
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
