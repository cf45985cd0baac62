export const id = 4742;
export const ids = [4742];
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
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30444);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70582);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69280);
/* harmony import */ var _loop_record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2584);
/* harmony import */ var _loop_session_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67457);
/* harmony import */ var _loop_unconcluded_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88819);
/* harmony import */ var _loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80871);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69297);













/** The post step: finishes what its step left open, and removes what that kept on the runner. */
async function afterJob(context) {
    const dir = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu)('job');
    try {
        await (0,_loop_unconcluded_js__WEBPACK_IMPORTED_MODULE_10__/* .concludeLeftChecks */ .m)(context);
        return dir === '' ? undefined : await reportOpenRun(context, dir);
    }
    finally {
        if (dir !== '')
            (0,_github_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFolder */ .v$)(dir);
        (0,_github_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .removeScratchFolders */ .OL)(context);
    }
}
async function reportOpenRun(context, dir) {
    const record = (0,_loop_record_js__WEBPACK_IMPORTED_MODULE_8__/* .readRecord */ .a)(dir);
    if (!record || record.result)
        return undefined;
    const session = new _loop_session_js__WEBPACK_IMPORTED_MODULE_9__/* .Session */ .N(context, (0,_settings_js__WEBPACK_IMPORTED_MODULE_12__/* .readSettings */ .s)(), dir, record);
    const finish = await salvage(session).catch((error) => ({
        ending: (0,_failure_js__WEBPACK_IMPORTED_MODULE_7__/* .failureEnding */ .c)(error),
    }));
    return (0,_loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_11__/* .wrapUp */ .G)(session, finish);
}
/** Stops what the step left running, and saves the run as far as it got. */
async function salvage({ record, settings, checkpoints, reporter }) {
    const killed = _engine_endings_js__WEBPACK_IMPORTED_MODULE_1__/* .endings */ .V.interrupted('killed');
    if (record.runDir === undefined)
        return { ending: killed };
    const folder = new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .RunFolder */ .E8(record.runDir);
    (0,_process_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .endRegisteredGroups */ .Wj)(folder.processRegistry);
    const view = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_6__/* .readView */ .Ml)(folder, settings.ledgerKey);
    const problem = await checkpoints?.save(folder);
    if (problem)
        reporter.note((0,_github_checkpoint_checkpoints_js__WEBPACK_IMPORTED_MODULE_3__/* .unsavedNote */ .L)(problem));
    // Only the step that watched a run may call it verified: an agent can write to this disk.
    const ending = view.status === 'verified' ? killed : (0,_loop_wrap_up_js__WEBPACK_IMPORTED_MODULE_11__/* .endingOf */ .z)(view);
    return { ending, run: { folder, view: { ...view, ...ending } } };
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

/***/ 71091:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A reader, or a run that resumes after a kill, finds the old content or the new, never a part. */
function replaceFile(file, content, options) {
    const draft = `${file}.new`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, options);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 86833:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Checkpoints),
  L: () => (/* binding */ unsavedNote)
});

// EXTERNAL MODULE: ./src/engine/fold/fold.ts + 5 modules
var fold = __webpack_require__(33150);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/github/checkpoint/format.ts
var format = __webpack_require__(57335);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/scratch.ts
var scratch = __webpack_require__(47977);
// EXTERNAL MODULE: ./src/github/transfer/transfer.ts
var transfer = __webpack_require__(63168);
// EXTERNAL MODULE: ./src/github/transfer/request.ts
var transfer_request = __webpack_require__(91190);
;// CONCATENATED MODULE: ./src/github/checkpoint/store.ts







