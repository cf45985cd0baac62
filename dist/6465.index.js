export const id = 6465;
export const ids = [6465];
export const modules = {

/***/ 71802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53612);



const HEADER = /^[ \t]*extraheader\s*=.*authorization:.*$/gim;
const SSH_KEY = /sshCommand\s*=.* -i \\?"\$RUNNER_TEMP\/([\w-]+)/i;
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
            const config = scrub(file, (text) => (0,_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLogin */ .Gq)(text.replace(HEADER, '')));
            const key = SSH_KEY.exec(config)?.[1];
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
    const listing = [
        'config',
        '--local',
        '--includes',
        '--show-origin',
        '--name-only',
        '--list',
        '-z',
    ];
    const submodules = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.gitmodules'))
        ? await git.text(['submodule', 'foreach', '-q', '--recursive', 'pwd'], { allow: [1, 128] })
        : '';
    const files = new Set();
    for (const folder of [root, ...submodules.split('\n').filter(Boolean)]) {
        const fields = (await git.with({}, folder).text(listing)).split('\0');
        for (const field of fields.filter((text) => text.startsWith('file:'))) {
            files.add((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, field.slice('file:'.length)));
        }
    }
    return files;
}


/***/ }),

/***/ 80933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ deliverAsPullRequest),
  X: () => (/* binding */ deliverByPush)
});

// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/github/api/failures.ts
var failures = __webpack_require__(89961);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./src/github/delivery/obstacles.ts
var obstacles = __webpack_require__(38798);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
;// CONCATENATED MODULE: ./src/github/delivery/signed-commit.ts


const MAX_INLINE_BYTES = 256 * 1024;
/** Makes a commit through the API. GitHub signs it when the token is a workflow's or an App's. */
async function createSignedCommit(api, trees, { parent, tree, message }) {
    const { git } = api.octokit.rest;
    const items = [];
    for (const change of await trees.changes(parent.tree, tree)) {
        items.push(await treeItem(api, trees, change));
    }
    const made = await git.createTree({ ...api.repo, base_tree: parent.tree, tree: items });
    if (made.data.sha !== tree) {
        throw new Error(`GitHub built tree ${made.data.sha}, which is not the sealed one`);
    }
    return (await git.createCommit({ ...api.repo, message, tree, parents: [parent.sha] })).data.sha;
}
async function treeItem(api, trees, { kind, path, before, after }) {
    const mode = (kind === 'deleted' ? before : after).mode;
    const item = { path, mode, type: mode === change/* SUBMODULE_MODE */.Fe ? 'commit' : 'blob' };
    if (kind === 'deleted')
        return { ...item, sha: null };
    if (item.type === 'commit')
        return { ...item, sha: after.oid };
    const { stdout: bytes } = await trees.git.run(['cat-file', 'blob', after.oid]);
    // Text travels with the tree, which saves a request for each file.
    if (bytes.length <= MAX_INLINE_BYTES && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0)) {
        return { ...item, content: bytes.toString() };
    }
    const blob = { content: bytes.toString('base64'), encoding: 'base64' };
    return {
        ...item,
        sha: (await api.octokit.rest.git.createBlob({ ...api.repo, ...blob })).data.sha,
    };
}

// EXTERNAL MODULE: ./src/github/delivery/trailers.ts
var trailers = __webpack_require__(48222);
;// CONCATENATED MODULE: ./src/github/delivery/branch.ts





