export const id = 3390;
export const ids = [3390];
export const modules = {

/***/ 3390:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_proposals)
});

// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/values/groups.ts
var groups = __webpack_require__(40244);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
// EXTERNAL MODULE: ./src/agents/skills/scores.ts
var scores = __webpack_require__(53310);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
// EXTERNAL MODULE: ./src/run/history/skill-use.ts
var skill_use = __webpack_require__(73845);
;// CONCATENATED MODULE: ./src/run/history/signs.ts



const EVEN_ODDS = 0.5;
const RAIL_ADVICE = {
    'max-iterations': 'max_iterations keeps ending runs. Raise it, or narrow the goal.',
    'max-cost': 'max_cost_usd keeps ending runs. Raise it, or use a cheaper agent.',
    'max-tokens': 'max_tokens keeps ending runs. Raise it, or narrow the goal.',
    'max-wall-time': 'max_wall_minutes keeps ending runs. Raise it, or speed up the testers.',
    stalled: 'Runs keep stalling. Add a planner, raise replan_limit, or sharpen the goal.',
};
function signsIn(view, allViews) {
    return [
        ...loopfileEdits(view),
        ...railSigns(view),
        ...flakySigns(view),
        ...skillSigns(view, allViews),
    ];
}
function loopfileEdits(view) {
    const files = view.loop.files.map((file) => (0,paths/* fromRoot */.t)(file, view.prefix));
    return view.turns.flatMap(({ undone }) => {
        const paths = undone?.paths.filter((path) => files.includes(path)) ?? [];
        if (!undone || paths.length === 0)
            return [];
        return {
            view,
            minRuns: 1,
            kind: 'loopfile-edit',
            summary: `An agent tried to edit ${paths.join(', ')}, which was undone.`,
            edit: { from: view.baseTree, to: undone.tree, paths },
        };
    });
}
function railSigns(view) {
    const summary = RAIL_ADVICE[view.cause];
    return summary === undefined ? [] : [{ view, minRuns: 2, kind: 'rail', summary }];
}
function flakySigns(view) {
    return view.turns
        .flatMap(({ result, node }) => (result?.flaky ? node : []))
        .map((node) => ({
        view,
        minRuns: 1,
        kind: 'flaky-tester',
        summary: `The tester ${node} passed only on a retry. Fix the flaky test: a retry can also let a real bug through.`,
    }));
}
/** A skill does not help if its runs are verified less often than the loop's others, or else than half the time. */
function skillSigns(view, views) {
    const own = (0,skill_use/* skillUses */.w)([view]).flatMap(({ skills }) => skills);
    if (own.length === 0)
        return [];
    const uses = (0,skill_use/* skillUses */.w)(views.filter(({ name }) => name === view.name));
    return (0,scores/* scoreSkills */.J)([], uses).flatMap(({ name, rate }) => {
        const without = uses.filter(({ skills }) => !skills.includes(name));
        const usual = without.length >= scores/* MIN_RANKED_RUNS */.A
            ? without.filter(({ verified }) => verified).length / without.length
            : EVEN_ODDS;
        if (rate === null || rate >= usual || !own.includes(name))
            return [];
        return {
            view,
            minRuns: 1,
            kind: 'skill',
            summary: `Only ${Math.round(rate * 100)}% of the runs with the skill ${name} were verified. Rewrite it, or drop it.`,
        };
    });
}

;// CONCATENATED MODULE: ./src/run/history/proposals.ts





const STALE_DAYS = 30;
const idOf = ({ view, summary, edit }) => (0,digest/* fingerprint */.R)(view.name, summary, edit?.to).slice(0, 8);
/** @param views The latest first. */
function proposalsOf(views, nowMs) {
    const allSigns = views.flatMap((view) => signsIn(view, views));
    return [...(0,groups/* groupBy */.$)(allSigns, idOf)].flatMap(([id, signs]) => {
        const [latest] = signs;
        const runs = (0,lists/* unique */.A)(signs.map(({ view }) => view.runId));
        if (!latest || runs.length < latest.minRuns)
            return [];
        const { kind, summary, edit, view } = latest;
        const age = Math.max(0, nowMs - Date.parse(view.updatedAt)) / time/* DAY_MS */.sO;
        return {
            id,
            kind,
            loop: view.name,
            summary,
            runs,
            at: view.updatedAt,
            ageDays: Math.floor(age),
            stale: age > STALE_DAYS,
            edit,
        };
    });
}

// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/pack.ts
var pack = __webpack_require__(15726);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/cli/output/capped.ts
var capped = __webpack_require__(30097);
// EXTERNAL MODULE: ./src/cli/flags/run.ts
var run = __webpack_require__(55227);
;// CONCATENATED MODULE: ./src/cli/commands/proposals.ts







const DIFF_BYTES = 20_000;
const proposals = {
    define(command) {
        command.addOption((0,run/* limitOption */.pC)().default(50));
    },
    async run(_args, { limit }, invocation) {
        const views = (0,read/* readableViews */.VU)((0,find/* listRuns */.v)(invocation.stateDir, invocation.cwd), invocation.progress);
        const { items, counts } = (0,capped/* lastOf */.g)(proposalsOf(views, Date.now()).reverse(), limit);
        const shown = await Promise.all(items.map((proposal) => withDiff(proposal, invocation)));
        const text = [...(0,capped/* omissionNote */.a)(counts), ...shown.map(proposalText)].join('\n\n');
        return {
            json: { ...counts, proposals: shown },
            text: text || 'The runs here suggest no change to their loopfiles.',
        };
    },
};
async function withDiff({ edit, ...proposal }, { stateDir, cwd, env }) {
    if (!edit)
        return proposal;
    const trees = (0,pack/* storedTrees */.d5)((0,find/* findRun */.Lc)(stateDir, cwd, proposal.runs[0]), env);
    return {
        ...proposal,
        diff: await trees.diff(edit.from, edit.to, { paths: edit.paths, maxBytes: DIFF_BYTES }),
    };
}
function proposalText({ id, loop, summary, runs, ageDays, stale, diff = '', }) {
    const age = ageDays === 0 ? 'today' : `${(0,format/* plural */.LS)(ageDays, 'day')} old`;
    return `${id}  ${loop}, ${age}${stale ? ', stale' : ''}, from ${(0,format/* shortList */.pg)(runs, 3)}\n${summary}\n${diff}`.trimEnd();
}
/* harmony default export */ const commands_proposals = (proposals);


/***/ }),

/***/ 55227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ maxWavesOption),
/* harmony export */   Pz: () => (/* binding */ runArgument),
/* harmony export */   gq: () => (/* binding */ runIdOption),
/* harmony export */   jB: () => (/* binding */ yesOption),
/* harmony export */   pC: () => (/* binding */ limitOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91466);
// The arguments and flags that the commands which start or read a run have in common.


const runArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[run]', 'a run id; by default the latest run here');
const yesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('-y, --yes', 'approve every gate');
const runIdOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--run-id <id>', 'name the new run');
const maxWavesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--max-waves <count>', 'pause after this many waves').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));
const limitOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--limit <count>', 'show only the last entries').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));


/***/ }),

/***/ 30097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ omissionNote),
/* harmony export */   g: () => (/* binding */ lastOf)
/* harmony export */ });
/** The last `limit` items, and how many that leaves out. */
function lastOf(all, limit = Infinity) {
    const items = all.slice(Math.max(0, all.length - limit));
    return {
        items,
        counts: { total: all.length, shown: items.length, omitted: all.length - items.length },
    };
}
function omissionNote({ total, shown, omitted }) {
    return omitted > 0
        ? [`The last ${shown} of ${total}; ${omitted} omitted. Raise --limit to see more.`]
        : [];
}


/***/ }),

/***/ 97099:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fromCwd),
/* harmony export */   t: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Trees name a file from the repository's root, and loopfiles from the working directory. `prefix` is
// that directory below the root: empty, or ending in a slash.

/** A path from the root, as seen from the working directory. */
const fromCwd = (path, prefix) => path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${path}`);
/** A path from the working directory, as seen from the root. */
const fromRoot = (path, prefix) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path);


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

/***/ 40244:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   p: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first item with each key. */
function uniqueBy(items, keyOf) {
    return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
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


/***/ })

};