/** The checkpoints of one run: in the cache, and as a fallback in the evidence artifact. */
class CheckpointStore {
    context;
    api;
    name;
    /**
     * @param api Without it, no artifact is looked for.
     * @param name Both the artifact's name and the start of every cache key.
     */
    constructor(context, api, name) {
        this.context = context;
        this.api = api;
        this.name = name;
    }
    /** Says why, if the save failed. Entries are immutable, so each has a new key. */
    save(bytes, signal) {
        return (0,scratch/* withScratchFolder */.pk)(this.context, async (folder) => {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, transfer_request/* CHECKPOINT_FILE */.S5), bytes);
            const key = `${this.name}-${(0,external_node_crypto_.randomUUID)()}`;
            const result = await (0,transfer/* transfer */.k)(this.context, folder, { kind: 'save-cache', key }, signal);
            return result.done ? undefined : (result.problem ?? 'the cache refused it');
        });
    }
    /** The newest checkpoint of each source that has one. */
    async download() {
        const downloads = await Promise.all([
            this.fetch('cache', { kind: 'restore-cache', prefix: `${this.name}-` }),
            this.artifactRequest().then((request) => request && this.fetch('artifact', request)),
        ]);
        return downloads.filter((download) => download !== undefined);
    }
    fetch(source, request) {
        return (0,scratch/* withScratchFolder */.pk)(this.context, async (folder) => {
            const result = await (0,transfer/* transfer */.k)(this.context, folder, request);
            if (!result.done)
                return result.problem ? { source, ...(0,format/* unusable */._P)(result.problem) } : undefined;
            const file = (0,external_node_path_.join)(folder, transfer_request/* CHECKPOINT_FILE */.S5);
            const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
            if (stats?.isFile() && stats.size <= format/* MAX_CHECKPOINT_BYTES */.qC) {
                return { source, ok: true, bytes: (0,external_node_fs_.readFileSync)(file) };
            }
            return { source, ...(0,format/* unusable */._P)('it holds no checkpoint of a usable size') };
        });
    }
    async artifactRequest() {
        const { context, api, name } = this;
        if (!api?.token)
            return undefined;
        const listing = await api.octokit.rest.actions
            .listArtifactsForRepo({ ...api.repo, name, per_page: 100, request: { retries: 1 } })
            .then(({ data }) => data.artifacts.filter((artifact) => artifact.name === name))
            .catch(() => undefined);
        // Without `actions: read`, only this workflow run's own artifacts can be had.
        if (!listing)
            return { kind: 'download-artifact', name };
        const newest = newestTrusted(listing, context.runId);
        const workflowRunId = newest?.workflow_run?.id;
        if (!newest || workflowRunId === undefined)
            return undefined;
        const { owner: repositoryOwner, repo: repositoryName } = context;
        const findBy = { token: api.token, workflowRunId, repositoryOwner, repositoryName };
        return { kind: 'download-earlier-artifact', id: newest.id, findBy };
    }
}
/** GitHub lists artifacts in no documented order, and a fork's workflow can upload one of any name. */
function newestTrusted(artifacts, ownRunId) {
    const isTrusted = ({ workflow_run: run }) => run ? run.id === ownRunId || run.head_repository_id === run.repository_id : false;
    return artifacts
        .filter((artifact) => !artifact.expired && isTrusted(artifact))
        .sort((a, b) => (b.created_at ?? '').localeCompare(a.created_at ?? ''))[0];
}

// EXTERNAL MODULE: ./src/github/checkpoint/pack.ts
var checkpoint_pack = __webpack_require__(53629);
// EXTERNAL MODULE: ./src/github/evidence/leaks.ts
var leaks = __webpack_require__(38105);
;// CONCATENATED MODULE: ./src/github/checkpoint/checkpoints.ts