const BOT = {
    NAME: 'github-actions[bot]',
    EMAIL: '41898282+github-actions[bot]@users.noreply.github.com',
};
/** Puts a commit of `tree` on a branch. Undefined if somebody else has moved the branch. */
function updateBranch(api, outbox, update) {
    return (0,p_retry/* default */.Ay)(() => tryUpdate(api, outbox, update), {
        retries: 2,
        shouldRetry: ({ error }) => (0,obstacles/* isPassingTrouble */.J)((0,failures/* describeFailure */.Ic)(error)),
    });
}
async function tryUpdate(api, outbox, update) {
    const { branch, owned, parent, tree, sign } = update;
    const tip = await outbox.tip(branch);
    if (tip === undefined && !owned)
        return undefined;
    if (tip !== undefined && tip !== parent.sha) {
        const found = await outbox.obtain(tip);
        // An earlier attempt got this far.
        if (found.tree === tree && found.parents.join() === parent.sha)
            return tip;
        if (!owned || !(0,trailers/* provenanceOf */.Jj)(found))
            return undefined;
    }
    if (sign) {
        const sha = await createSignedCommit(api, outbox, update);
        const { git } = api.octokit.rest;
        await (tip === undefined
            ? git.createRef({ ...api.repo, ref: `refs/heads/${branch}`, sha })
            : git.updateRef({ ...api.repo, ref: `heads/${branch}`, sha, force: owned }));
        return sha;
    }
    const commit = await createCommit(outbox, update);
    const refusal = await outbox.push(commit, branch, tip);
    if (refusal !== undefined)
        throw new Error(refusal);
    return commit;
}
function createCommit({ git }, { parent, tree, message }) {
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries({ ...BOT, DATE: undefined }).map(([key, value]) => [`GIT_${role}_${key}`, value]));
    const options = { input: message, env: Object.fromEntries(identity) };
    return git.text(['commit-tree', '-p', parent.sha, tree], options);
}

;// CONCATENATED MODULE: ./src/github/delivery/deliver.ts





/** Adds one commit to a person's branch, if that is still where the work started. */
async function deliverByPush(api, outbox, parcel) {
    const { branch } = parcel;
    try {
        const commit = await updateBranch(api, outbox, { ...parcel, owned: false });
        return commit ? { kind: 'pushed', commit, branch } : { kind: 'moved', branch };
    }
    catch (error) {
        return failure(error);
    }
}
/** Puts the commit on a branch of loopseal's own, and keeps one pull request open for it. */
async function deliverAsPullRequest(api, outbox, parcel, proposal) {
    const { branch } = parcel;
    try {
        const commit = await updateBranch(api, outbox, { ...parcel, owned: true });
        if (!commit)
            return { kind: 'moved', branch };
        const { number, html_url: url } = await propose(api, branch, proposal);
        return { kind: 'pull-request', commit, branch, number, url };
    }
    catch (error) {
        return failure(error);
    }
}
async function propose({ octokit, repo }, head, proposal) {
    const { pulls } = octokit.rest;
    const fields = { ...repo, title: (0,truncate/* oneLine */.TN)(proposal.title, 256), body: proposal.body };
    const findOpen = async () => (await pulls.list({ ...repo, head: `${repo.owner}:${head}`, state: 'open' })).data[0];
    const open = await findOpen();
    if (open)
        return (await pulls.update({ ...fields, pull_number: open.number })).data;
    return (0,failures/* writeOnce */.Fq)(async (once) => (await pulls.create({ ...fields, head, base: proposal.base, ...once })).data, findOpen);
}
function failure(error) {
    const words = (0,failures/* statusOf */.c2)(error) ? (0,failures/* describeFailure */.Ic)(error) : (0,system/* errorMessage */.gJ)(error);
    return { kind: 'failed', problem: (0,obstacles/* explainObstacle */.p)(words) };
}


/***/ }),

/***/ 36535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Outbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65628);
/* harmony import */ var _checkout_commit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90123);
/* harmony import */ var _checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53612);






