export const id = 1565;
export const ids = [1565];
export const modules = {

/***/ 71565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveTransfer: () => (/* binding */ serveTransfer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _transfer_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46938);





/** The child's side of `transfer`: a request on stdin, its result on stdout. */
async function serveTransfer() {
    const request = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.json)(process.stdin));
    const result = await perform(request, process.cwd()).then((id) => (id === undefined ? { done: false } : { done: true, id: String(id) }), (error) => ({ done: false, problem: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error) }));
    process.stdout.write(`\n${_transfer_request_js__WEBPACK_IMPORTED_MODULE_4__/* .RESULT_PREFIX */ .Dd}${JSON.stringify(result)}\n`);
}
async function perform(request, path) {
    if (request.kind === 'save-cache' || request.kind === 'restore-cache') {
        const cache = await Promise.all(/* import() */[__webpack_require__.e(2830), __webpack_require__.e(1143), __webpack_require__.e(259), __webpack_require__.e(8091)]).then(__webpack_require__.bind(__webpack_require__, 18091));
        if (!cache.isFeatureAvailable())
            throw new Error('this runner has no cache service');
        if (request.kind === 'restore-cache') {
            return cache.restoreCache([_transfer_request_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKPOINT_FILE */ .S5], request.prefix, [request.prefix]);
        }
        return (await cache.saveCache([_transfer_request_js__WEBPACK_IMPORTED_MODULE_4__/* .CHECKPOINT_FILE */ .S5], request.key)) === -1 ? undefined : request.key;
    }
    const { default: artifacts } = await Promise.all(/* import() */[__webpack_require__.e(2932), __webpack_require__.e(2830), __webpack_require__.e(1143), __webpack_require__.e(259), __webpack_require__.e(6917)]).then(__webpack_require__.bind(__webpack_require__, 86917));
    switch (request.kind) {
        case 'upload-artifact': {
            const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, { recursive: true, withFileTypes: true })
                .filter((entry) => entry.isFile())
                .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(entry.parentPath, entry.name));
            const upload = async () => (await artifacts.uploadArtifact(request.name, files, path)).id;
            return upload().catch(async (error) => {
                // Artifacts are immutable, so one from an earlier attempt of this workflow run must go.
                if (!(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error).includes('(409)'))
                    throw error;
                await artifacts.deleteArtifact(request.name);
                return upload();
            });
        }
        case 'download-artifact': {
            const listing = await artifacts.listArtifacts({ latest: true });
            const id = listing.artifacts.find(({ name }) => name === request.name)?.id;
            if (id !== undefined)
                await artifacts.downloadArtifact(id, { path });
            return id;
        }
        case 'download-earlier-artifact':
            await artifacts.downloadArtifact(request.id, { path, findBy: request.findBy });
            return request.id;
    }
}


/***/ })

};
