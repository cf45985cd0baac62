export const id = 9232;
export const ids = [9232];
export const modules = {

/***/ 41251:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/** GitHub drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;


/***/ }),

/***/ 49232:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_queue)
});

// EXTERNAL MODULE: ./src/github/api/client.ts
var client = __webpack_require__(99789);
// EXTERNAL MODULE: ./src/queue/nightly/records.ts
var records = __webpack_require__(34419);
// EXTERNAL MODULE: ./src/queue/nightly/triage/digest.ts
var triage_digest = __webpack_require__(91980);
// EXTERNAL MODULE: ./src/queue/nightly/triage/triage.ts + 1 modules
var triage = __webpack_require__(61298);
// EXTERNAL MODULE: ./src/text/sections.ts
var sections = __webpack_require__(23667);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/action/command.ts
var command = __webpack_require__(41251);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/queue/outcome.ts
var outcome = __webpack_require__(26962);
// EXTERNAL MODULE: ./src/action/queue/planning.ts + 2 modules
var planning = __webpack_require__(52260);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/github/checkout/checkout.ts
var checkout_checkout = __webpack_require__(66862);
// EXTERNAL MODULE: ./src/github/checkout/credentials.ts
var credentials = __webpack_require__(71802);
// EXTERNAL MODULE: ./src/queue/nightly/handover.ts
var handover = __webpack_require__(95858);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/queue/issues/fetch.ts
var fetch = __webpack_require__(97672);
// EXTERNAL MODULE: ./src/queue/issues/goals.ts + 1 modules
var goals = __webpack_require__(13711);
// EXTERNAL MODULE: ./src/queue/result.ts
var queue_result = __webpack_require__(87982);
// EXTERNAL MODULE: ./src/queue/work/next-step.ts
var next_step = __webpack_require__(16667);
;// CONCATENATED MODULE: ./src/queue/nightly/shard/steps.ts