/** A git directory made for one delivery, so that no hook or setting of an agent's meets the token. */
class Outbox extends _workspace_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .Trees */ .Y {
    checkout;
    constructor(context, checkout, token, gitDir) {
        super((0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .online */ .WD)((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .privateGit */ .Yh)(gitDir, gitDir, context.env), context, checkout.origin, token), gitDir);
        this.checkout = checkout;
    }
    static async use(context, checkout, token, work) {
        const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.tempDir, 'loopseal-outbox-'));
        const { repository } = checkout;
        try {
            (0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_2__/* .writeGitDir */ .DE)(gitDir, repository?.objectFormat ?? 'sha1');
            if (repository)
                borrowObjects(gitDir, repository.commonDir);
            return await work(new Outbox(context, checkout, token, gitDir));
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(gitDir, { recursive: true, force: true });
        }
    }
    /** A commit of the repository, which is fetched if it is not here. */
    async obtain(sha) {
        const local = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .readCommit */ .k)(this.git, sha);
        if (local)
            return local;
        await (0,_checkout_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchCommits */ .Bj)(this.git, this.checkout.origin, [sha], ['--depth=1']);
        const fetched = await (0,_checkout_commit_js__WEBPACK_IMPORTED_MODULE_5__/* .readCommit */ .k)(this.git, sha);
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
        const listing = await this.git.text(['ls-remote', '--', this.checkout.origin.url, ref]);
        return listing
            .split('\n')
            .find((line) => line.endsWith(`\t${ref}`))
            ?.split('\t')[0];
    }
    /** Moves a branch to `commit`, but only from `expected`. Gives git's words if that is refused. */
    async push(commit, branch, expected = '') {
        const ref = `refs/heads/${branch}`;
        const args = [
            'push',
            `--force-with-lease=${ref}:${expected}`,
            '--',
            this.checkout.origin.url,
            `${commit}:${ref}`,
        ];
        const { code, stderr } = await this.git.run(args, { allow: [1, 128] });
        return code === 0 ? undefined : stderr;
    }
}
function borrowObjects(gitDir, lender) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'objects')}\n`);
    const shallow = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lender, 'shallow');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(shallow))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow'));
}


/***/ }),

/***/ 48222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ provenanceOf),
/* harmony export */   Ru: () => (/* binding */ sealOf),
/* harmony export */   df: () => (/* binding */ commitMessage)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60287);


function commitMessage(text, { runId, tree, ledgerHead, seal }) {
    const trailers = [
        `Loopseal-Run: ${runId}`,
        `Loopseal-Tree: ${tree}`,
        `Loopseal-Ledger: ${ledgerHead}`,
        ...(seal ? [`Loopseal-Seal: ${seal}`] : []),
    ];
    return `${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .w)(text).trim()}\n\n${trailers.join('\n')}\n`;
}
/** Undefined for a person's commit, and for one of loopseal's that a person has amended. */
function provenanceOf({ message, tree }) {
    const trailer = (name) => [...message.matchAll(new RegExp(`^Loopseal-${name}: (\\S+)$`, 'gm'))].at(-1)?.[1];
    const [runId, ledgerHead] = [trailer('Run'), trailer('Ledger')];
    if (!runId || !ledgerHead || trailer('Tree') !== tree)
        return undefined;
    return { runId, tree, ledgerHead, seal: trailer('Seal') };
}
/** Proof, for holders of the key, that the loop that `scope` names verified `tree` on top of `parent`. */
function sealOf(key, scope, parent, tree) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update(`seal ${scope} ${parent} ${tree}`).digest('hex');
}


/***/ }),

/***/ 71600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ openCheckpoint),
/* harmony export */   _u: () => (/* binding */ unpackRun),
/* harmony export */   jX: () => (/* binding */ packRun)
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
/* harmony import */ var _store_checkpoint_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36531);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(82972);











/** Packs a run as it stands, even while it goes on. Undefined if it is past the size limit. */
async function packRun(folder, { key, workflowRun, env, ledgerKey, }) {
    const { records, head, length } = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .readWholeLedger */ .Ny)(folder.ledgerFile, ledgerKey);
    const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(folder.ledgerFile).toString('utf8', 0, length);
    const blobs = [...new Set(records.flatMap(_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .blobsOf */ .OR))].map((ref) => folder.blobs.get(ref));
    const pack = await (0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_7__/* .packTrees */ .h)((0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_7__/* .storedTrees */ .d)(folder, env), records, (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)(records).start.baseTree);
    return (0,_store_checkpoint_format_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeCheckpoint */ .Xn)({ key, workflowRun, ledger, head, blobs, pack: pack.toString('base64') });
}
/** Anything that could write to the cache may have made these bytes. */
function openCheckpoint(bytes, wanted) {
    const checkpoint = (0,_store_checkpoint_format_js__WEBPACK_IMPORTED_MODULE_9__/* .decodeCheckpoint */ .hy)(bytes);
    if ('problem' in checkpoint)
        return checkpoint;
    if (checkpoint.key !== wanted.key)
        return { problem: 'it belongs to another loop or commit' };
    const { records, broken } = (0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .readChain */ .UM)(checkpoint.ledger, checkpoint.head, wanted.ledgerKey);
    if (broken)
        return { problem: `in its ledger, ${(0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBreak */ .Li)(broken)}` };
    try {
        const state = (0,_engine_fold_fold_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .A)(records);
        // The loop in the ledger is the one that would run, so it must be the trusted one.
        const running = (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_2__/* .plansItself */ .OW)(wanted.loop) ? state.start.loop : state.loop;
        if ((0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .loopDigest */ .v6)(running) !== (0,_identity_js__WEBPACK_IMPORTED_MODULE_10__/* .loopDigest */ .v6)(wanted.loop))
            return { problem: 'it holds another loop' };
        const held = new Set(checkpoint.blobs.map(_text_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .sha256 */ .s));
        if (!records.flatMap(_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .blobsOf */ .OR).every((ref) => held.has(ref)))
            return { problem: 'an output is missing or altered' };
        if ((0,_run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunId */ .Pk)(state.start.runId))
            return { checkpoint, state };
    }
    catch {
        // A well-formed chain can still hold events that no run would write.
    }
    return { problem: 'its ledger is not that of a run' };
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

/***/ 3118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ runWithCheckpoints)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/run/resume.ts + 2 modules
var run_resume = __webpack_require__(76074);
// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/run/store/folder.ts + 1 modules
var store_folder = __webpack_require__(30444);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
;// CONCATENATED MODULE: ./src/github/store/background-saver.ts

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

// EXTERNAL MODULE: ./src/github/session/checkpoint.ts
var checkpoint = __webpack_require__(71600);
// EXTERNAL MODULE: ./src/github/session/checkpoints.ts + 1 modules
var session_checkpoints = __webpack_require__(30788);
;// CONCATENATED MODULE: ./src/github/session/checkpointed-run.ts








/** The refusals by which a checkpoint turns out not to fit, before it has changed anything. */
const UNUSABLE = ['foreign-checkpoint', 'git-failed', 'ledger-damaged'];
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
            job.note((0,session_checkpoints/* unsavedNote */.L)(problem));
    }
}
/** A call's start is saved too, so that one which dies with the runner is still charged. */
function isWorthSaving(event) {
    return (event.type === 'call-started' ||
        (event.type === 'node-finished' && event.result.input !== undefined));
}
async function resumeOrStart(job) {
    const { request, host, local, railsFor = () => request.loop.rails } = job;
    const resume = (folder, restoredPack) => (0,run_resume/* resumeRun */.Z)({ folder, cwd: request.cwd, rails: railsFor(folder.runId), restoredPack }, host);
    if (local)
        return resume(local);
    for await (const { source, found } of usableCheckpoints(job)) {
        if (job.accepts?.(found) === false)
            break;
        const folder = store_folder/* RunFolder */.E8.of(request.stateDir, request.cwd, found.state.start.runId);
        (0,checkpoint/* unpackRun */._u)(found.checkpoint, folder);
        try {
            return await resume(folder, Buffer.from(found.checkpoint.pack, 'base64'));
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P && UNUSABLE.includes(error.code)))
                throw error;
            (0,external_node_fs_.rmSync)(folder.dir, { recursive: true, force: true });
            job.note(discardedNote(source, 'it does not fit the files that are checked out'));
        }
    }
    return (0,start.startRun)({ ...request, loop: { ...request.loop, rails: railsFor() } }, host);
}
async function* usableCheckpoints(job) {
    const { checkpoints, request, host, note } = job;
    if (!checkpoints || job.fresh)
        return;
    const wanted = { key: checkpoints.name, loop: request.loop, ledgerKey: host.ledgerKey };
    // The cache holds a run in mid-flight if its last save failed. The artifact may have the rest.
    let midFlight;
    for await (const { source, bytes, problem } of checkpoints.store.candidates()) {
        const found = bytes && (0,checkpoint/* openCheckpoint */.DI)(bytes, wanted);
        if (!found)
            note(`No checkpoint could be read from the ${source} (${problem ?? ''}).`);
        else if ('problem' in found)
            note(discardedNote(source, found.problem));
        else if (source === 'cache' && !found.state.ending)
            midFlight = found;
        else if (found.checkpoint.ledger.startsWith(midFlight?.checkpoint.ledger ?? ''))
            yield { source, found };
    }
    if (midFlight)
        yield { source: 'cache', found: midFlight };
}
const discardedNote = (source, problem) => `A checkpoint from the ${source} was discarded: ${problem}.`;


/***/ }),

/***/ 30788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./src/github/store/checkpoint-format.ts
var checkpoint_format = __webpack_require__(36531);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/store/transfer.ts
var transfer = __webpack_require__(27678);
// EXTERNAL MODULE: ./src/github/store/transfer-request.ts
var transfer_request = __webpack_require__(46938);
;// CONCATENATED MODULE: ./src/github/store/checkpoint-store.ts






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
        return this.inStaging(async (folder) => {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, transfer_request/* CHECKPOINT_FILE */.S5), bytes);
            const key = `${this.name}-${(0,external_node_crypto_.randomUUID)()}`;
            const result = await (0,transfer/* transfer */.k)(this.context, folder, { kind: 'save-cache', key }, signal);
            return result.done ? undefined : (result.problem ?? 'the cache refused it');
        });
    }
    /** The newest checkpoint from each source in turn, for as long as the caller wants another. */
    async *candidates() {
        yield* await this.fetch('cache', { kind: 'restore-cache', prefix: `${this.name}-` });
        const request = await this.artifactRequest();
        if (request)
            yield* await this.fetch('artifact', request);
    }
    fetch(source, request) {
        return this.inStaging(async (folder) => {
            const result = await (0,transfer/* transfer */.k)(this.context, folder, request);
            if (!result.done)
                return result.problem ? [{ source, problem: result.problem }] : [];
            const file = (0,external_node_path_.join)(folder, transfer_request/* CHECKPOINT_FILE */.S5);
            const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
            if (stats?.isFile() && stats.size <= checkpoint_format/* MAX_CHECKPOINT_BYTES */.qC)
                return [{ source, bytes: (0,external_node_fs_.readFileSync)(file) }];
            return [{ source, problem: 'it holds no checkpoint of a usable size' }];
        });
    }
    async artifactRequest() {
        const { context, api, name } = this;
        if (!api?.token)
            return undefined;
        const listing = await api.octokit.rest.actions
            .listArtifactsForRepo({ ...api.repo, name, request: { retries: 1 } })
            .then(({ data }) => data.artifacts.filter((artifact) => artifact.name === name))
            .catch(() => undefined);
        // A fork's workflow can upload an artifact of any name.
        const found = listing?.find(({ expired, workflow_run: run }) => !expired &&
            run &&
            (run.id === context.runId || run.head_repository_id === run.repository_id));
        const workflowRunId = found?.workflow_run?.id;
        if (found && workflowRunId !== undefined) {
            const findBy = {
                token: api.token,
                workflowRunId,
                repositoryOwner: context.owner,
                repositoryName: context.repo,
            };
            return { kind: 'download-earlier-artifact', id: found.id, findBy };
        }
        // Without `actions: read`, only this workflow run's own artifacts can be had.
        return listing ? undefined : { kind: 'download-artifact', name };
    }
    async inStaging(work) {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.context.tempDir, 'loopseal-staging-'));
        try {
            return await work(folder);
        }
        finally {
            (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        }
    }
}

// EXTERNAL MODULE: ./src/github/session/checkpoint.ts
var checkpoint = __webpack_require__(71600);
// EXTERNAL MODULE: ./src/github/session/leaks.ts
var leaks = __webpack_require__(82680);
;// CONCATENATED MODULE: ./src/github/session/checkpoints.ts







/** One run's checkpoints, as this job packs and saves them. */
class Checkpoints {
    context;
    name;
    ledgerKey;
    store;
    /** @param name From `storageName`. */
    constructor(context, api, name, ledgerKey) {
        this.context = context;
        this.name = name;
        this.ledgerKey = ledgerKey;
        this.store = new CheckpointStore(context, api, name);
    }
    pack(folder) {
        const { env, runId } = this.context;
        return (0,checkpoint/* packRun */.jX)(folder, { key: this.name, workflowRun: runId, env, ledgerKey: this.ledgerKey });
    }
    /** Says why, if the save failed. */
    async save(folder, signal) {
        const bytes = await this.pack(folder);
        if (!bytes)
            return checkpoint_format/* TOO_LARGE */.PH;
        const leaked = await this.leakedCredential(folder);
        return leaked ? `the change contains the value of ${leaked}` : this.store.save(bytes, signal);
    }
    /** Whoever can open a pull request may be able to read the cache. */
    async leakedCredential(folder) {
        const { env } = this.context;
        const { start, tree } = (0,fold/* fold */.A)((0,read/* readEvents */.wj)(folder, this.ledgerKey));
        return (0,leaks/* leakIn */.P)(await (0,pack/* storedTrees */.d)(folder, env).patch(start.baseTree, tree), env);
    }
}
const unsavedNote = (problem) => `The checkpoint could not be saved (${problem}). A later job can resume this run only from the evidence artifact.`;


/***/ }),

/***/ 48482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fh: () => (/* binding */ setupNotes),
/* harmony export */   Gn: () => (/* binding */ startingPointNotes),
/* harmony export */   H$: () => (/* binding */ restoredVerdictsNote)
/* harmony export */ });
/* harmony import */ var _guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93723);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73826);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86590);




const list = (names) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(names.map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY));
/** Where the job lacks something that a report usually rests on. */
function setupNotes({ pull, headSha }, { subject, base }, token) {
    return [
        pull &&
            subject !== headSha &&
            "The commit that was checked out is not the pull request's head, and the check is about that commit alone.",
        pull &&
            base === undefined &&
            "The event names no base commit, so the checkout's own loopfile was used, and critics see only what changed after the checkout.",
        token === '' && '`github-token` is empty, so no check or comment is read or written.',
    ].filter((note) => typeof note === 'string');
}
/** What a reviewer should know about the files that a run started from. */
async function startingPointNotes(view, trees, { head, prefix }) {
    if (!head)
        return [
            'There is no git checkout here, so the verdict is about no commit. Add an actions/checkout step.',
        ];
    const uncommitted = await trees.changes(head.tree, view.baseTree);
    const editedTests = (await trees.changes(view.changeBase, head.tree)).filter(({ kind, path }) => kind !== 'added' && (0,_guards_layout_test_files_js__WEBPACK_IMPORTED_MODULE_0__/* .belongsToTests */ .d5)(path, prefix));
    const notes = [
        [
            uncommitted,
            'Earlier steps changed files that git does not ignore, so the tree that was checked is not the commit. Ignore or commit',
        ],
        [editedTests, "The author's own changes to tests stand, and no guard judged them"],
    ];
    return notes.flatMap(([changes, text]) => changes.length === 0 ? [] : `${text}: ${list(changes.map(({ path }) => path))}.`);
}
/** Without a key, anything that can write to the cache could have made up a model's verdict. */
function restoredVerdictsNote(view, events) {
    const restoredAt = events.findLastIndex((event) => event.type === 'run-resumed' && event.restored);
    const askedSince = new Set(events.slice(restoredAt).map((event) => event.type === 'call-started' && event.node));
    const restored = view.loop.nodes
        .filter((node) => (0,_loopfile_node_js__WEBPACK_IMPORTED_MODULE_3__/* .isReviewer */ .qn)(node) && !askedSince.has(node.id))
        .filter(({ id }) => view.verdicts.some(({ node }) => node === id))
        .map(({ id }) => id);
    if (restoredAt === -1 || restored.length === 0)
        return [];
    return [
        `These model verdicts were restored from an unsigned checkpoint: ${list(restored)}. Set \`ledger-key\` to have checkpoints signed.`,
    ];
}


