/** What wasm-bindgen makes of src/lib.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: Promise<Response> }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(workerScript: string, hasServer: boolean): void;
  serve(wanted?: Int32Array): void;
};