/** One run's checkpoints, as this job packs and saves them. */
class Checkpoints {
    context;
    name;
    ledgerKey;
    store;
    cleanSnapshots = new Set();
    /** @param name From `storageName`. */
    constructor(context, api, name, ledgerKey) {
        this.context = context;
        this.name = name;
        this.ledgerKey = ledgerKey;
        this.store = new CheckpointStore(context, api, name);
    }
    /** Undefined if the run may not or cannot be saved. */
    async pack(folder) {
        const packed = await this.tryPack(folder);
        return packed.ok ? packed.bytes : undefined;
    }
    /** Says why, if the save failed. */
    async save(folder, signal) {
        const packed = await this.tryPack(folder);
        return packed.ok ? this.store.save(packed.bytes, signal) : packed.problem;
    }
    async tryPack(folder) {
        const { name: key, ledgerKey, context } = this;
        const bytes = await (0,checkpoint_pack/* packRun */.jX)(folder, {
            key,
            ledgerKey,
            workflowRun: context.runId,
            env: context.env,
        });
        if (!bytes)
            return (0,format/* unusable */._P)(format/* TOO_LARGE */.PH);
        // Only now, since the run goes on: every snapshot that was packed is in the ledger by this time.
        const leaked = await this.leakedCredential(folder);
        return leaked ? (0,format/* unusable */._P)(`its files contain the value of ${leaked}`) : { ok: true, bytes };
    }
    /** Whoever can open a pull request may be able to read the cache. */
    async leakedCredential(folder) {
        const { env } = this.context;
        const events = (0,read/* readEvents */.wj)(folder, this.ledgerKey);
        const unseen = (0,pack/* treesNamedBy */.IM)(events).filter((tree) => !this.cleanSnapshots.has(tree));
        const { baseTree } = (0,fold/* fold */.A)(events).start;
        const leaked = await (0,leaks/* leakInSnapshots */.c)((0,pack/* storedTrees */.d5)(folder, env), baseTree, unseen, env);
        if (!leaked)
            for (const tree of unseen)
                this.cleanSnapshots.add(tree);
        return leaked;
    }
}
const unsavedNote = (problem) => `The checkpoint could not be saved (${problem}). Unless the evidence artifact has one, a later job will repeat work.`;


/***/ }),

/***/ 57335:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   Xn: () => (/* binding */ encodeCheckpoint),
/* harmony export */   _P: () => (/* binding */ unusable),
/* harmony export */   hy: () => (/* binding */ decodeCheckpoint),
/* harmony export */   qC: () => (/* binding */ MAX_CHECKPOINT_BYTES)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57327);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48276);






/** Raise it only together with a migration: every release opens the checkpoints of those before it. */
const FORMAT = 1;
/** Unpacked. A checkpoint holds a run's outputs and changed files, never the repository. */
const MAX_CHECKPOINT_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = `it is larger than ${MAX_CHECKPOINT_BYTES / 2 ** 20} MB`;
const CHECKPOINT = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(FORMAT),
    /** Names the loop, the job and the commit that it belongs to. */
    key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    workflowRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    ledger: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ count: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    /** By content alone. A checkpoint names no file, so it cannot choose where anything is written. */
    blobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** A git pack, in base64. */
    pack: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const unusable = (problem) => ({ ok: false, problem });
/** Undefined if it is past the size limit. */
async function encodeCheckpoint(checkpoint) {
    const parts = [checkpoint.ledger, checkpoint.pack, ...checkpoint.blobs];
    if ((0,_values_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(parts, (part) => part.length) > MAX_CHECKPOINT_BYTES)
        return undefined;
    const json = Buffer.from(JSON.stringify({ format: FORMAT, ...checkpoint }));
    return json.length > MAX_CHECKPOINT_BYTES ? undefined : (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)(node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzip)(json);
}
function decodeCheckpoint(bytes) {
    let data;
    try {
        data = JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(bytes, { maxOutputLength: MAX_CHECKPOINT_BYTES }).toString());
    }
    catch (error) {
        return unusable((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error) === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is damaged');
    }
    const checkpoint = CHECKPOINT.safeParse(data).data;
    if (checkpoint)
        return { ok: true, checkpoint };
    const isNewer = (0,_values_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecord */ .u)(data) && typeof data.format === 'number' && data.format > FORMAT;
    return unusable(isNewer ? 'a newer loopseal wrote it' : 'it is damaged');
}


/***/ }),