/***/ }),

/***/ 82680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ leakIn),
/* harmony export */   i: () => (/* binding */ refuseLeak)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _process_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17343);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53326);



/** The name of a credential whose value the patch adds. */
function leakIn(patch, env) {
    const added = patch.toString().match(/^\+.*/gm)?.join('\n') ?? '';
    return Object.keys(env)
        .filter((name) => (0,_process_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelCredential */ .bM)(name) || (0,_process_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubToken */ .JJ)(name))
        .find((name) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .redactor */ .$)([env[name] ?? ''])(added) !== added);
}
/** A patch must be exact, so one that adds a credential cannot be redacted, only held back. */
function refuseLeak(patch, env) {
    const name = leakIn(patch, env);
    if (name === undefined)
        return;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('secret-in-change', `The change contains the value of ${name}, so it was neither delivered nor uploaded. Replace that secret, then push a commit or set \`fresh: true\` to start again.`);
}


/***/ }),

/***/ 36531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   Xn: () => (/* binding */ encodeCheckpoint),
/* harmony export */   hy: () => (/* binding */ decodeCheckpoint),
/* harmony export */   qC: () => (/* binding */ MAX_CHECKPOINT_BYTES)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);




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
/** Undefined if it is past the size limit. */
async function encodeCheckpoint(checkpoint) {
    const parts = [checkpoint.ledger, checkpoint.pack, ...checkpoint.blobs];
    if (parts.reduce((sum, part) => sum + part.length, 0) > MAX_CHECKPOINT_BYTES)
        return undefined;
    const json = Buffer.from(JSON.stringify({ format: FORMAT, ...checkpoint }));
    return json.length > MAX_CHECKPOINT_BYTES ? undefined : (0,node_util__WEBPACK_IMPORTED_MODULE_0__.promisify)(node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzip)(json);
}
function decodeCheckpoint(bytes) {
    let data;
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(bytes, { maxOutputLength: MAX_CHECKPOINT_BYTES });
        data = JSON.parse(json.toString());
    }
    catch (error) {
        return { problem: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error) === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is damaged' };
    }
    const isNewer = typeof data?.format === 'number' && data.format > FORMAT;
    return (CHECKPOINT.safeParse(data).data ?? {
        problem: isNewer ? 'a newer loopseal wrote it' : 'it is damaged',
    });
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