/** A shard's work. Issues are read and judged again, since they can be edited after the plan is made. */
async function shardSteps({ items: assignments }, queue, api, head) {
    const listed = new Map(queue.items.map((item) => [item.id, item]));
    const steps = [];
    for (const assignment of assignments) {
        const { id, base = head, runId } = assignment;
        try {
            const item = listed.get(id) ?? (await itemFromIssue(id, queue, api));
            const step = (0,next_step/* nextStep */.sk)(item, undefined, { base, retry: false, answered: false });
            steps.push(step.kind === 'run' ? { kind: 'run', task: { ...step.task, runId, assignment } } : step);
        }
        catch (error) {
            const { code: cause, message: reason } = (0,system/* asRefusal */.Zd)(error);
            steps.push((0,next_step/* skip */.iv)((0,queue_result/* resultOf */.Bg)({ id, title: id }, { status: 'error', cause, reason })));
        }
    }
    return steps;
}
async function itemFromIssue(id, { path, issues }, api) {
    const [, number] = /^issue-(\d+)$/.exec(id) ?? [];
    if (issues && number)
        return (0,goals.issueItem)(api, await (0,fetch/* fetchIssue */.Q)(api, Number(number)), issues);
    throw new refusal/* Refusal */.P('unknown-item', `${path} has no item "${id}". Check out the same commit in every job.`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/scratch.ts
var scratch = __webpack_require__(47977);
// EXTERNAL MODULE: ./src/github/checkpoint/checkpoints.ts + 1 modules
var checkpoint_checkpoints = __webpack_require__(86833);
// EXTERNAL MODULE: ./src/github/evidence/evidence.ts
var evidence = __webpack_require__(54048);
// EXTERNAL MODULE: ./src/github/identity.ts
var identity = __webpack_require__(77369);
// EXTERNAL MODULE: ./src/github/evidence/leaks.ts
var leaks = __webpack_require__(38105);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var store_pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
// EXTERNAL MODULE: ./src/queue/sleep-until.ts
var sleep_until = __webpack_require__(45141);
// EXTERNAL MODULE: ./src/report/html/report-html.ts
var report_html = __webpack_require__(41534);
// EXTERNAL MODULE: ./src/run/environments.ts
var environments = __webpack_require__(12923);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __webpack_require__(53326);
;// CONCATENATED MODULE: ./src/queue/nightly/shard/evidence.ts






/** Adds the page that people read, and the trees that `report` needs for an audit. */
async function addReport(evidence, { folder, view }, { context: { env }, ledgerKey, warn }) {
    const trees = (0,store_pack/* storedTrees */.d5)(folder, env);
    const redact = (0,text_redact/* redactor */.$)((0,environments/* environmentsFor */.SL)(view.loop, env).secrets());
    evidence.add('report.html', redact(await (0,report_html/* reportHtml */.E)({ view, trees, blobs: folder.blobs })));
    const events = (0,read/* readEvents */.wj)(folder, ledgerKey);
    const leaked = await (0,leaks/* leakInSnapshots */.c)(trees, view.baseTree, (0,store_pack/* treesNamedBy */.IM)(events), env);
    if (leaked === undefined) {
        evidence.add('trees.pack', await (0,store_pack/* packTrees */.hk)(trees, events, view.baseTree));
    }
    else {
        warn(`A snapshot of run ${view.runId} contains the value of ${leaked}, so its evidence has no snapshots. Replace that secret.`);
    }
}

;// CONCATENATED MODULE: ./src/queue/nightly/shard/pace.ts
/** Hands out turns that lie at least `gapMs` apart. */
class Pace {
    gapMs;
    next = -Infinity;
    constructor(gapMs) {
        this.gapMs = gapMs;
    }
    /** Takes the next turn, and says when it is. */
    turn(now) {
        const time = Math.max(now, this.next);
        this.next = time + this.gapMs;
        return time;
    }
}

// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/delivery/deliver.ts + 3 modules
var deliver = __webpack_require__(36110);
// EXTERNAL MODULE: ./src/github/delivery/outbox.ts
var outbox = __webpack_require__(36535);
// EXTERNAL MODULE: ./src/github/publish/disclosures.ts
var disclosures = __webpack_require__(80165);
// EXTERNAL MODULE: ./src/report/markdown/report.ts + 1 modules
var report = __webpack_require__(81100);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/queue/item.ts
var queue_item = __webpack_require__(76420);
// EXTERNAL MODULE: ./src/queue/work/commit-message.ts
var commit_message = __webpack_require__(39706);
;// CONCATENATED MODULE: ./src/queue/nightly/shard/propose.ts













const MAX_BODY_BYTES = 60_000;
/** Opens the pull request for a verified item: one commit of the sealed tree, with the evidence. */
async function propose(task, outcome, result, shard) {
    const delivery = await send(task, outcome, shard).catch((error) => ({
        kind: 'failed',
        problem: (0,system/* errorMessage */.gJ)(error),
    }));
    if (delivery.kind === 'failed')
        return (0,queue_result/* undelivered */.oQ)(result, delivery.problem);
    if (delivery.kind !== 'pull-request') {
        return (0,queue_result/* undelivered */.oQ)(result, `Someone else's commits are on ${delivery.branch}. Delete or rename that branch.`);
    }
    const { branch, commit, number } = delivery;
    return {
        ...result,
        branch,
        commit,
        pullRequest: number,
        reason: `The checks passed. Review pull request ${number}.`,
    };
}
async function send({ item, base }, outcome, shard) {
    const { context, checkout, pushApi, sign, ledgerKey } = shard;
    const { tree } = outcome.view;
    const pack = await (0,store_pack/* storedTrees */.d5)(outcome.folder, context.env).pack([tree], `${base}^{tree}`);
    const message = (0,commit_message/* commitMessageFor */.A)(item, outcome, ledgerKey);
    const target = (0,github_context/* branchOf */.W)(context) ?? context.payload.repository?.default_branch ?? 'main';
    const proposal = { base: target, title: item.title, body: bodyFor(item, outcome, shard) };
    return outbox/* Outbox */.a.use(context, checkout, pushApi.token, async (outbox) => {
        const parent = await outbox.obtain(base);
        await outbox.unpack(pack);
        return (0,deliver/* deliverAsPullRequest */.oM)(pushApi, outbox, { branch: (0,queue_item/* branchFor */.yC)(item.id), parent, tree, message, sign }, proposal);
    });
}
function bodyFor({ id, issue }, { folder, view }, { context, ledgerKey }) {
    const opening = (0,markdown/* paragraphs */.qN)(issue !== undefined && `Closes #${issue}`, (0,report/* heading */.R_)(id, 'verified'), `The checks of ${(0,markdown/* code */.aY)(view.name)} passed on tree ${(0,format/* shortHash */.BC)(view.tree)}, which is this commit's. [The run](${context.runUrl}) has the log and the ledger.`);
    const notes = ledgerKey ? [] : (0,disclosures/* restoredVerdictsNote */.H$)(view, (0,read/* readEvents */.wj)(folder));
    return (0,report/* markdownReport */.qN)(view, { maxBytes: MAX_BODY_BYTES, opening, notes });
}

// EXTERNAL MODULE: ./src/github/checkpoint/checkpointed-run.ts + 1 modules
var checkpointed_run = __webpack_require__(33479);
// EXTERNAL MODULE: ./src/queue/work/answers.ts
var work_answers = __webpack_require__(66790);
// EXTERNAL MODULE: ./src/queue/work/checkout.ts
var checkout = __webpack_require__(12849);
;// CONCATENATED MODULE: ./src/queue/nightly/shard/run-item.ts





/** Ends the search for a checkpoint: resuming a run that has halted would pay for it again. */
class HaltedBefore extends Error {
    result;
    constructor(result) {
        super(result.reason);
        this.result = result;
    }
}
/** Resumes an item from its checkpoint, or starts it, in a new checkout. */
async function runItem({ task, dir, checkpoints, meter }, shard) {
    const { repository, signal, ledgerKey } = shard;
    const { env } = shard.context;
    const { id, loop } = task.item;
    const { answers = {}, fresh } = task.assignment;
    const cwd = await (0,checkout/* checkOut */.b)(task, (0,external_node_path_.join)(dir, 'checkout'), { repository, env, signal });
    try {
        const outcome = await (0,checkpointed_run/* runWithCheckpoints */.N)({
            request: { loop, cwd, stateDir: (0,external_node_path_.join)(dir, 'state') },
            host: {
                env,
                signal,
                ledgerKey,
                answerGate: (0,work_answers/* answerWithoutWaiting */.m)(answers, shard.autoApprove ? 'auto-approve' : undefined),
                onEvent(event) {
                    meter(event);
                    shard.onEvent(id, event);
                },
            },
            checkpoints: shard.checkpoint ? checkpoints : undefined,
            fresh,
            accepts: (found) => acceptUnlessHalted(task, found),
            note: (text) => shard.warn(`${id}: ${text}`),
        });
        return { kind: 'ran', outcome };
    }
    catch (error) {
        if (error instanceof HaltedBefore)
            return { kind: 'halted-before', result: error.result };
        throw error;
    }
}
function acceptUnlessHalted({ item, base }, { state }) {
    if (state.ending?.status !== 'halted')
        return true;
    const { costUsd, estimatedCostUsd } = state.spent;
    throw new HaltedBefore({
        ...(0,queue_result/* resultOf */.Bg)(item, state.ending),
        costUsd,
        estimatedCostUsd,
        runId: state.start.runId,
        base,
    });
}

;// CONCATENATED MODULE: ./src/queue/nightly/shard/worker.ts















/** GitHub allows a job 500, and the shard's report must be one of them. */
const MAX_ARTIFACTS = 450;
/** Runs one job's items, each in a folder of its own that is removed afterwards. */
class ShardWorker {
    shard;
    pace;
    artifacts = 0;
    constructor(shard, gapSeconds) {
        this.shard = shard;
        this.pace = new Pace(gapSeconds * time/* SECOND_MS */._L);
    }
    async work(task, meter) {
        const { context, api, repository, ledgerKey } = this.shard;
        const { item, base, assignment } = task;
        const name = (0,identity/* storageName */.Jc)(item.id, repository.prefix, item.digest, base);
        // Looking for an artifact costs a request, so only a run that is known to exist is looked for.
        const checkpoints = new checkpoint_checkpoints/* Checkpoints */.O(context, assignment.base ? api : undefined, name, ledgerKey);
        return (0,scratch/* withScratchFolder */.pk)(context, async (dir) => {
            const run = await runItem({ task, dir, checkpoints, meter }, this.shard);
            if (run.kind === 'halted-before')
                return run.result;
            const { outcome } = run;
            const leak = await haltOnLeak(outcome, context.env);
            if (leak)
                return { ...(0,queue_result/* resultOfRun */.c6)(item, outcome.view, base), ...leak, gates: [] };
            this.shard.onRun(item.id, outcome.view);
            await this.keepEvidence(outcome, new evidence/* Evidence */.o((0,external_node_path_.join)(dir, 'evidence')), checkpoints);
            return this.deliver(task, outcome);
        });
    }
    /** The artifact outlasts the cache, so a run can wait longer than a week for its answer. */
    async keepEvidence(outcome, evidence, checkpoints) {
        const { context, artifact, signal, warn } = this.shard;
        // A cancelled job has seconds left, and needs them for its report.
        if (!artifact || signal.reason === 'cancelled' || ++this.artifacts > MAX_ARTIFACTS)
            return;
        const { folder, view } = outcome;
        const patch = await (0,store_pack/* storedTrees */.d5)(folder, context.env).patch(view.baseTree, view.tree);
        evidence.collect(folder, { patch, checkpoint: await checkpoints.pack(folder) });
        await addReport(evidence, outcome, this.shard);
        const problem = await evidence.upload(context, checkpoints.name);
        if (problem)
            warn(`The evidence ${checkpoints.name} could not be uploaded (${problem}).`);
    }
    async deliver(task, outcome) {
        const { view } = outcome;
        const result = (0,queue_result/* resultOfRun */.c6)(task.item, view, task.base);
        if (view.status !== 'verified' || view.rehearsal)
            return result;
        if (view.tree === view.baseTree) {
            return {
                ...result,
                cause: 'no-change',
                reason: 'The checks pass with no change, so there is no pull request.',
            };
        }
        const { signal } = this.shard;
        const isDue = await (0,sleep_until/* sleepUntil */.K)(this.pace.turn(Date.now()), signal).then(() => true, () => false);
        return isDue
            ? propose(task, outcome, result, this.shard)
            : { ...(0,queue_result/* undelivered */.oQ)(result, 'The job was stopped first.'), status: 'paused' };
    }
}
/** A halt, not an error: going on from the checkpoint would only find the same change. */
async function haltOnLeak({ folder, view }, env) {
    const patch = await (0,leaks/* searchablePatch */.JU)((0,store_pack/* storedTrees */.d5)(folder, env), view.baseTree, view.tree);
    try {
        (0,leaks/* refuseLeak */.it)(patch, env);
        return undefined;
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P))
            throw error;
        return { status: 'halted', cause: error.code, reason: error.message };
    }
}