/***/ 53629:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ openCheckpoint),
/* harmony export */   _u: () => (/* binding */ unpackRun),
/* harmony export */   jX: () => (/* binding */ packRun),
/* harmony export */   ll: () => (/* binding */ newestFirst)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33150);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61599);
/* harmony import */ var _ledger_chain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60820);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82420);
/* harmony import */ var _run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95136);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30444);
/* harmony import */ var _run_store_pack_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15726);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20011);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(57327);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57335);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77369);












/** Packs a run as it stands, even while it goes on. Undefined if it is past the size limit. */
async function packRun(folder, { key, workflowRun, env, ledgerKey }) {
    const { records, head, length } = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .readWholeLedger */ .Ny)(folder.ledgerFile, ledgerKey);
    const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(folder.ledgerFile).toString('utf8', 0, length);
    const blobs = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .A)(records.flatMap(_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .blobsOf */ .OR)).map((ref) => folder.blobs.get(ref));
    const pack = await (0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_7__/* .packTrees */ .hk)((0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_7__/* .storedTrees */ .d5)(folder, env), records, (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)(records).start.baseTree);
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeCheckpoint */ .Xn)({ key, workflowRun, ledger, head, blobs, pack: pack.toString('base64') });
}
/** Anything that could write to the cache may have made these bytes. */
function openCheckpoint(bytes, wanted) {
    const decoded = (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .decodeCheckpoint */ .hy)(bytes);
    if (!decoded.ok)
        return decoded;
    const { checkpoint } = decoded;
    if (checkpoint.key !== wanted.key)
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .unusable */ ._P)('it belongs to another loop or commit');
    const { ledger, head } = checkpoint;
    const { records, broken } = (0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .readChain */ .UM)(ledger, head, wanted.ledgerKey);
    if (broken)
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .unusable */ ._P)(`in its ledger, ${(0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBreak */ .Li)(broken)}`);
    try {
        return openRun(checkpoint, records, wanted.loop);
    }
    catch {
        // A well-formed chain can still hold events that no run would write.
        return NOT_A_RUN;
    }
}
const NOT_A_RUN = (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .unusable */ ._P)('its ledger is not that of a run');
function openRun(checkpoint, events, loop) {
    const state = (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)(events);
    // The loop in the ledger is the one that would run, so it must be the trusted one.
    const running = (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plansItself */ .OW)(loop) ? state.start.loop : state.loop;
    if ((0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .loopDigest */ .v6)(running) !== (0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .loopDigest */ .v6)(loop))
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .unusable */ ._P)('it holds another loop');
    const held = new Set(checkpoint.blobs.map(_text_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .sha256 */ .s));
    if (!events.flatMap(_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .blobsOf */ .OR).every((ref) => held.has(ref))) {
        return (0,_format_js__WEBPACK_IMPORTED_MODULE_9__/* .unusable */ ._P)('an output is missing or altered');
    }
    if (!(0,_run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunId */ .Pk)(state.start.runId))
        return NOT_A_RUN;
    return { ok: true, checkpoint, state, lastEventAt: Date.parse(events.at(-1)?.at ?? '') };
}
/** For sorting. Of two stages of one run, the longer is the newer, whatever the clocks said. */
function newestFirst(a, b) {
    const [first, second] = [a.checkpoint.ledger, b.checkpoint.ledger];
    const isOneHistory = first.startsWith(second) || second.startsWith(first);
    return isOneHistory ? second.length - first.length : b.lastEventAt - a.lastEventAt;
}
/** Writes a checkpoint's ledger and blobs into an empty run folder. */
function unpackRun({ ledger, blobs }, folder) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.dir, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder.dir, { recursive: true, mode: 0o700 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(folder.ledgerFile, ledger);
    for (const text of blobs)
        folder.blobs.put(text);
}


