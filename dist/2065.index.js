export const id = 2065;
export const ids = [2065];
export const modules = {

/***/ 48222:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 76420:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ itemOf),
/* harmony export */   _5: () => (/* binding */ MAX_ITEMS),
/* harmony export */   sM: () => (/* binding */ BRANCH_PREFIX),
/* harmony export */   yC: () => (/* binding */ branchFor),
/* harmony export */   yR: () => (/* binding */ slug)
/* harmony export */ });
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20011);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


const MAX_ITEMS = 10_000;
const BRANCH_PREFIX = 'loopseal/';
function itemOf(id, loop, title = loop.goal) {
    return { id, title: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title, 100), loop, digest: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprint */ .R)(loop) };
}
const branchFor = (id) => BRANCH_PREFIX + id;
/** The first words of a text, in a form that any branch, folder or run id may have. */
function slug(text) {
    return text
        .slice(0, 30)
        .toLowerCase()
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/[^a-z\d]+/g, '-')
        .replace(/^-|-$/g, '');
}


/***/ }),

/***/ 75455:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ hasUncommittedWork),
/* harmony export */   TL: () => (/* binding */ isMerged),
/* harmony export */   bH: () => (/* binding */ checkBranchesFree),
/* harmony export */   ce: () => (/* binding */ itemBranches),
/* harmony export */   jb: () => (/* binding */ startingPoint),
/* harmony export */   lY: () => (/* binding */ createBranch)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _run_store_pack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15726);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34969);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76420);




/** For a machine on which git knows nobody. */
const FALLBACK_AUTHOR = ['-c', 'user.name=loopseal', '-c', 'user.email=loopseal@localhost'];
/** The repository, and the commit that new runs start from. */
async function startingPoint(cwd, env) {
    const repository = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .findRepository */ .W1)(cwd, env);
    const base = await repository?.git.text(['rev-parse', '--verify', '-q', 'HEAD'], { allow: [1] });
    if (repository && base)
        return { repository, base };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('no-commit', `A queue starts each item from a commit and ends it on a branch, and ${cwd} ${repository ? 'has no commit yet' : 'is not in a git repository'}. Commit the project first.`);
}
/** The commit on each item's branch, by the item's id. */
async function itemBranches({ git }) {
    const prefix = `refs/heads/${_item_js__WEBPACK_IMPORTED_MODULE_3__/* .BRANCH_PREFIX */ .sM}`;
    const listing = await git.text(['for-each-ref', '--format=%(refname) %(objectname)', prefix]);
    const lines = listing.split('\n').filter(Boolean);
    return new Map(lines.map((line) => line.slice(prefix.length).split(' ')));
}
/** A branch is a file to git, so `loopseal` or `loopseal/a/b` leaves no room for `loopseal/a`. */
async function checkBranchesFree({ git }, ids) {
    const pattern = `refs/heads/${_item_js__WEBPACK_IMPORTED_MODULE_3__/* .BRANCH_PREFIX */ .sM.slice(0, -1)}`;
    const listing = await git.text(['for-each-ref', '--format=%(refname:lstrip=2)', pattern]);
    for (const taken of listing.split('\n').filter(Boolean)) {
        const [, folder] = taken.split('/');
        const id = folder === undefined ? ids[0] : ids.find((wanted) => wanted === folder);
        if (id !== undefined) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('branch-in-the-way', `Git cannot make the branch ${(0,_item_js__WEBPACK_IMPORTED_MODULE_3__/* .branchFor */ .yC)(id)} while there is one named ${taken}. Rename that with \`git branch -m\`.`);
        }
    }
}
/** False too for a commit that git has since collected. */
async function isMerged({ git }, commit, into) {
    const args = ['merge-base', '--is-ancestor', commit, into];
    return (await git.run(args, { allow: [1, 128] })).code === 0;
}
async function hasUncommittedWork({ git }) {
    return (await git.text(['--no-optional-locks', 'status', '--porcelain'])) !== '';
}
/** Makes a branch with one commit, of exactly the sealed tree. One that exists is never moved. */
async function createBranch({ git }, { folder, view }, { branch, base, message }) {
    const pack = await (0,_run_store_pack_js__WEBPACK_IMPORTED_MODULE_1__/* .storedTrees */ .d5)(folder, git.env).pack([view.tree], `${base}^{tree}`);
    await git.run(['unpack-objects', '-q'], { input: pack });
    const commit = ['commit-tree', '-p', base, view.tree];
    const sha = (await git.text(commit, { input: message, allow: [128] })) ||
        (await git.text([...FALLBACK_AUTHOR, ...commit], { input: message }));
    await git.run(['update-ref', `refs/heads/${branch}`, sha, '']);
    return sha;
}