// EXTERNAL MODULE: ./src/queue/work/work-through.ts
var work_through = __webpack_require__(66988);
// EXTERNAL MODULE: ./src/report/event-lines.ts
var event_lines = __webpack_require__(24692);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/queue/run-shard.ts















const MAX_PAGE_BYTES = 60_000;
/** Runs a shard's items, and leaves their results for `triage`. */
async function runShard(shard, step, checkout, settings) {
    const { context, signal } = step;
    const { repository, head } = checkout;
    const api = (0,client/* connect */.N)(context, settings.token);
    const queue = await (0,planning/* queueFor */.td)(step, shard);
    const steps = await shardSteps(shard, queue, api, head.sha);
    const tasks = (0,next_step/* tasksIn */.uv)(steps);
    await fetchBases(tasks, step, checkout, settings.token);
    const pages = [];
    const worker = new ShardWorker({
        ...settings,
        context,
        checkout,
        repository,
        api,
        signal,
        pushApi: (0,client/* connect */.N)(context, settings.pushToken),
        onEvent: (id, event) => (0,event_lines/* eventLines */.C)(event).forEach((line) => log/* log */.R.say(`[${id}] ${line}`)),
        onRun: (id, view) => addPage(pages, id, view),
        warn: log/* log */.R.warn,
    }, shard.gapSeconds);
    const ended = new Map();
    const onResult = (result) => {
        ended.set(result.id, result);
        if (result.ran)
            log/* log */.R.say(`[${result.id}] ${result.status}: ${result.reason}`);
    };
    const options = { budgetUsd: shard.budgetUsd, concurrency: queue.concurrency, signal, onResult };
    await (0,credentials/* withoutCredentials */.r)(repository, context.tempDir, () => (0,work_through/* workThrough */.H)(tasks, options, (task, meter) => worker.work(task, meter)));
    const results = steps.flatMap((itemStep) => itemStep.kind === 'run' ? (ended.get(itemStep.task.item.id) ?? []) : itemStep.result);
    await saveReport(step, shard, results);
    return { results, pages };
}
async function saveReport({ context }, shard, results) {
    const problem = await (0,handover/* saveForTriage */.$M)(context, (0,handover/* reportName */.e6)(shard), results);
    if (problem) {
        log/* log */.R.warn(`The report could not be uploaded (${problem}), so a later job's \`triage\` will miss it.`);
    }
}
/** An item that goes on from an older commit needs it fetched. A failure is that item's alone. */
async function fetchBases(tasks, { context }, checkout, token) {
    for (const base of (0,lists/* unique */.A)(tasks.map((task) => task.base))) {
        await (0,checkout_checkout/* fetchBase */.c)(context, { ...checkout, base }, token).catch((error) => log/* log */.R.warn((0,system/* errorMessage */.gJ)(error)));
    }
}
function addPage(pages, id, view) {
    const isFull = (0,lists/* sumOf */.X)(pages, ({ markdown }) => markdown.length) > command/* MAX_SUMMARY_BYTES */.Q;
    if (view.status === 'verified' || (isFull && view.status !== 'parked'))
        return;
    const markdown = (0,report/* markdownReport */.qN)(view, {
        maxBytes: MAX_PAGE_BYTES,
        opening: (0,report/* heading */.R_)(id, view.status),
    });
    if (view.status === 'parked')
        pages.unshift({ name: id, markdown });
    else
        pages.push({ name: id, markdown });
}