/***/ }),

/***/ 38105:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ searchablePatch),
/* harmony export */   c: () => (/* binding */ leakInSnapshots),
/* harmony export */   it: () => (/* binding */ refuseLeak)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _process_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17343);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53326);



/** The name of a credential whose value the patch adds. */
function leakIn(patch, env) {
    const lines = patch.toString().split('\n');
    const added = lines.filter((line) => line.startsWith('+')).join('\n');
    return Object.keys(env)
        .filter((name) => (0,_process_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelCredential */ .bM)(name) || (0,_process_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name))
        .find((name) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$)([env[name] ?? ''])(added) !== added);
}
/** A patch to search and not to apply: it has binary files as they are, where git would encode them. */
async function searchablePatch(trees, from, to) {
    return (await trees.git.run(['diff-tree', '-r', '--text', '--unified=0', from, to])).stdout;
}
/** The name of a credential whose value one of the snapshots adds to `from`. */
async function leakInSnapshots(trees, from, snapshots, env) {
    for (const snapshot of snapshots.filter((tree) => tree !== from)) {
        const name = leakIn(await searchablePatch(trees, from, snapshot), env);
        if (name !== undefined)
            return name;
    }
    return undefined;
}
/** A patch must be exact, so one that adds a credential cannot be redacted, only held back. */
function refuseLeak(patch, env) {
    const name = leakIn(patch, env);
    if (name === undefined)
        return;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('secret-in-change', `The change contains the value of ${name}, so it was neither delivered nor uploaded. Replace that secret, then push a commit or set \`fresh: true\` to start again.`);
}


/***/ }),

/***/ 80165:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ setupNotes),
/* harmony export */   Gn: () => (/* binding */ startingPointNotes),
/* harmony export */   H$: () => (/* binding */ restoredVerdictsNote)
/* harmony export */ });
/* harmony import */ var _guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93723);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73826);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);




const pathList = (changes) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(changes.map(({ path }) => (0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)));
/** Where the job lacks something that a report usually rests on. */
function setupNotes({ pull, headSha }, { subject, base }, token) {
    const notes = [];
    if (pull && subject !== headSha) {
        notes.push("The commit that was checked out is not the pull request's head, and the check is about that commit alone.");
    }
    if (pull && base === undefined) {
        notes.push("The event names no base commit, so the checkout's own loopfile was used, and critics see only what changed after the checkout.");
    }
    if (token === '') {
        notes.push('`github-token` is empty, so no check or comment is read or written.');
    }
    return notes;
}
/** What a reviewer should know about the files that a run started from. */
async function startingPointNotes(view, trees, { head, prefix }) {
    if (!head) {
        return [
            'There is no git checkout here, so the verdict is about no commit. Add an actions/checkout step.',
        ];
    }
    const uncommitted = await trees.changes(head.tree, view.baseTree);
    const editedTests = (await trees.changes(view.changeBase, head.tree)).filter(({ kind, path }) => kind !== 'added' && (0,_guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .belongsToTests */ .d5)(path, prefix));
    const notes = [];
    if (uncommitted.length > 0) {
        notes.push(`Earlier steps changed files that git does not ignore, so the tree that was checked is not the commit. Ignore or commit: ${pathList(uncommitted)}.`);
    }
    if (editedTests.length > 0) {
        notes.push(`The author's own changes to tests stand, and no guard judged them: ${pathList(editedTests)}.`);
    }
    return notes;
}
/** Without a key, anything that can write to the cache could have made up a model's verdict. */
function restoredVerdictsNote(view, events) {
    const restoredAt = events.findLastIndex((event) => event.type === 'run-resumed' && event.restored);
    const askedSince = new Set(events.slice(restoredAt).flatMap((event) => (event.type === 'call-started' ? event.node : [])));
    const restored = view.loop.nodes
        .filter((node) => (0,_loopfile_node_js__WEBPACK_IMPORTED_MODULE_3__/* .isReviewer */ .qn)(node) && !askedSince.has(node.id))
        .filter(({ id }) => view.verdicts.some(({ node }) => node === id))
        .map(({ id }) => id);
    if (restoredAt === -1 || restored.length === 0)
        return [];
    return [
        `These model verdicts were restored from an unsigned checkpoint: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(restored.map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY))}. Set \`ledger-key\` to have checkpoints signed.`,
    ];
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

/***/ 60820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ describeBreak),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   xE: () => (/* binding */ EMPTY_HEAD)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48276);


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
        if (at === expected.count && entry.hash !== expected.hash) {
            return { ...chain, broken: { kind: 'altered', line: at } };
        }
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
    const entry = (0,_values_records_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .B)(line);
    if (typeof entry?.hash !== 'string')
        return 'unreadable';
    if (entry.format > LEDGER_FORMAT)
        return 'newer-format';
    const end = trailer(entry.hash);
    if (!line.endsWith(end) || digest(line.slice(0, -end.length), key) !== entry.hash) {
        return 'altered';
    }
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71091);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60820);