/***/ 76074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ resumeRun)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/engine/fold/fold.ts + 5 modules
var fold = __webpack_require__(33150);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/agents/index.ts
var agents = __webpack_require__(36758);
// EXTERNAL MODULE: ./src/engine/access.ts
var access = __webpack_require__(10258);
// EXTERNAL MODULE: ./src/engine/call.ts
var call = __webpack_require__(43568);
// EXTERNAL MODULE: ./src/engine/schedule.ts
var schedule = __webpack_require__(91533);
// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/process/death-mark.ts
var death_mark = __webpack_require__(11817);
;// CONCATENATED MODULE: ./src/run/after-kill.ts








/** A call that was in flight is charged what it had reported, and at least its reservation. */
async function chargeLostCalls(run) {
    for (const [node, { grant, callUsd }] of run.state.running) {
        if (!grant || callUsd === undefined)
            continue;
        const reported = await (0,agents/* spendOfLostCall */.uO)((0,schedule/* agentOf */.jk)(run.state.loop, grant.agent), run.folder.scratchDir(node));
        const reservationUsd = grant.reservationUsd - reported.reduce((sum, spend) => sum + (0,call/* dollarsOf */.B)(spend), callUsd);
        const spend = reservationUsd > 0 ? [...reported, (0,call/* reservationSpend */.P)({ ...grant, reservationUsd })] : reported;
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
    return { tree, undone: { tree: found, paths: litter.map(({ path }) => path) } };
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

// EXTERNAL MODULE: ./src/run/finish.ts + 86 modules
var finish = __webpack_require__(89451);
// EXTERNAL MODULE: ./src/run/guarding/strays.ts + 1 modules
var strays = __webpack_require__(80824);
;// CONCATENATED MODULE: ./src/run/guarding/recover.ts


/** Runs before a resume looks at the files, to deal with what a killed guard left behind. */
async function beforeResume(run) {
    const { workspace, state } = run;
    if (!(await workspace.has(state.start.baseTree))) {
        throw new refusal/* Refusal */.P('repository-missing', `The run's starting files are no longer in the repository at ${workspace.root}. Put its .git folder back, from a new clone if need be, then resume.`);
    }
    (0,strays/* recoverStrays */.bx)(run);
    // Ignored files that changed while the run stood still are a person's, unless a writer's turn is still in question.
    const isInQuestion = state.running.size + state.interrupted.size + state.vetoes.size > 0 ||
        state.uninspected !== undefined;
    if (!isInQuestion || !(0,strays/* readOutside */.ED)(run))
        await (0,strays/* trustIgnoredFiles */.ec)(run);
}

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
        if (!(0,external_node_fs_.existsSync)(cwd))
            throw new refusal/* Refusal */.P('workspace-missing', `The run ${folder.runId} worked in ${cwd}, which is gone. Put it back, or start a new run.`);
        const holding = { folder, loop: state.loop, cwd, env: host.env, omit: request.omit };
        return await (0,hold/* holdWorkspace */.V)(holding, (workspace) => {
            const ledger = new ledger_ledger/* Ledger */.Oc(folder.ledgerFile, host.ledgerKey);
            return goOn(new run/* Run */.K(state, folder, workspace, host, ledger), request);
        });
    }
    finally {
        release();
    }
}
async function goOn(run, { restoredPack, rails = {} }) {
    const { state, workspace, host } = run;
    if (state.ending?.status === 'verified' && !restoredPack)
        return stillVerified(run);
    await (0,preflight/* checkAgents */.vB)(state.loop, workspace.cwd, host.env);
    if (restoredPack)
        await restoreFiles(workspace, state, restoredPack);
    await beforeResume(run);
    const files = await sweepLitter(run);
    await chargeLostCalls(run);
    run.record({ type: 'run-resumed', ...files, restored: restoredPack !== undefined, rails });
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

/***/ 15726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ storedTrees),
/* harmony export */   h: () => (/* binding */ packTrees)
/* harmony export */ });
/* harmony import */ var _workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40905);
/* harmony import */ var _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65628);


const TREE_FIELDS = /"(?:tree|changeBase|guardTree|mergeFrom|from|to)":"([0-9a-f]{40}|[0-9a-f]{64})"/g;
/** A run's snapshots, for reading. Safe while the run goes on. */
function storedTrees(folder, env) {
    return new _workspace_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .Trees */ .Y((0,_workspace_private_git_dir_js__WEBPACK_IMPORTED_MODULE_0__/* .privateGit */ .Yh)(folder.gitDir, folder.dir, env), folder.gitDir);
}
/** The git objects of every tree that `events` name, less those of `known`. */
function packTrees(trees, events, known) {
    const named = [...JSON.stringify(events).matchAll(TREE_FIELDS)].map(([, tree = '']) => tree);
    return trees.pack([...new Set(named)], known);
}


/***/ })

};