// EXTERNAL MODULE: ./src/action/settings.ts
var action_settings = __webpack_require__(69297);
;// CONCATENATED MODULE: ./src/action/commands/queue.ts












/** Runs one entry of the matrix. Without one, it plans the night and does all of it. */
const queue = async (step) => {
    const settings = (0,action_settings/* readSettings */.s)();
    const checkout = await (0,planning/* queueCheckout */.ch)(step);
    const item = (0,inputs/* textInput */._Z)('item');
    const entry = item?.startsWith('{') ? parseEntry(item) : undefined;
    const only = entry ? undefined : item;
    const planOneJob = () => (0,planning/* makePlan */.Cs)(step, checkout, (0,client/* connect */.N)(step.context, settings.token), { maxJobs: 1, only });
    if ((0,inputs/* flagInput */.tc)('dry-run'))
        return (0,planning/* planSummary */.MM)(await planOneJob(), 'dry-run');
    if (entry) {
        return stepResult(step, await runShard(entry, step, checkout, settings), entry.budgetUsd);
    }
    const { shards: [shard], items, budgetUsd, } = await planOneJob();
    const outcome = shard && (await runShard(shard, step, checkout, settings));
    const ended = new Map(outcome?.results.map((result) => [result.id, result]));
    const results = items
        .map(({ result }) => ended.get(result.id) ?? result)
        .filter(({ id }) => only === undefined || id === only);
    return stepResult(step, { results, pages: outcome?.pages ?? [] }, budgetUsd);
};
function stepResult({ context }, { results, pages }, budgetUsd) {
    const entries = results.map((result) => ({ result }));
    const digest = { entries, budgetUsd, runUrl: (0,triage/* runUrlIn */.ay)(context) };
    const overview = {
        name: 'the list of items',
        markdown: (0,triage_digest/* renderDigest */.L)(digest, command/* MAX_SUMMARY_BYTES */.Q / 4),
    };
    return {
        ...(0,outcome/* outcomeOf */.s)(results, budgetUsd),
        summary: (0,sections/* fitSections */.W)([overview, ...pages], command/* MAX_SUMMARY_BYTES */.Q),
    };
}
/** Takes `matrix.item`, or the whole of `toJSON(matrix)`. */
function parseEntry(text) {
    try {
        const entry = JSON.parse(text);
        return records/* SHARD */.hh.parse(entry.item === undefined ? entry : JSON.parse(entry.item));
    }
    catch {
        throw (0,inputs/* invalidInput */.aY)('item', (0,truncate/* oneLine */.TN)(text), "Give it `${{ matrix.item }}`, from the matrix of `queue-plan`, or an item's id.");
    }
}
/* harmony default export */ const commands_queue = (queue);