/***/ }),

/***/ 21536:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ finishItem),
/* harmony export */   Y: () => (/* binding */ finishQueuedRun)
/* harmony export */ });
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76420);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87982);
/* harmony import */ var _work_commit_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39706);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75455);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85271);






/** Records how an item's run ended, and puts verified work on its branch. */
async function finishItem(folder, record, outcome, repository) {
    let result = (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultOfRun */ .c6)(record.result, outcome.view, record.result.base ?? '');
    if (result.status === 'verified') {
        result = await deliver({ ...record, result }, outcome, repository);
    }
    folder.write({ ...record, result });
    if (result.status === 'verified')
        folder.removeCheckouts();
    return result;
}
/** For a run that was resumed outside its queue. It does nothing with a run that is not an item's. */
async function finishQueuedRun(outcome, env) {
    const owner = (0,_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .queueItemAt */ .yv)(outcome.folder.stateDir, outcome.view.cwd);
    const [queue, record] = [owner?.queue.read(), owner?.item.read()];
    if (!owner || !queue || record?.result.runId !== outcome.view.runId)
        return undefined;
    const { repository } = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .startingPoint */ .jb)(queue.cwd, env);
    return finishItem(owner.item, record, outcome, repository);
}
async function deliver({ result, issue }, outcome, repository) {
    if (outcome.view.rehearsal)
        return result;
    const { id, title, base = '' } = result;
    const branch = (0,_item_js__WEBPACK_IMPORTED_MODULE_1__/* .branchFor */ .yC)(id);
    try {
        const message = (0,_work_commit_message_js__WEBPACK_IMPORTED_MODULE_2__/* .commitMessageFor */ .A)({ title, issue }, outcome);
        const commit = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .createBranch */ .lY)(repository, outcome, { branch, base, message });
        return { ...result, branch, commit, reason: `The checks passed. The work is on ${branch}.` };
    }
    catch (error) {
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .undelivered */ .oQ)(result, (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .asRefusal */ .Zd)(error).message);
    }
}


/***/ }),

/***/ 85271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cZ: () => (/* binding */ QueueFolder),
/* harmony export */   ng: () => (/* binding */ runOf),
/* harmony export */   ye: () => (/* binding */ queuesDir),
/* harmony export */   yv: () => (/* binding */ queueItemAt)
/* harmony export */ });
/* unused harmony export ItemFolder */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71091);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82420);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22752);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30444);