const headFile = (ledgerFile) => `${ledgerFile.replace(/\.jsonl$/, '')}.head`;
/** Reads a ledger, broken or not. It is safe while another process appends. */
function readLedger(file, key) {
    // The head is written last, so it is read first.
    const expected = readHead(headFile(file));
    return (0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .readChain */ .UM)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '', expected, key);
}
/** Reads a ledger that must be whole. */
function readWholeLedger(file, key) {
    const chain = readLedger(file, key);
    if (!chain.broken)
        return chain;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `The ledger ${file} is damaged: ${(0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .describeBreak */ .Li)(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`);
}
function readHead(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return _chain_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY_HEAD */ .xE;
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
        const chain = readWholeLedger(file, key);
        this.records = chain.records;
        this.head = chain.head;
        this.length = chain.length;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    }
    /** Returns once the record is on disk. */
    append(record) {
        const { line, head } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)(this.head, record, this.key);
        // Drops a line that a crash or a full disk left torn.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(this.file, this.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.file, line, { flush: true });
        this.records.push(record);
        this.head = head;
        this.length += Buffer.byteLength(line);
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(headFile(this.file), `${JSON.stringify(head)}\n`);
    }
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

/***/ 17343:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JJ: () => (/* binding */ isGitHubToken),
/* harmony export */   Rx: () => (/* binding */ isRunnerVariable),
/* harmony export */   bM: () => (/* binding */ isModelCredential),
/* harmony export */   l7: () => (/* binding */ MODEL_CREDENTIALS)
/* harmony export */ });
const BEDROCK = [
    'AWS_ACCESS_KEY_ID',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_WEB_IDENTITY_TOKEN_FILE',
];
const VERTEX = [
    'GOOGLE_APPLICATION_CREDENTIALS',
    'GOOGLE_GHA_CREDS_PATH',
    'CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE',
];
/** The variables that pay for models. Each goes only to an agent of its provider. */
const MODEL_CREDENTIALS = {
    anthropic: [
        'ANTHROPIC_API_KEY',
        'ANTHROPIC_AUTH_TOKEN',
        'ANTHROPIC_CUSTOM_HEADERS',
        'ANTHROPIC_FOUNDRY_API_KEY',
        'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
        'ANTHROPIC_IDENTITY_TOKEN',
        'ANTHROPIC_IDENTITY_TOKEN_FILE',
        'CLAUDE_CODE_OAUTH_TOKEN',
        'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
        ...BEDROCK,
        ...VERTEX,
    ],
    openai: ['OPENAI_API_KEY', 'CODEX_API_KEY', 'CODEX_ACCESS_TOKEN', 'AZURE_OPENAI_API_KEY'],
    google: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', ...VERTEX],
    copilot: [
        'COPILOT_GITHUB_TOKEN',
        'COPILOT_PROVIDER_API_KEY',
        'COPILOT_PROVIDER_BEARER_TOKEN',
        'COPILOT_PROVIDER_HEADERS',
    ],
    other: [
        'OPENROUTER_API_KEY',
        'OPENCODE_API_KEY',
        'DEEPSEEK_API_KEY',
        'GROQ_API_KEY',
        'MISTRAL_API_KEY',
        'XAI_API_KEY',
        'OLLAMA_API_KEY',
    ],
};
const ALL_MODEL_CREDENTIALS = new Set(Object.values(MODEL_CREDENTIALS).flat());
const isModelCredential = (name) => ALL_MODEL_CREDENTIALS.has(name);
function isGitHubToken(name) {
    return /^((GITHUB|GH)_(\w+_)?(TOKEN|PAT)|ACTIONS_\w+_TOKEN|INPUT_(GITHUB|PUSH)-TOKEN)$/.test(name);
}
/** What lets a process act as the step: its inputs, its state and the runner's command files. */
function isRunnerVariable(name) {
    return /^((INPUT|ACTIONS|STATE)_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)|LOOPSEAL_LEDGER_KEY)$/.test(name);
}


