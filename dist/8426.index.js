export const id = 8426;
export const ids = [8426];
export const modules = {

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
// EXTERNAL MODULE: ./src/run/resume.ts + 1 modules
var run_resume = __webpack_require__(64595);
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

/***/ 64595:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ resumeRun)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/engine/fold/fold.ts + 5 modules
var fold = __webpack_require__(33150);
// EXTERNAL MODULE: ./src/engine/rules/budget.ts
var budget = __webpack_require__(45297);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/cost/reservation.ts
var reservation = __webpack_require__(70108);
// EXTERNAL MODULE: ./src/agents/index.ts
var agents = __webpack_require__(36758);
// EXTERNAL MODULE: ./src/engine/rules/access.ts
var access = __webpack_require__(32122);
// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/loopfile/loop.ts
var loop = __webpack_require__(65328);
// EXTERNAL MODULE: ./src/process/death-mark.ts
var death_mark = __webpack_require__(11817);
// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
;// CONCATENATED MODULE: ./src/run/after-kill.ts









/** A call that was in flight is charged what it had reported, and at least its reservation. */
async function chargeLostCalls(run) {
    for (const [node, { grant, callUsd }] of run.state.running) {
        if (!grant || callUsd === undefined)
            continue;
        const partialSpend = await (0,agents/* spendOfLostCall */.uO)((0,loop/* agentOf */.j)(run.state.loop, grant.agent), run.folder.scratchDir(node));
        const uncharged = { ...grant, reservationUsd: grant.reservationUsd - callUsd };
        const spend = (0,reservation/* chargeFor */.i)({ spend: 'unknown', partialSpend }, uncharged);
        run.record({ type: 'call-finished', node, ending: 'lost', spend });
    }
}
/**
 * Puts back what testers and reviewers had written when the run was killed. A file that changed any
 * later may be a person's, and stays. Returns the tree that the files then are.
 */
async function sweepLitter({ state, workspace, folder, }) {
    const found = await workspace.snapshot();
    const diedAt = (0,death_mark/* timeOfDeath */.d)(folder.deathMark);
    const wasWriting = [...state.running.values()].some(({ job }) => job.kind === 'node' && (0,engine_state/* placeIn */.VV)(state, job.node).writes && (0,access/* accessOf */.YK)(state, job) !== 'none');
    if (diedAt === undefined || wasWriting || state.files === 'behind')
        return { tree: found };
    const changes = await workspace.changes(state.tree, found);
    const litter = changes.filter(({ path }) => changedAt((0,external_node_path_.join)(workspace.root, path)) < diedAt);
    if (litter.length === 0)
        return { tree: found };
    const tree = await workspace.revert(found, litter);
    await workspace.checkout(tree);
    return { tree, undone: { tree: found, paths: (0,change/* pathsOf */.wG)(litter) } };
}
/** A file that is gone last changed no later than its folder did. */
function changedAt(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path).ctimeMs;
    }
    catch {
        return changedAt((0,external_node_path_.dirname)(path));
    }
}

// EXTERNAL MODULE: ./src/run/finish.ts + 113 modules
var finish = __webpack_require__(76181);
// EXTERNAL MODULE: ./src/run/guarding/recover.ts
var recover = __webpack_require__(83357);
// EXTERNAL MODULE: ./src/run/hold.ts
var hold = __webpack_require__(93904);
// EXTERNAL MODULE: ./src/run/preflight.ts
var preflight = __webpack_require__(72738);
// EXTERNAL MODULE: ./src/run/run.ts + 1 modules
var run = __webpack_require__(1573);
// EXTERNAL MODULE: ./src/run/store/locks.ts
var locks = __webpack_require__(90231);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
;// CONCATENATED MODULE: ./src/run/resume.ts














/** Goes on from a run's ledger. What stops it from going on is thrown, and changes nothing. */
async function resumeRun(request, host) {
    const { folder } = request;
    const release = (0,locks/* lockRun */.x)(folder);
    try {
        const state = (0,fold/* fold */.A)((0,read/* readEvents */.wj)(folder, host.ledgerKey));
        const cwd = request.cwd ?? state.start.cwd;
        if (!(0,external_node_fs_.existsSync)(cwd)) {
            throw new refusal/* Refusal */.P('workspace-missing', `The run ${folder.runId} worked in ${cwd}, which is gone. Put it back, or start a new run.`);
        }
        const holding = { folder, loop: state.loop, cwd, env: host.env, omit: request.omit };
        return await (0,hold/* holdWorkspace */.V)(holding, (workspace) => {
            const ledger = new ledger_ledger/* Ledger */.Oc(folder.ledgerFile, host.ledgerKey);
            return recoverAndRun(new run/* Run */.K(state, ledger, { folder, workspace, host }), request);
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
    await (0,preflight/* checkAgents */.vB)(state.loop, workspace.cwd, host.env);
    if (restoredPack)
        await restoreFiles(workspace, state, restoredPack);
    await (0,recover/* beforeResume */.x)(run);
    const files = await sweepLitter(run);
    await chargeLostCalls(run);
    run.record({
        type: 'run-resumed',
        ...files,
        restored: restoredPack !== undefined,
        rails,
        unrecordedUsd: (0,budget/* spendBeyondLedger */.Jm)(state, reportedUsd),
    });
    return (0,finish/* runToEnd */.c)(run);
}
async function stillVerified(run) {
    if (!(await run.isLittered()))
        return { folder: run.folder, view: run.view() };
    throw new refusal/* Refusal */.P('already-verified', `The run ${run.folder.runId} was verified on tree ${(0,format/* shortHash */.BC)(run.state.tree)}, and the files have changed since. Test them with \`loopseal check\`, or start a new run.`);
}
async function restoreFiles(workspace, { start, tree }, pack) {
    if ((await workspace.snapshot()) !== start.baseTree) {
        throw new refusal/* Refusal */.P('foreign-checkpoint', `The checkpoint began on tree ${(0,format/* shortHash */.BC)(start.baseTree)}, and this checkout has another. Start a new run.`);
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


/***/ })

};
