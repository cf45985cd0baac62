export const id = 489;
export const ids = [489];
export const modules = {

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

/***/ 18597:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ WorkTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65628);






const ADD = ['add', '--all', '--verbose'];
const ADD_ATTEMPTS = 5;
/** A folder of files, with its own index in a private git directory. */
class WorkTree extends _trees_js__WEBPACK_IMPORTED_MODULE_4__/* .Trees */ .Y {
    prefix;
    root;
    /** Where agents and commands run. */
    cwd;
    /** A second git on one index fails rather than waits. */
    inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(1);
    /** The index's tree, which spares a `write-tree` when `add` finds nothing new. */
    latest;
    /** @param prefix The working directory below the root: empty, or ending in a slash. */
    constructor(git, gitDir, prefix) {
        super(git, gitDir);
        this.prefix = prefix;
        this.root = git.cwd;
        this.cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, prefix, '.').replace(/(?<=.)\/$/, '');
    }
    /** Stores the files that git would not ignore, and names their tree. */
    snapshot() {
        return this.inTurn(() => this.takeSnapshot());
    }
    /** Makes the files match `tree`. Returns a snapshot of what they were, so that nothing is lost. */
    checkout(tree) {
        return this.inTurn(async () => {
            const before = await this.takeSnapshot();
            this.latest = undefined;
            if (before !== tree)
                await this.git.run(['read-tree', '--reset', '-u', tree]);
            return before;
        });
    }
    /** The paths that snapshots leave out. A folder that is ignored whole ends in a slash. */
    async ignored() {
        const paths = await this.git.fields([
            'ls-files',
            '-z',
            '--others',
            '--ignored',
            '--exclude-standard',
            '--directory',
        ]);
        // Git also lists a folder that merely holds nothing else, just before the ignored files in it.
        return paths
            .filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)))
            .map(_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldToText */ .lq);
    }
    async takeSnapshot() {
        const entered = new Set();
        let changed = false;
        for (let attempt = 1;; attempt++) {
            const { code, stdout, stderr } = await this.git.run(ADD, { allow: [128], maxBytes: 1 });
            changed ||= stdout.length > 0;
            const nested = nestedRepositories(stderr);
            if (code === 0 && nested.length === 0)
                break;
            const isStuck = nested.length === 0
                ? attempt >= ADD_ATTEMPTS
                : nested.every((folder) => entered.has(folder));
            if (isStuck)
                throw (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailure */ .tv)(ADD, stderr);
            nested.forEach((folder) => entered.add(folder));
            // Any other failure may be a file that a running tester removed while git was reading.
            if (nested.length === 0)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(50 * attempt);
            else
                await this.enterRepositories(nested);
            this.latest = undefined;
        }
        if (changed || !this.latest)
            this.latest = await this.git.text(['write-tree']);
        return this.latest;
    }
    /**
     * Git does not look inside a repository that somebody made in a subfolder, unless the index
     * already has an entry there. The next `add` drops the placeholder and takes the real files.
     */
    async enterRepositories(folders) {
        const oid = await this.emptyTree();
        const entries = folders.map((folder) => `${_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBMODULE_MODE */ .Fe} ${oid}\t${(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .textToField */ .$Z)(folder)}/.loopseal-placeholder`);
        await this.git.run(['update-index', '-z', '--index-info'], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinFields */ .KY)(entries) });
    }
}
/** The repositories in subfolders that `git add` complains of. */
function nestedRepositories(stderr) {
    const complaints = stderr.matchAll(/embedded git repository: (.+)|'(.+)\/' does not have a commit/g);
    return [...complaints].map(([, embedded, empty]) => embedded ?? empty ?? '');
}


/***/ }),

/***/ 10489:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ Workspace),
  n: () => (/* binding */ excludePattern)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/read.ts
var read = __webpack_require__(49823);
// EXTERNAL MODULE: ./src/files/replace.ts
var replace = __webpack_require__(71091);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
// EXTERNAL MODULE: ./src/workspace/git.ts
var workspace_git = __webpack_require__(3133);
// EXTERNAL MODULE: ./src/workspace/change.ts
var change = __webpack_require__(95093);
;// CONCATENATED MODULE: ./src/workspace/index-flags.ts




/** The tags of `git ls-files -v` for a file that is assumed unchanged, or is outside a sparse checkout. */
const UNWATCHED = /^[a-zS]/;
/**
 * Makes a copied index watch every file that is present, whatever the user had told git to overlook,
 * and hold each submodule at the commit that it is on now. Returns the submodules' paths.
 *
 * @param entries The fields of `git ls-files -v --stage -z`: `<tag> <mode> <oid> <stage>\t<path>`.
 */
async function resetIndexFlags(git, entries) {
    const presentPaths = (matches) => entries
        .filter(matches)
        .map((entry) => entry.slice(entry.indexOf('\t') + 1))
        .filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(git.cwd, (0,workspace_git/* fieldToText */.lq)(path))));
    const unwatched = presentPaths((entry) => UNWATCHED.test(entry));
    await updateIndex(git, '--no-assume-unchanged', unwatched);
    await updateIndex(git, '--no-skip-worktree', unwatched);
    const submodules = presentPaths((entry) => entry.startsWith(change/* SUBMODULE_MODE */.Fe, 2));
    await updateIndex(git, '--add', submodules);
    await updateIndex(git, '--assume-unchanged', submodules);
    return submodules.map(workspace_git/* fieldToText */.lq);
}
/** Keeps snapshots from seeing changes to those of `paths` that are tracked. */
async function freezeTracked(git, paths) {
    await updateIndex(git, '--skip-worktree', await git.fields(['ls-files', '-z', '--', ...paths]));
}
async function updateIndex(git, flag, rawPaths) {
    if (rawPaths.length === 0)
        return;
    await git.run(['update-index', flag, '-z', '--stdin'], { input: (0,workspace_git/* joinFields */.KY)(rawPaths) });
}