const queuesDir = (stateDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'queues');
/** The queue state of one working directory. Queue files there share it, as they share branches. */
class QueueFolder {
    dir;
    lockDir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.lockDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'lock');
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'queue.json');
    }
    static of(stateDir, cwd) {
        return new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(queuesDir(stateDir), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,_run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDir */ .AM)(stateDir, cwd))));
    }
    static all(stateDir) {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(queuesDir(stateDir)).map((dir) => new QueueFolder(dir));
    }
    item(id) {
        return new ItemFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items', id));
    }
    items() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items')).map((dir) => new ItemFolder(dir));
    }
    read() {
        return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .C)(this.recordFile);
    }
    write(record) {
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(this.recordFile, JSON.stringify(record));
    }
}
/** An item's record, and beside it a checkout that is named for its run. */
class ItemFolder {
    dir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'item.json');
    }
    read() {
        return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .C)(this.recordFile);
    }
    write(record) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.dir, { recursive: true });
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(this.recordFile, JSON.stringify(record));
    }
    checkoutFor(runId) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, runId);
    }
    checkouts() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(this.dir);
    }
    /** Nothing is lost: a run's snapshots are in its own folder. */
    removeCheckouts() {
        for (const dir of this.checkouts())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true });
    }
}
/** The item's run, if it began and is still kept. */
function runOf(record) {
    const folder = record?.runDir === undefined ? undefined : new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .RunFolder */ .E8(record.runDir);
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .headFile */ .HH)(folder.ledgerFile)) ? folder : undefined;
}
/** The queue and item that a run belongs to, going by where it works. */
function queueItemAt(stateDir, cwd) {
    const root = queuesDir((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stateDir));
    // Below the root, a checkout is at <queue>/items/<id>/<run>.
    const [name, , id] = cwd.startsWith(`${root}/`) ? cwd.slice(root.length + 1).split('/') : [];
    if (!name || !id)
        return undefined;
    const queue = new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name));
    return { queue, item: queue.item(id) };
}


/***/ }),

/***/ 87982:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   J4: () => (/* binding */ ITEM_STATUSES),
/* harmony export */   Jf: () => (/* binding */ totalSpent),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   c6: () => (/* binding */ resultOfRun),
/* harmony export */   oQ: () => (/* binding */ undelivered),
/* harmony export */   x7: () => (/* binding */ countByStatus)
/* harmony export */ });
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);



const ITEM_STATUSES = [
    'verified',
    'parked',
    'halted',
    'paused',
    'error',
    'deferred',
];
/** A branch or a pull request would keep the real run from ever being made. */
const REHEARSED = 'This was a rehearsal with a mock agent, so nothing is delivered.';
/** The result of an item that has no run to show. */
function resultOf({ id, title }, ending) {
    const noRun = { costUsd: 0, estimatedCostUsd: 0, spentUsd: 0, ran: false, branch: null };
    return { id, title, ...ending, ...noRun };
}
function resultOfRun(item, view, base) {
    const { status, cause, reason, runId, costUsd, estimatedCostUsd, filesChanged, gaps } = view;
    const isRehearsed = view.rehearsal && status === 'verified';
    return {
        ...resultOf(item, {
            status: status === 'running' ? 'deferred' : status,
            cause,
            reason: isRehearsed ? REHEARSED : reason,
        }),
        costUsd,
        estimatedCostUsd,
        runId,
        base,
        filesChanged,
        gaps,
        gates: view.gates.map(({ id, node, question }) => ({ id, node, question })),
    };
}
/** Verified work that has not reached its branch. It is resumed like any error, at no new cost. */
function undelivered(result, problem) {
    const reason = `It is verified and kept, but not delivered. ${problem}`;
    return { ...result, status: 'error', cause: 'not-delivered', reason };
}
const totalSpent = (results) => (0,_report_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .roundUsd */ .tE)((0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOf */ .X)(results, ({ spentUsd }) => spentUsd));
function countByStatus(results) {
    return Object.fromEntries(ITEM_STATUSES.map((status) => [
        status,
        results.filter((result) => result.status === status).length,
    ]));
}
/** `5 items: 3 verified, 2 halted · $4.20 of $20.00` */
function headline(results, budgetUsd) {
    if (results.length === 0)
        return 'The queue is empty.';
    const counts = Object.entries(countByStatus(results))
        .filter(([, count]) => count > 0)
        .map(([status, count]) => (status === 'error' ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, status) : `${count} ${status}`));
    const budget = budgetUsd === undefined ? 'spent' : `of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(budgetUsd)}`;
    return `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(results.length, 'item')}: ${counts.join(', ')} · ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(totalSpent(results))} ${budget}`;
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