/***/ }),

/***/ 26962:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _queue_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87982);

/** The result can become another job's input, and Linux allows a variable 128 KB. */
const MAX_LISTED = 200;
const WORST_FIRST = ['error', 'halted', 'parked', 'paused', 'deferred'];
/** Many items as one step's ending and outputs. It is as bad as the worst of them. */
function outcomeOf(results, budgetUsd) {
    const [worst] = WORST_FIRST.flatMap((status) => results.find((item) => item.status === status) ?? []);
    const { status = 'verified', cause = 'checks-passed' } = worst ?? {};
    const ending = {
        status: status === 'deferred' ? 'paused' : status,
        cause,
        reason: (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .headline */ .Pl)(results, budgetUsd),
    };
    const items = results.slice(0, MAX_LISTED).map((item) => ({
        id: item.id,
        status: item.status,
        cause: item.cause,
        costUsd: item.costUsd,
        branch: item.branch,
        pullRequest: item.pullRequest,
    }));
    const listed = {
        total: results.length,
        shown: items.length,
        omitted: results.length - items.length,
    };
    const result = JSON.stringify({ ...ending, counts: (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .countByStatus */ .x7)(results), items, ...listed });
    const only = results.length === 1 ? results[0] : undefined;
    return {
        ending,
        outputs: {
            result,
            'cost-usd': (0,_queue_result_js__WEBPACK_IMPORTED_MODULE_0__/* .totalSpent */ .Jf)(results),
            commit: only?.commit,
            'pull-request': only?.pullRequest,
        },
    };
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

/***/ 91980:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderDigest)
/* harmony export */ });
/* harmony import */ var _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64040);
/* harmony import */ var _report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52100);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98488);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86590);
/* harmony import */ var _text_sections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23667);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34252);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87982);