// EXTERNAL MODULE: ./src/workspace/private-git-dir.ts
var private_git_dir = __webpack_require__(40905);
// EXTERNAL MODULE: ./src/workspace/repository.ts
var repository = __webpack_require__(34969);
// EXTERNAL MODULE: ./src/workspace/work-tree.ts
var work_tree = __webpack_require__(18597);
;// CONCATENATED MODULE: ./src/workspace/workspace.ts










/** The user's files. Their repository, if they have one, is read and never written. */
class Workspace extends work_tree/* WorkTree */.W {
    repository;
    options;
    opening = { ignored: [], submodules: [] };
    constructor(repository, options) {
        const root = repository?.root ?? (0,external_node_fs_.realpathSync)(options.cwd);
        super((0,private_git_dir/* privateGit */.Yh)(options.gitDir, root, options.env), options.gitDir, repository?.prefix ?? '');
        this.repository = repository;
        this.options = options;
    }
    /** The caller must be the only user of `gitDir`. */
    static async open(options) {
        const workspace = new Workspace(await (0,repository/* findRepository */.W1)(options.cwd, options.env), options);
        const file = (0,external_node_path_.join)(options.gitDir, 'opening.json');
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(options.gitDir, 'index.lock'), { force: true });
        if (!(0,external_node_fs_.existsSync)(file))
            (0,replace/* replaceFile */.f)(file, JSON.stringify(await workspace.prepare()));
        workspace.opening = (0,read/* readStored */.C)(file);
        await workspace.omit(options.omit ?? []);
        return workspace;
    }
    async snapshot() {
        this.requireRepository();
        return super.snapshot();
    }
    /** Snapshots borrow the repository's objects, so they are incomplete without it. */
    requireRepository() {
        const { borrowed } = this.opening;
        if (borrowed === undefined || (0,external_node_fs_.existsSync)(borrowed))
            return;
        throw (0,workspace_git/* repositoryMissing */.lx)(`there is no ${borrowed}`);
    }
    /** Where uncommitted work begins: the tree of HEAD, or the empty tree if there is no commit. */
    async headTree() {
        return (this.repository && (await (0,repository/* treeOf */.g7)(this.repository, 'HEAD'))) ?? this.emptyTree();
    }
    /** An agent may move HEAD. */
    get headAtStart() {
        return this.opening.head;
    }
    /** As `ignored` listed them before any agent ran. */
    get ignoredAtStart() {
        return this.opening.ignored;
    }
    /**
     * The submodules whose files have changed. A tree holds only a submodule's commit, so such a
     * change can be neither sealed nor delivered.
     */
    async changedSubmodules({ restore }) {
        const changed = [];
        for (const { path, tree } of this.opening.submodules) {
            const submodule = await this.openSubmodule(path);
            const found = await (restore ? submodule.checkout(tree) : submodule.snapshot());
            const inner = await submodule.changedSubmodules({ restore });
            if (found !== tree || inner.length > 0)
                changed.push(path);
        }
        return changed;
    }
    async prepare() {
        await (0,private_git_dir/* createPrivateGitDir */.fM)(this.gitDir, this.repository, this.options.env);
        const [head, listing, ignored] = await Promise.all([
            this.repository && (0,repository/* treeOf */.g7)(this.repository, 'HEAD'),
            this.git.fields(['ls-files', '-v', '--stage', '-z']),
            this.ignored(),
        ]);
        // What is ignored now stays ignored, or an edit to .gitignore could put a user's .env in a diff.
        this.exclude(ignored);
        const submodules = await this.snapshotSubmodules(await resetIndexFlags(this.git, listing));
        const borrowed = this.repository && (0,external_node_path_.join)(this.repository.commonDir, 'objects');
        return { borrowed, head, ignored, submodules };
    }
    async omit(files) {
        const paths = files
            .map((file) => (0,external_node_path_.relative)(this.root, (0,external_node_path_.resolve)(this.cwd, file)))
            .filter((path) => !path.startsWith('../'));
        if (paths.length === 0)
            return;
        this.exclude(paths);
        await freezeTracked(this.git, paths);
    }
    exclude(paths) {
        (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(this.gitDir, 'info/exclude'), paths.map(excludePattern).join(''));
    }
    snapshotSubmodules(paths) {
        const checkedOut = paths.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.root, path, '.git')));
        return Promise.all(checkedOut.map(async (path) => ({
            path,
            tree: await (await this.openSubmodule(path)).snapshot(),
        })));
    }
    openSubmodule(path) {
        const gitDir = (0,external_node_path_.join)(this.gitDir, 'submodules', (0,digest/* fingerprint */.R)(path));
        return Workspace.open({ cwd: (0,external_node_path_.join)(this.root, path), gitDir, env: this.options.env });
    }
}
/** A line of gitignore that matches one path. A newline cannot be written there, so `?` stands in. */
function excludePattern(path) {
    return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}\n`;
}


/***/ })

};