/***/ }),

/***/ 69304:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ ChildEnvironments),
/* harmony export */   r: () => (/* binding */ referencedName)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17343);


/** No process works without these, so reading one as `$NAME` does not make it private. */
const COMMON = new Set(['PATH', 'HOME', 'USER', 'SHELL', 'LANG', 'TMPDIR', 'PWD', 'CI']);
/** A shorter token, such as a stand-in's `x`, is found inside innocent values by chance. */
const MIN_TOKEN_LENGTH = 8;
const SECRET_NAME = /(^|[_-])(TOKEN|SECRET|PASSWORD|KEY)$/;
/** The NAME in a value of the form `$NAME` or `${NAME}`. */
function referencedName(value) {
    const [, bare, braced] = /^\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})$/.exec(value) ?? [];
    return bare ?? braced;
}
/** Decides which of the job's variables each child process gets. */
class ChildEnvironments {
    job;
    named;
    gitHubTokens;
    /** @param declared Every `env` map in the loop. */
    constructor(job, declared) {
        this.job = job;
        const names = declared.flatMap((env) => Object.values(env).flatMap((value) => referencedName(value) ?? []));
        this.named = new Set(names.filter((name) => !COMMON.has(name)));
        this.gitHubTokens = this.valuesOf(_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ);
    }
    /** The environment of a child that declares `own`, and calls models of `providers`. */
    for(own = {}, providers = []) {
        const granted = new Set(providers.flatMap((provider) => _credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .MODEL_CREDENTIALS */ .l7[provider]));
        const inherited = Object.entries(this.job).filter(([name]) => !this.belongsToGitHub(name) && (granted.has(name) || !this.isPrivate(name)));
        const declared = Object.entries(own).map(([key, value]) => [key, this.resolve(value)]);
        return Object.fromEntries([...inherited, ...declared]);
    }
    /** The values that must never be stored or shown. */
    secrets() {
        return this.valuesOf((name) => (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name) || this.isPrivate(name) || SECRET_NAME.test(name));
    }
    resolve(value) {
        const name = referencedName(value);
        if (name === undefined)
            return value;
        if (this.belongsToGitHub(name)) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('github-credential', `An env reads $${name}, but agents and testers never get GitHub's credentials or the runner's variables. Remove it from the loopfile.`);
        }
        const found = this.job[name];
        if (found !== undefined)
            return found;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('missing-variable', `An env reads $${name}, which is not set. Set it, or remove it from the loopfile.`);
    }
    isPrivate(name) {
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelCredential */ .bM)(name) || this.named.has(name);
    }
    belongsToGitHub(name) {
        const value = this.job[name] ?? '';
        const holdsToken = this.gitHubTokens.some((token) => token.length < MIN_TOKEN_LENGTH ? value === token : value.includes(token));
        return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name) || (0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isRunnerVariable */ .Rx)(name) || holdsToken;
    }
    valuesOf(matches) {
        return Object.entries(this.job).flatMap(([name, value]) => value && matches(name) ? [value] : []);
    }
}