/** What needs a person comes first. Failures of the machinery are kept apart from verdicts. */
const GROUPS = [
    {
        status: 'parked',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.parked} Waiting for an answer`,
        note: 'Comment on the digest issue, one answer a comment. It takes write access, and the next night goes on.',
    },
    { status: 'verified', title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.verified} Verified` },
    {
        status: 'halted',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.halted} Halted`,
        note: 'These are not paid for again until the item or the branch changes, or someone comments `/loopseal retry <id>`.',
    },
    { status: 'paused', title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.paused} Paused`, note: 'The next night goes on with these.' },
    {
        status: 'error',
        title: `${_report_markdown_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKS */ .j.error} Infrastructure failures`,
        note: 'These say nothing about the work. The next night tries them again.',
    },
    { status: 'deferred', title: 'Deferred to the next night' },
];
/** The rest is kept for the note about what was left out. */
const USABLE_SHARE = 0.95;
/** Next steps that only the CLI offers. Here, a group's note gives the next step. */
const CLI_ADVICE = [
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxIterations,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxCost,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxTokens,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxWall,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.stalled,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.treeMoved,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.maxWaves,
    _engine_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .ADVICE */ .h.limited,
];
/** The night in Markdown. Long lists are cut until it fits, and say how much they leave out. */
function renderDigest(digest, maxBytes) {
    const { entries, budgetUsd, conflicts, runUrl } = digest;
    const results = entries.map(({ result }) => result);
    const opening = `**${(0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)(results, budgetUsd)}** · [log](${runUrl()})`;
    const warnings = conflicts
        ? (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_5__/* .conflictWarnings */ .c)(conflicts).map((warning) => (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(warning, 600))
        : [];
    const sectionsOf = (maxRows) => [
        { name: 'the totals', markdown: opening },
        ...GROUPS.map((group) => groupSection(group, digest, maxRows)),
        {
            name: 'the conflicts',
            markdown: warnings.length > 0 ? (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)('### Conflicts', (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(warnings, maxRows)) : '',
        },
    ];
    const bytesOf = (sections) => Buffer.byteLength(sections.map(({ markdown }) => markdown).join('\n\n'));
    let maxRows = Math.max(entries.length, warnings.length);
    while (maxRows > 1 && bytesOf(sectionsOf(maxRows)) > maxBytes * USABLE_SHARE) {
        maxRows = Math.floor(maxRows / 2);
    }
    return (0,_text_sections_js__WEBPACK_IMPORTED_MODULE_3__/* .fitSections */ .W)(sectionsOf(maxRows), maxBytes);
}
function groupSection({ status, title, note }, { entries, runUrl }, maxRows) {
    const members = entries.filter(({ result }) => result.status === status);
    const rows = members
        .toSorted((a, b) => Number(b.result.ran) - Number(a.result.ran))
        .map(({ result, remembered }) => row(result, runUrl(remembered?.workflowRun)));
    const markdown = rows.length > 0
        ? (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`### ${title} (${rows.length})`, note, (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(rows, maxRows))
        : '';
    return { name: `the ${status} items`, markdown };
}
function row(result, runUrl) {
    const { id, title, spentUsd } = result;
    const cost = spentUsd > 0 ? ` (${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .usd */ .dR)(spentUsd)})` : '';
    return `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)} ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(title, 100)}${cost}\n  ${detail(result, runUrl)}`;
}
function detail({ id, status, cause, reason, pullRequest, ran, gaps = [], gates = [] }, runUrl) {
    if (pullRequest !== undefined) {
        const withGaps = gaps.length > 0 ? `, with ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(gaps.length, 'gap')}` : '';
        return ran ? `#${pullRequest}${withGaps}` : `#${pullRequest}${withGaps} ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(reason)}`;
    }
    if (status === 'parked') {
        const questions = gates
            .map(({ node, question }) => `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node)} asks: ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(question)}`)
            .join(' ');
        return `${questions} Read [what it shows](${runUrl}), then comment ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`/loopseal approve ${id}`)} or ${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`/loopseal reject ${id} <feedback>`)}.`;
    }
    const why = (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(CLI_ADVICE.reduce((text, advice) => text.replace(` ${advice}`, ''), reason), 500);
    return status === 'deferred' ? why : `${(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(cause)}: ${why} [Log](${runUrl})`;
}


/***/ }),

/***/ 61298:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OP: () => (/* binding */ gatherDigest),
  xv: () => (/* binding */ postDigest),
  ay: () => (/* binding */ runUrlIn)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/github/comment/marker.ts
var marker = __webpack_require__(28787);
// EXTERNAL MODULE: ./src/github/comment/sticky.ts
var sticky = __webpack_require__(55698);
// EXTERNAL MODULE: ./src/github/delivery/outbox.ts
var outbox = __webpack_require__(36535);
// EXTERNAL MODULE: ./src/queue/conflicts.ts
var conflicts = __webpack_require__(34252);
// EXTERNAL MODULE: ./src/queue/nightly/handover.ts
var handover = __webpack_require__(95858);
// EXTERNAL MODULE: ./src/queue/nightly/memory.ts
var nightly_memory = __webpack_require__(1234);
// EXTERNAL MODULE: ./src/queue/nightly/pulls.ts
var nightly_pulls = __webpack_require__(14461);
// EXTERNAL MODULE: ./src/queue/nightly/records.ts
var records = __webpack_require__(34419);
// EXTERNAL MODULE: ./src/queue/nightly/triage/digest.ts
var triage_digest = __webpack_require__(91980);
// EXTERNAL MODULE: ./src/queue/result.ts
var result = __webpack_require__(87982);
;// CONCATENATED MODULE: ./src/queue/nightly/triage/entries.ts


const VANISHED = 'shard-vanished';
/** Accounts for every item of the plan, whether or not its shard came back. */
function accountFor(plan, report) {
    const jobs = new Map(plan.shards.flatMap((shard) => shard.items.map((assignment) => [assignment.id, { shard, assignment }])));
    return plan.items.map(({ digest, result: planned, past }) => {
        const job = jobs.get(planned.id);
        if (!job)
            return { result: planned, remembered: past };
        const pull = report.pulls.get(planned.id);
        const result = pull
            ? (0,nightly_pulls/* alreadyProposed */.r)(planned, pull)
            : (report.reported.get(planned.id) ??
                vanished(planned, job.shard, job.assignment.base ?? plan.base));
        if (result.pullRequest !== undefined)
            return { result };
        if (!replacesMemory(result, job.assignment))
            return { result, remembered: past };
        const approvals = Object.entries(job.assignment.answers ?? {}).filter(([, { approved }]) => approved);
        const { workflowRun, newestComment: after } = report;
        return {
            result,
            remembered: { digest, result, workflowRun, after, approvals: Object.fromEntries(approvals) },
        };
    });
}
function vanished(item, { name }, base) {
    const reason = `The job "${name}" left no report: it was cancelled, timed out or lost its runner. The next night goes on from its last checkpoint.`;
    return { ...(0,result/* resultOf */.Bg)(item, { status: 'error', cause: VANISHED, reason }), base };
}
/**
 * Whether a result replaces what was known. One without a run does not, so an answer that was not
 * used still stands. A new run whose shard vanished may have left a checkpoint, under its base.
 */
function replacesMemory({ cause, runId }, assignment) {
    return cause === VANISHED ? assignment.base === undefined : runId !== undefined;
}

;// CONCATENATED MODULE: ./src/queue/nightly/triage/triage.ts











const DOWNLOADS_AT_ONCE = 4;
const runUrlIn = ({ runUrl, runId }) => (workflowRun = runId) => runUrl.replace(/\d+$/, String(workflowRun));
/** Gathers the shards' reports, and finds the issue that they go to. */
async function gatherDigest(plan, context, checkout, api) {
    const reported = await readReports(plan, context);
    const missing = plan.shards
        .flatMap(({ items }) => items.map(({ id }) => id))
        .filter((id) => !reported.has(id));
    const pulls = await (0,nightly_pulls/* findPulls */.s)(api, missing);
    const conflicts = await conflictsAmong([...reported.values()], context, checkout, api);
    const issue = await (0,sticky/* findIssue */.Ry)(api, (0,nightly_memory/* digestKey */.CO)(plan.queue));
    const newestComment = (issue && (await (0,sticky/* listComments */.fg)(api, issue.number)).at(-1)?.id) ?? 0;
    const entries = accountFor(plan, { reported, pulls, workflowRun: context.runId, newestComment });
    return {
        digest: { entries, conflicts, budgetUsd: plan.budgetUsd, runUrl: runUrlIn(context) },
        issue,
    };
}
/** Writes the queue's one issue, with what the next night needs to know hidden at its top. */
function postDigest(api, { queue }, digest, existing) {
    const key = (0,nightly_memory/* digestKey */.CO)(queue);
    const memory = (0,nightly_memory/* fitMemory */.Tq)(digest.entries.flatMap(({ remembered }) => remembered ?? []));
    const body = (0,marker/* markedBody */.j$)(key, (maxBytes) => (0,triage_digest/* renderDigest */.L)(digest, maxBytes), memory);
    return (0,sticky/* upsertIssue */.Fo)(api, { key, title: `loopseal digest: ${queue}`, body }, existing);
}
async function readReports({ shards }, context) {
    const reports = await (0,p_limit/* default */.A)(DOWNLOADS_AT_ONCE).map(shards, async (shard) => {
        const own = new Set(shard.items.map(({ id }) => id));
        const results = (await (0,handover/* loadForTriage */.M9)(context, (0,handover/* reportName */.e6)(shard), records/* SHARD_REPORT */.EQ)) ?? [];
        return results.filter(({ id }) => own.has(id));
    });
    return new Map(reports.flat().map((result) => [result.id, result]));
}
function conflictsAmong(results, context, checkout, api) {
    // Two fetches into one shallow repository fail on the lock of its `shallow` file.
    const inTurn = (0,p_limit/* default */.A)(1);
    return outbox/* Outbox */.a.use(context, checkout, api.token, (outbox) => (0,conflicts/* findConflicts */.N)(results, outbox, (commit) => inTurn(() => outbox.obtain(commit)).then(({ tree }) => tree, () => undefined)));
}


/***/ }),

/***/ 45141:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sleepUntil)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Timers stand still while a laptop sleeps, so the clock is read again this often. */
const MAX_SLEEP_MS = 30_000;
async function sleepUntil(time, signal) {
    while (Date.now() < time) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(time - Date.now(), MAX_SLEEP_MS), undefined, { signal });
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

/***/ 39706:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ commitMessageFor)
/* harmony export */ });
/* harmony import */ var _github_delivery_trailers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48222);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82420);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23377);



const MAX_SUBJECT_LENGTH = 72;
/** The message of a verified item's commit. */
function commitMessageFor({ title, issue }, { folder, view }, ledgerKey) {
    // An issue's title is a stranger's text, and GitHub obeys "fixes #1" in a commit.
    const text = issue === undefined
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title, MAX_SUBJECT_LENGTH)
        : `Resolve issue ${issue}\n\nCloses #${issue}`;
    const ledgerHead = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .readWholeLedger */ .Ny)(folder.ledgerFile, ledgerKey).head.hash;
    return (0,_github_delivery_trailers_js__WEBPACK_IMPORTED_MODULE_0__/* .commitMessage */ .df)(text, { runId: view.runId, tree: view.tree, ledgerHead });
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


/***/ })

};
