export const id = 3831;
export const ids = [3831];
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


/***/ })

};