/***/ }),

/***/ 57994:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 12923:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ declaredEnvs),
/* harmony export */   SL: () => (/* binding */ environmentsFor),
/* harmony export */   kN: () => (/* binding */ inputVariables),
/* harmony export */   sD: () => (/* binding */ redactorFor),
/* harmony export */   zz: () => (/* binding */ commandEnv)
/* harmony export */ });
/* harmony import */ var _loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96624);
/* harmony import */ var _process_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69304);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53326);



function declaredEnvs({ agents, nodes, setup }) {
    const toolsets = Object.values(agents).flatMap((agent) => agent.toolsets ?? []);
    return [
        ...Object.values(agents),
        ...toolsets.filter((toolset) => toolset.kind === 'mcp'),
        ...nodes.filter((node) => node.role === 'tester'),
        ...(setup ? [setup] : []),
    ].map(({ env }) => env);
}
function environmentsFor(loop, env) {
    return new _process_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .ChildEnvironments */ .f(env, declaredEnvs(loop));
}
/** Commands get a loop's inputs only as variables, never spliced into their text. */
function inputVariables({ inputValues }) {
    return Object.fromEntries(Object.entries(inputValues).map(([name, value]) => [(0,_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .inputVariable */ .LO)(name), (0,_loopfile_inputs_placeholders_js__WEBPACK_IMPORTED_MODULE_1__/* .inputText */ .AN)(value)]));
}
/** The environment of a command from the loopfile, which declares `own`. */
function commandEnv(loop, job, own) {
    return { ...inputVariables(loop), ...environmentsFor(loop, job).for(own) };
}
const redactorFor = (loop, job) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$)(environmentsFor(loop, job).secrets());


/***/ }),

/***/ 15726:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IM: () => (/* binding */ treesNamedBy),
/* harmony export */   d5: () => (/* binding */ storedTrees),
/* harmony export */   hk: () => (/* binding */ packTrees)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57327);
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65628);



const TREE_FIELDS = /"(?:tree|changeBase|guardTree|mergeFrom|from|to)":"([0-9a-f]{40}|[0-9a-f]{64})"/g;
/** A run's snapshots, for reading. Safe while the run goes on. */
function storedTrees(folder, env) {
    return new _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .Trees */ .Y((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__/* .privateGit */ .Yh)(folder.gitDir, folder.dir, env), folder.gitDir);
}
function treesNamedBy(events) {
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .A)([...JSON.stringify(events).matchAll(TREE_FIELDS)].map(([, tree = '']) => tree));
}
/** The git objects of every tree that `events` name, less those of `known`. */
function packTrees(trees, events, known) {
    return trees.pack(treesNamedBy(events), known);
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

/***/ 20011:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 53326:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ redactor)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57327);

/** Shorter values, such as `true` or a port, would blank ordinary words. */
const MIN_SECRET_LENGTH = 8;
/** Blanks each secret as it is, line by line, and as JSON, a URL or base64 would spell it. */
function redactor(secrets) {
    const spellings = secrets
        .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
        .flatMap((secret) => [
        secret,
        ...secret.split('\n').map((line) => line.trim()),
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(secret),
        Buffer.from(secret).toString('base64').replace(/=+$/, ''),
    ])
        .filter((spelling) => spelling.length >= MIN_SECRET_LENGTH);
    const longestFirst = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .A)(spellings).sort((a, b) => b.length - a.length);
    return (text) => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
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
