export const id = 1168;
export const ids = [1168];
export const modules = {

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

/***/ 61780:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ lostCalls),
/* harmony export */   O$: () => (/* binding */ viewAfterKill),
/* harmony export */   R1: () => (/* binding */ sweepLitter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _agents_cost_reservation_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70108);
/* harmony import */ var _agents_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36758);
/* harmony import */ var _engine_rules_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32122);
/* harmony import */ var _engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33150);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61599);
/* harmony import */ var _loopfile_loop_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65328);
/* harmony import */ var _process_death_mark_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11817);
/* harmony import */ var _workspace_change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95093);
/* harmony import */ var _store_read_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70582);











/** Ends each call that was in flight, charged what it had reported and at least its reservation. */
async function lostCalls(state, folder) {
    const events = [];
    for (const [node, { grant, callUsd }] of state.running) {
        if (!grant || callUsd === undefined)
            continue;
        const agent = (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_9__/* .agentOf */ .j)(state.loop, grant.agent);
        const partialSpend = await (0,_agents_index_js__WEBPACK_IMPORTED_MODULE_2__/* .spendOfLostCall */ .uO)(agent, folder.scratchDir(node));
        const uncharged = { ...grant, reservationUsd: grant.reservationUsd - callUsd };
        const spend = (0,_agents_cost_reservation_js__WEBPACK_IMPORTED_MODULE_10__/* .chargeFor */ .i)({ spend: 'unknown', partialSpend }, uncharged);
        events.push({ type: 'call-finished', node, ending: 'lost', spend });
    }
    return events;
}
/** A killed run with the charges that a resume would make, which may never come. */
async function viewAfterKill(folder, events) {
    const state = (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .A)(events);
    const stamp = { at: new Date().toISOString(), workedMs: state.workedMs };
    const charges = (await lostCalls(state, folder)).map((event) => ({ ...event, ...stamp }));
    return (0,_store_read_js__WEBPACK_IMPORTED_MODULE_8__/* .viewIn */ .zc)(folder, [...events, ...charges], false);
}
/**
 * Puts back what testers and reviewers had written when the run was killed. A file that changed any
 * later may be a person's, and stays. Returns the tree that the files then are.
 */
async function sweepLitter({ state, workspace, folder, }) {
    const found = await workspace.snapshot();
    const diedAt = (0,_process_death_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .timeOfDeath */ .d)(folder.deathMark);
    const wasWriting = [...state.running.values()].some(({ job }) => job.kind === 'node' && (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_5__/* .placeIn */ .VV)(state, job.node).writes && (0,_engine_rules_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .YK)(state, job) !== 'none');
    if (diedAt === undefined || wasWriting || state.files === 'behind')
        return { tree: found };
    const changes = await workspace.changes(state.tree, found);
    const litter = changes.filter(({ path }) => changedAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.root, path)) < diedAt);
    if (litter.length === 0)
        return { tree: found };
    const tree = await workspace.revert(found, litter);
    await workspace.checkout(tree);
    return { tree, undone: { tree: found, paths: (0,_workspace_change_js__WEBPACK_IMPORTED_MODULE_7__/* .pathsOf */ .wG)(litter) } };
}
/** A file that is gone last changed no later than its folder did. */
function changedAt(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).ctimeMs;
    }
    catch {
        return changedAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    }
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
